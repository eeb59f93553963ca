//! Opening the file of a game: a new one, or one to resume. Any other file is left alone.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use oddboard_catalog::Nearby;
use oddboard_game::{Notation, excerpt};
use oddboard_record::{Format, Reader, Record};
use oddboard_referee::{Catalog, Referee, Variant};

use super::error::PlayError;
use super::saving::GameFile;
use super::settings::Keeping;

/// How many of the latest games are searched for an unfinished one.
const LATEST_GAMES: usize = 50;

/// What [`open`] found.
#[derive(Default)]
pub(super) struct Opened {
    pub file: Option<GameFile>,
    /// The game that the file holds.
    pub resumed: Option<Record>,
    /// Whether the game before this new one was left unfinished.
    pub left_unfinished: bool,
}

pub(super) fn open(
    game: &Referee,
    keeping: &Keeping,
    catalog: &dyn Catalog,
) -> Result<Opened, PlayError> {
    let unfinished = |path: &PathBuf| {
        let mut opened = open_file(path, game, catalog).ok()?;
        opened.file.as_mut()?.is_automatic = true;
        opened.resumed.as_ref()?.to_game().outcome().is_none().then_some(opened)
    };
    match keeping {
        Keeping::Nowhere => Ok(Opened::default()),
        Keeping::File(path) => open_file(path, game, catalog),
        Keeping::NewIn(folder) => {
            let mut file = GameFile::open(&new_path(folder, game))?;
            file.is_automatic = true;
            let left_unfinished = latest(folder, game).first().and_then(unfinished).is_some();
            Ok(Opened { file: Some(file), resumed: None, left_unfinished })
        }
        Keeping::LatestIn(folder) => {
            latest(folder, game).iter().find_map(unfinished).ok_or_else(|| {
                let variant = excerpt(game.variant().name());
                PlayError::NothingToResume { variant, folder: folder.clone() }
            })
        }
    }
}

/// How the names of this variant's files begin.
fn prefix(game: &Referee) -> String {
    game.variant().choice().file_name().replace(|c: char| !c.is_alphanumeric(), "-") + "_"
}

fn new_path(folder: &Path, game: &Referee) -> PathBuf {
    let time = Timestamp::now().strftime("%Y-%m-%d_%H%M%S_%6f");
    folder.join(format!("{}{time}.pgn", prefix(game)))
}

/// This variant's files in `folder`, the last played first.
fn latest(folder: &Path, game: &Referee) -> Vec<PathBuf> {
    let prefix = prefix(game);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    files.sort();
    files.into_iter().rev().take(LATEST_GAMES).map(|(_, path)| path).collect()
}

fn open_file(path: &Path, game: &Referee, catalog: &dyn Catalog) -> Result<Opened, PlayError> {
    let mut file = GameFile::open(path)?;
    let text = file.text();
    if text.trim().is_empty() {
        return Ok(Opened { file: Some(file), ..Opened::default() });
    }
    let (record, format) = only_game(&text, path, game, catalog)
        .map_err(|reason| PlayError::Occupied { path: path.to_owned(), reason })?;
    file.format = format;
    Ok(Opened { file: Some(file), resumed: Some(record), left_unfinished: false })
}

/// The game of `text`, if that is all it holds and it goes on from `game`; or else why not.
fn only_game(
    text: &str,
    path: &Path,
    game: &Referee,
    catalog: &dyn Catalog,
) -> Result<(Record, Format), String> {
    let asked = game.variant().choice();
    let catalog = Nearby { catalog, record: path, given: Some(asked) };
    let mut reader = Reader::new(text.as_bytes(), &catalog, Some(asked.clone()));
    let record = match (reader.next(), reader.next()) {
        (Some(Ok(record)), None) => record,
        (Some(Ok(_)), Some(_)) => return Err("it holds more than one game".to_owned()),
        (Some(Err(error)), _) => return Err(format!("it is not a game to resume ({error})")),
        (None, _) => return Err("it holds something other than a game".to_owned()),
    };
    if record.tags().all(|(name, _)| name == "Result") && record.main_line().plies().is_empty() {
        return Err("it holds something other than a game".to_owned());
    }
    difference(&record, game).map_or(Ok((record, reader.format().unwrap_or_default())), Err)
}

/// How `saved` departs from what was asked for. What was left open departs from nothing.
fn difference(saved: &Record, game: &Referee) -> Option<String> {
    let asked = game.variant().choice();
    let found = saved.variant().choice();
    let start = game.start().position_text();
    let is_set_up = start != game.variant().start().position_text() || !game.moves().is_empty();
    let title = |variant: &Variant| variant.start().guide().title;
    if found.name != asked.name {
        Some(format!("it holds a game of {}", excerpt(&found.name)))
    } else if asked.game.is_some() && title(saved.variant()) != title(game.variant()) {
        Some(format!("it holds a game of {}", excerpt(&title(saved.variant()))))
    } else if (is_set_up || asked.players.is_some()) && saved.start().position_text() != start {
        Some("it holds a game from another first position".to_owned())
    } else if !saved.main_line().moves().take(game.moves().len()).eq(game.moves().iter().copied()) {
        Some("it holds a game that begins with other moves".to_owned())
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use oddboard_catalog::Games;

    use super::*;
    use crate::{Console, Settings, play};

    /// The plies of a game of `variant` for two people after `typed`.
    fn plies(variant: &str, keeping: Keeping, typed: &str) -> Result<usize, PlayError> {
        let game = Referee::new(&Games::builtin().find(&variant.into()).unwrap(), 0);
        let settings = Settings { people: Some("both".to_owned()), keeping, ..Settings::default() };
        let mut console = Console::scripted(typed.as_bytes(), std::io::sink());
        Ok(play(&game, &settings, &Games::builtin(), &mut console)?.main_line().plies().len())
    }

    #[test]
    fn only_an_unfinished_game_of_the_same_variant_is_resumed() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("state").join("games");
        let new = || Keeping::NewIn(folder.clone());
        let last = || Keeping::LatestIn(folder.clone());
        assert_eq!(plies("omega", new(), "f4\nf5").unwrap(), 2);
        assert_eq!(plies("omega", new(), "f4\nresign").unwrap(), 1);
        assert_eq!(plies("omega", new(), "").unwrap(), 0);
        assert_eq!(plies("chess", new(), "e4").unwrap(), 1);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
        assert_eq!(plies("omega", last(), "Bc4\nresign").unwrap(), 3);
        assert!(matches!(plies("omega", last(), ""), Err(PlayError::NothingToResume { .. })));
    }

    #[test]
    fn a_file_that_changes_under_the_game_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.pgn");
        let game = Referee::new(&Games::builtin().find(&"omega".into()).unwrap(), 0);
        let mut file = GameFile::open(&path).unwrap();
        file.write(&Record::from_game(&game)).unwrap();
        fs::write(&path, "notes").unwrap();
        assert!(matches!(file.write(&Record::from_game(&game)), Err(PlayError::Occupied { .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), "notes");
    }
}

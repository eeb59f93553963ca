//! Opening the file of a game: a new one, or one to resume. Any other file is left alone.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use oddboard_catalog::Nearby;
use oddboard_game::{Notation, excerpt};
use oddboard_record::{Reader, Record};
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
    match keeping {
        Keeping::Nowhere => Ok(Opened::default()),
        Keeping::File(path) => {
            let occupied = |reason| PlayError::Occupied { path: path.clone(), reason };
            let opened = read(GameFile::open(path)?, game, catalog).map_err(occupied)?;
            match opened.resumed.as_ref().and_then(|saved| difference(saved, game)) {
                Some(reason) => Err(occupied(reason)),
                None => Ok(opened),
            }
        }
        Keeping::NewIn(folder) => {
            let mut file = GameFile::open(&new_path(folder, game))?;
            file.is_automatic = true;
            let last = latest(folder, game).first().map(|path| unfinished(path, game, catalog));
            let left_unfinished = matches!(last, Some(Ok(Some(_))));
            Ok(Opened { file: Some(file), resumed: None, left_unfinished })
        }
        Keeping::LatestIn(folder) => {
            for path in latest(folder, game) {
                if let Some(opened) = unfinished(&path, game, catalog)? {
                    return Ok(opened);
                }
            }
            let variant = excerpt(game.variant().name());
            Err(PlayError::NothingToResume { variant, folder: folder.clone() })
        }
    }
}

/// The automatic file at `path`, if it has an unfinished game that goes on from `game`. One that cannot
/// be read might have, so it is not passed over.
fn unfinished(
    path: &Path,
    game: &Referee,
    catalog: &dyn Catalog,
) -> Result<Option<Opened>, PlayError> {
    let mut file = GameFile::open(path)?;
    file.is_automatic = true;
    let unreadable = |reason| PlayError::Unreadable { path: path.to_owned(), reason };
    let opened = read(file, game, catalog).map_err(unreadable)?;
    let goes_on =
        |saved: &Record| difference(saved, game).is_none() && saved.to_game().outcome().is_none();
    Ok(opened.resumed.as_ref().is_some_and(goes_on).then_some(opened))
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
        .filter(|entry| entry.path().extension().is_some_and(|it| it == "pgn"))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    files.sort();
    files.into_iter().rev().take(LATEST_GAMES).map(|(_, path)| path).collect()
}

/// The game of `file`, if that is all it holds; or else why not.
fn read(mut file: GameFile, game: &Referee, catalog: &dyn Catalog) -> Result<Opened, String> {
    let text = file.text();
    if text.trim().is_empty() {
        return Ok(Opened { file: Some(file), ..Opened::default() });
    }
    let path = file.path().to_owned();
    let asked = game.variant().choice();
    let catalog = Nearby { catalog, record: &path, given: Some(asked) };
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
    file.keep_format(reader.format().unwrap_or_default());
    Ok(Opened { file: Some(file), resumed: Some(record), left_unfinished: false })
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

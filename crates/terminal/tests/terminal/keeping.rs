//! Saving and resuming.

use std::fs;
use std::io::{self, BufReader, Read};

use oddboard_record::{Format, MAX_PLIES};
use oddboard_terminal::{Console, Keeping, PlayError, play};

use crate::{assert_says, game, played, seated};

/// The plies of a game of `variant` between people after `typed`.
fn plies(variant: &str, keeping: Keeping, typed: &str) -> Result<usize, PlayError> {
    let mut settings = seated("all");
    settings.keeping = keeping;
    Ok(played(&game(variant), &settings, typed)?.0.main_line().plies().len())
}

#[test]
fn only_an_unfinished_game_of_the_same_variant_is_resumed() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("state").join("games");
    let new = || Keeping::NewIn(folder.clone());
    let last = || Keeping::LatestIn(folder.clone());
    assert_eq!(plies("omega", new(), "f4;f5").unwrap(), 2);
    assert_eq!(plies("omega", new(), "f4;resign").unwrap(), 1);
    assert_eq!(plies("omega", new(), "").unwrap(), 0);
    assert_eq!(plies("chess", new(), "e4").unwrap(), 1);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert_eq!(plies("omega", last(), "Bc4;resign").unwrap(), 3);
    assert!(matches!(plies("omega", last(), ""), Err(PlayError::NothingToResume { .. })));
}

#[test]
fn a_typo_in_the_last_game_is_named_and_no_older_one_takes_its_place() {
    for (variant, mv, typo) in [("omega", "f4", "f7"), ("wheel", "P1C4", "P1G4")] {
        let folder = tempfile::tempdir().unwrap();
        let last = || Keeping::LatestIn(folder.path().to_owned());
        for _ in 0..2 {
            plies(variant, Keeping::NewIn(folder.path().to_owned()), mv).unwrap();
        }
        let path = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).max().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        fs::write(&path, text.replace(mv, typo)).unwrap();
        let message = plies(variant, last(), "").unwrap_err().to_string();
        assert_says(&message, &format!("cannot resume {}", path.display()));
        assert_says(&message, &format!("`{typo}` is not a legal move"));
        fs::write(&path, text).unwrap();
        assert_eq!(plies(variant, last(), "").unwrap(), 1);
    }
}

/// Input that has something done just before its line is typed.
struct Meanwhile<F>(Option<F>, &'static [u8]);

impl<F: FnOnce()> Read for Meanwhile<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.take().into_iter().for_each(|work| work());
        self.1.read(buffer)
    }
}

#[test]
fn of_two_that_play_in_one_file_the_second_is_told() {
    for (name, typed) in [("game.pgn", "e4\n"), ("game.json", "resign\n")] {
        let folder = tempfile::tempdir().unwrap();
        let mut settings = seated("both");
        settings.keeping = Keeping::File(folder.path().join(name));
        let game = game("omega");
        let first = || assert_says(&played(&game, &settings, "f4").unwrap().1, "plays f4");
        let input = BufReader::new(Meanwhile(Some(first), typed.as_bytes()));
        let mut said = Vec::new();
        let second =
            play(&game, &settings, game.variant(), &mut Console::scripted(input, &mut said));
        assert_says(&second.unwrap_err().to_string(), "something else has written to it");
        assert!(String::from_utf8(said).unwrap().ends_with(typed));
        assert_says(&played(&game, &settings, "history").unwrap().1, "history\n1. f4\n");
    }
}

#[test]
fn a_game_ends_at_the_limit_of_a_record_and_still_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.pgn");
    let rounds = "1A4-1A5 2A4-2A5 3A4-3A5 1A5-1A4 2A5-2A4 3A5-3A4".split(' ').cycle();
    let moves = Vec::from_iter(rounds.take(MAX_PLIES + 1));
    fs::write(&path, moves[..MAX_PLIES - 1].join(" ")).unwrap();
    let mut settings = seated("all");
    settings.keeping = Keeping::File(path.clone());
    let (record, said) =
        played(&game("wheel"), &settings, &moves[MAX_PLIES - 1..].join(";")).unwrap();
    assert_says(&said, "Draw");
    assert_eq!(record.main_line().plies().len(), MAX_PLIES);
    assert_eq!(plies("wheel", Keeping::File(path), "").unwrap(), MAX_PLIES);
}

#[test]
fn a_save_clears_the_drafts_that_kills_have_left() {
    let folder = tempfile::tempdir().unwrap();
    for name in
        [".oddboard-aB3xYz", ".oddboard-0123456789abcdef-aB3xYz", ".oddboard-0123456789abcdef"]
    {
        fs::write(folder.path().join(name), "1. f").unwrap();
    }
    plies("omega", Keeping::File(folder.path().join("game.pgn")), "f4").unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_file_that_grows_move_by_move_is_the_whole_record() {
    let folder = tempfile::tempdir().unwrap();
    let there = "1A4-1A5;2A4-2A5;3A4-3A5;";
    let rounds = format!("{there}1A5-1A4;2A5-2A4;3A5-3A4;").repeat(140);
    let typed = format!("{rounds}{there}undo;undo;redo;3A4-3A3;undo;undo;undo;{there}");
    for format in [Format::Pgn, Format::Json] {
        let path = folder.path().join(format!("game.{format:?}"));
        let mut settings = seated("all");
        settings.keeping = Keeping::File(path.clone());
        let (record, _) = played(&game("wheel"), &settings, &typed).unwrap();
        assert_eq!(record.main_line().plies().len(), 843);
        assert_eq!(fs::read_to_string(path).unwrap(), format.write(&record));
    }
}

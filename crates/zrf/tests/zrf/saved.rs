//! Saved games.

use oddboard_game::{Game, Notation};
use oddboard_zrf::{Position, SavedGame};

use crate::{fixture, load};

/// The long texts of the moves of a saved game, or its error.
fn replay(start: &Position, text: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.zsg");
    std::fs::write(&path, text).unwrap();
    let (mut position, moves) =
        SavedGame::open(&path).unwrap().replay(start).map_err(|error| error.to_string())?;
    let mut text = |mv| {
        let text = position.long_move(mv);
        position.play_unchecked(mv);
        text
    };
    Ok(moves.into_iter().map(&mut text).collect::<Vec<_>>().join(" "))
}

#[test]
fn the_header_finds_the_rules_beside_the_game() {
    let saved = SavedGame::open(&fixture("hopper.zsg")).unwrap();
    assert_eq!(saved.title(), Some("Hopper Hill"));
    assert!(saved.rules_path().unwrap().file_name().unwrap().eq_ignore_ascii_case("hopper.zrf"));
}

#[test]
fn reads_edits_cascades_promotions_drops_and_partial_moves() {
    let text = "(x g0)\n(x h0)\n(White Pawn a8)\n1. King f0 - h0 Rook i0 - g0 @ g0 0 0 @ h0 0 0\n\
        1. Pawn j8 - j5\n2. Pawn a8 x b9 = Wizard";
    let expected = "f0-h0,i0-g0 j8-j5 a8-b9=Wizard";
    assert_eq!(replay(&load("omega.zrf", None), text).unwrap(), expected);
    let turncoats = load("sampler.zrf", Some("Turncoats"));
    assert_eq!(replay(&turncoats, "1. White Stone d2 flip c2").unwrap(), "Stone@d2");
    let text = "1. Stone b2 - c3\n1. partial 2 Stone d4 - b2 x c3";
    assert_eq!(replay(&load("sampler.zrf", Some("Jumpers")), text).unwrap(), "b2-c3 d4-b2");
}

#[test]
fn a_bad_line_is_refused_with_its_place() {
    let start = load("hopper.zrf", None);
    for (text, cause) in [
        ("1. Pawn a2 - a3\n\n1. Pawn a5 - a3", "game.zsg:3: this move is not legal"),
        ("1. Pawn a2 - a3 = King", "game.zsg:1: this move is not legal"),
        ("1. Camel a2 - a3", "cannot read the move from `Camel` on"),
        ("1. Pawn a2 - a3\n(x a3)", "board edit after the first move"),
        ("hello", "not a saved game"),
    ] {
        let error = replay(&start, text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

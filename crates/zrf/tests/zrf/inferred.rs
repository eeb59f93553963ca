//! Rules that Zillions' reference leaves out, and that published games count on.

use oddboard_game::{Game, Notation, perft};
use oddboard_zrf::{Position, RulesFile};

use crate::{fixture, load, moves, play, result};

/// A fixture with `old` replaced by `new`.
fn altered(name: &str, old: &str, new: &str) -> Position {
    let text = std::fs::read_to_string(fixture(name)).unwrap();
    assert!(text.contains(old));
    RulesFile::parse(name, &text.replace(old, new)).unwrap().game(None).unwrap()
}

#[test]
fn the_goal_of_common_pieces_counts_for_the_mover() {
    let row = "Stone@a1 Stone@b1 Stone@c1";
    let start = load("common-pieces.zrf", None);
    assert_eq!(result(&play(start.clone(), row)).unwrap(), "First wins by the game's goal");
    let later = play(start, "Stone@a1 Stone@b1 Stone@d1 Stone@c1");
    assert_eq!(result(&later).unwrap(), "Second wins by the game's goal");
    let misere = altered("common-pieces.zrf", "win-condition", "loss-condition");
    assert_eq!(result(&play(misere, row)).unwrap(), "Second wins by the game's goal");
}

#[test]
fn whoever_cannot_move_the_common_pieces_is_stalemated() {
    let nim =
        altered("common-pieces.zrf", "(draw-condition (First Second)", "(loss-condition (Common)");
    let stuck = nim.parse_position("Common:Stone:a1,c1 turn=Second").unwrap();
    assert_eq!(result(&stuck).unwrap(), "First wins by stalemate");
}

#[test]
fn a_piece_that_create_replaces_is_captured() {
    assert_eq!(perft(&load("create-recycle.zrf", None), 3), 24);
    let fatal = altered(
        "create-recycle.zrf",
        "(draw-condition (White Black) stalemated)",
        "(loss-condition (White Black) (captured Token))",
    );
    assert_eq!(result(&play(fatal, "Token@a1=Stone")).unwrap(), "Black wins by the game's goal");
}

#[test]
fn changing_an_enemy_counts_for_maximal_captures() {
    assert_eq!(moves(&load("maximal-change-type.zrf", None)), ["c1-a1", "c1-e1"]);
    let twice =
        altered("maximal-change-type.zrf", "(change-type Man)", "(change-type Man) capture");
    assert_eq!(twice.count_moves(), 2, "a piece that is changed and taken counts once");
}

#[test]
fn maximal_captures_2_breaks_ties_by_kings() {
    assert_eq!(moves(&load("maximal-2.zrf", None)), ["c1-e1"]);
    assert_eq!(altered("maximal-2.zrf", "captures\" 2", "captures\" true").count_moves(), 2);
    assert_eq!(altered("maximal-2.zrf", "King", "Dama").count_moves(), 2);
    let text = std::fs::read_to_string(fixture("maximal-2.zrf")).unwrap().replace("King", "Dama");
    let text = text.replace("(name Man) (moves", "(name Man) (moves ((verify false) (add Dama))");
    let promoting = RulesFile::parse("dama.zrf", &text).unwrap().game(None).unwrap();
    assert_eq!(moves(&promoting), ["c1-e1"]);
}

#[test]
fn a_piece_has_the_letter_of_its_notation() {
    let start = altered("hopper.zrf", "(name Hopper)", "(name Hopper) (notation \"o\")");
    let hop = start.parse_move("a1-a3").unwrap();
    assert_eq!(start.short_move(hop), "Oa3");
    assert_eq!(start.parse_move("Ha3"), Ok(hop), "as earlier records have it");
    assert!(start.guide().sections.iter().any(|section| section.heading == "Hopper (O)"));
    let usurper = altered("hopper.zrf", "(name Hopper)", "(name Hopper) (notation \"Kt\")");
    assert!(usurper.guide().sections.iter().any(|section| section.heading == "King (I)"));
}

/// Were each text to generate all the moves again, this would take minutes.
#[test]
fn every_drop_on_the_largest_board_is_written() {
    let labels = |prefix: &str, count| {
        (0..count).map(|n| format!("{prefix}{n}")).collect::<Vec<_>>().join("/")
    };
    let text = format!(
        "(game (players A B) (turn-order A B) (board-setup (A (Stone off 1)))
           (board (grid (start-rectangle 0 0 9 9) (dimensions (\"{}\" (9 0)) (\"{}\" (0 9)))))
           (piece (name Stone) (drops ((verify empty?) add))))",
        labels("x", 63),
        labels("y", 65),
    );
    let start = RulesFile::parse("wide.zrf", &text).unwrap().game(None).unwrap();
    let mut texts = moves(&start);
    texts.extend(start.legal_moves().iter().map(|&mv| start.short_move(mv)));
    texts.dedup();
    assert_eq!(texts.len(), 2 * 4095);
}

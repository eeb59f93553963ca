//! The pictures that teach each piece.

use oddboard_game::{Marks, Notation};
use oddboard_zrf::{Position, RulesFile};

use crate::{fixture, load};

/// How many empty squares the picture of `piece` marks, how many enemies, and the enemies unmarked.
fn counts(game: &Position, piece: &str) -> [usize; 3] {
    let sections = game.guide().sections;
    let section = sections.iter().find(|section| section.heading.starts_with(piece)).unwrap();
    let squares = &section.diagram.as_ref().unwrap().panels[0].squares;
    [(Marks::TARGET, false), (Marks::TARGET, true), (Marks::empty(), true)].map(
        |(marks, is_held)| {
            squares.iter().filter(|it| it.marks == marks && it.figure.is_some() == is_held).count()
        },
    )
}

#[test]
fn a_pawn_is_shown_with_its_captures_and_a_rook_alone() {
    let omega = load("omega.zrf", None);
    assert_eq!(counts(&omega, "Pawn"), [1, 2, 0]);
    assert_eq!(counts(&omega, "Rook"), [18, 0, 0]);
}

#[test]
fn a_cannon_is_shown_with_screens_and_victims() {
    let cannon = "(define shot ($1 (while empty? add $1) $1 (while empty? $1) (verify enemy?) add))
        (variant (title \"X\") (piece (name Cannon) (moves (shot n) (shot e) (shot s) (shot w))))";
    let text = std::fs::read_to_string(fixture("omega.zrf")).unwrap() + cannon;
    let game = RulesFile::parse("cannon.zrf", &text).unwrap().game(Some("X")).unwrap();
    assert_eq!(counts(&game, "Cannon"), [4, 4, 4]);
}

#[test]
fn hops_are_shown_over_their_hurdles() {
    assert_eq!(counts(&load("hopper.zrf", None), "Hopper"), [8, 0, 8]);
    assert_eq!(counts(&load("sampler.zrf", Some("Jumpers")), "Stone"), [4, 0, 3]);
}

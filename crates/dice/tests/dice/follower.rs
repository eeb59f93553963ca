//! The generator that is told the moves.

use oddboard_dice::{Dialogue, Follower, Language};

use crate::support::{START, game, say};

fn rolled(position: &str, roll: &str) -> Follower {
    let mut game = game(position, 0);
    game.set_roll(roll).unwrap();
    Follower::new(Language::english(), game).unwrap()
}

#[test]
fn it_lists_what_the_roll_allows() {
    let greeting = rolled("4k3/8/8/8/8/8/8/RN2K2R w K", "rook").greeting();
    let expected = [
        "1. White: rook",
        "   may move: a1, h1",
        "   may castle: O-O",
        "   knight b1 is in the way of rook a1",
        "   king e1 is in the way of rook h1",
        "   not in the roll: queen, bishop, pawn",
    ];
    assert_eq!(greeting.lines().skip(2).collect::<Vec<_>>(), expected);
}

#[test]
fn it_refuses_wrong_moves_and_takes_one_back_to_the_same_roll() {
    let mut follower = rolled(START, "rook");
    assert_eq!(say(&mut follower, "undo"), "! There is no move to take back.");
    assert_eq!(say(&mut follower, "e4"), "! The roll is rook, which does not allow `e4`.");
    assert_eq!(say(&mut follower, "e5"), "! `e5` is not a legal move.");
    assert!(say(&mut follower, "Nc3").starts_with("1. Black: "));
    assert!(say(&mut follower, "undo").contains("\n1. White: rook\n"));
    let mut rooks = rolled("4k3/8/8/8/8/8/4K3/R6R w", "rook");
    assert_eq!(say(&mut rooks, "Rd1"), "! `Rd1` could be Rad1, Rhd1.");
}

#[test]
fn it_knows_check_and_mate() {
    let position = "6k1/5ppp/8/8/8/8/8/R3K3 w";
    assert_eq!(say(&mut rolled(position, "R"), "Ra8"), "Checkmate: White wins.");
    let check = say(&mut rolled(&position.replace("ppp", "pp1"), "R"), "Ra8");
    assert_eq!(check, "1. Black: in check, so any legal move");
}

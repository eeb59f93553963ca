//! The Omega file against the `omega` crate.

use std::collections::HashSet;

use oddboard_game::{Game, Notation, Reason, perft};
use oddboard_omega::Omega;
use oddboard_zrf::Position;

use crate::{load, play};

/// `e8-e9=Champion` as `e8e9c`, and castling as the king's leg.
fn in_omega_text(text: &str) -> String {
    let leg = text.split(',').next().unwrap().replace('-', "");
    match leg.split_once('=') {
        Some((ends, "Knight")) => format!("{ends}n"),
        Some((ends, kind)) => format!("{ends}{}", kind[..1].to_lowercase()),
        None => leg,
    }
}

fn assert_same_moves(file: &Position, built_in: &Omega) -> Vec<(String, oddboard_game::Move)> {
    let text = |&mv| (in_omega_text(&file.long_move(mv)), mv);
    let mut moves: Vec<_> = file.legal_moves().iter().map(text).collect();
    moves.sort();
    let texts: Vec<_> = moves.iter().map(|(text, _)| text.clone()).collect();
    assert_eq!(texts, crate::moves(built_in), "in {}", built_in.position_text());
    moves
}

#[test]
fn counts_as_the_crate_does() {
    assert_eq!(perft(&load("omega.zrf", None), 3), perft(&Omega::start(), 3));
}

#[test]
fn has_the_moves_of_the_crate_throughout_random_games() {
    let start = load("omega.zrf", None);
    let mut seen = HashSet::new();
    let pawn = start.kinds().position(|kind| kind == "Pawn");
    for seed in 0..6 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut file = start.clone();
        let mut built_in = Omega::start();
        for _ in 0..200 {
            let mut moves = assert_same_moves(&file, &built_in);
            // Left to chance, pawns would hardly promote and no piece would visit a corner.
            let is_rare = |(text, mv): &(String, _)| {
                text[2..].starts_with('w') || Some(file.summary(*mv).kind) == pawn
            };
            if rng.bool() && moves.iter().any(is_rare) {
                moves.retain(is_rare);
            }
            let Some((text, mv)) = rng.choice(moves) else {
                assert_eq!(file.outcome(), built_in.outcome());
                break;
            };
            let long = file.long_move(mv);
            seen.extend(["=", "-w"].into_iter().filter(|sign| long.contains(sign)));
            file.play_unchecked(mv);
            built_in.play_text(&text).unwrap();
        }
    }
    assert_eq!(seen.len(), 2, "promotion and the corners are both met");
}

#[test]
fn takes_in_passing_on_either_square() {
    let start = load("omega.zrf", None);
    let before = "White:King:f0 White:Pawn:d1 Black:King:f9 Black:Pawn:c4,e3 turn=White";
    let passed = play(start.parse_position(before).unwrap(), "d4");
    let reloaded = start.parse_position(&passed.position_text()).unwrap();
    for capture in ["cxd3", "e3-d2"] {
        assert!(!play(reloaded.clone(), capture).position_text().contains("White:Pawn"));
    }
}

#[test]
fn castles_as_the_crate_does() {
    let start = load("omega.zrf", None);
    let home = "White:King:f0 White:Rook:b0,i0 Black:King:f9~unmoved?";
    let empty = "*10*/".repeat(8);
    // Free; through an attacked square; and uncovering a rook in the corner of the rank.
    for (more, last, first, castlings) in [
        ("", "5k4", "1R3K2R1", 2),
        ("Black:Rook:g9~unmoved?", "5kr3", "1R3K2R1", 1),
        ("Black:Rook:a0~unmoved?", "5k4", "rR3K2R1", 1),
    ] {
        let file = start.parse_position(&format!("{home} {more}")).unwrap();
        let fen = format!("1**********1/*{last}*/{empty}*{first}*/1**********1 w KQ - 0 1");
        assert_same_moves(&file, &Omega::start().parse_position(&fen).unwrap());
        assert_eq!(
            ["O-O", "0-0-0"].iter().filter(|it| file.parse_move(it).is_ok()).count(),
            castlings
        );
    }
}

#[test]
fn a_bishop_mates_a_king_in_the_corner() {
    let start = load("omega.zrf", None);
    let text = "White:King:b0~unmoved? White:Bishop:e2 Black:King:w1~unmoved? turn=White";
    let position = start.parse_position(text).unwrap();
    let mv = position.parse_move("Bd3").unwrap();
    assert_eq!(position.short_move(mv), "Bd3#");
    assert_eq!(position.after(mv).outcome().unwrap().reason, Reason::Checkmate);
}

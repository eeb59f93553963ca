//! What an [`Inspect`] must say of every position.

use std::collections::HashSet;

use oddboard_game::{Inspect, Notation};

/// Asserts that the position survives its text and its setup, and that what it says of its pieces
/// and moves is what the scene shows and what playing the moves does.
pub fn check_inspect<G: Inspect + Notation>(position: &G) {
    let twins = [position.to_string().parse(), G::from_setup(&position.to_setup())];
    let known = HashSet::from([position.clone()]);
    for twin in twins {
        assert!(twin.is_ok_and(|twin| known.contains(&twin)), "no twin of {position}");
    }

    let scene = position.scene();
    let squares = position.occupied_squares();
    let drawn = scene.panels.iter().flat_map(|panel| &panel.squares);
    let drawn = drawn.filter(|square| square.figure.is_some());
    let drawn: HashSet<G::Square> = drawn.map(|square| square.name.parse().unwrap()).collect();
    assert_eq!(drawn, squares.iter().copied().collect(), "the pieces of {position}");

    for mv in position.legal_moves() {
        let next = position.after(mv);
        let what = || format!("{} in {position}", position.long_move(mv));
        assert!(next != *position, "{}", what());
        let taken = squares.len() - next.occupied_squares().len();
        assert_eq!(usize::from(position.is_capture(mv)), taken, "{}", what());
        let castles = position.short_move(mv).replace('0', "O").contains("O-O");
        assert_eq!(position.is_castling(mv), castles, "{}", what());
        let Some((from, to)) = position.move_squares(mv) else { continue };
        let (owner, kind) = position.piece_on(from).unwrap();
        let landed = position.promotion(mv).unwrap_or(kind);
        assert_eq!(next.piece_on(to), Some((owner, landed)), "{}", what());
        if let Some(victim) = position.captured_square(mv) {
            assert!(position.attackers(to, owner).contains(&from), "{}", what());
            assert_eq!(position.is_en_passant(mv), next.piece_on(victim).is_none(), "{}", what());
        }
    }
}

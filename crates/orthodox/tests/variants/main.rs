//! The three declared variants, against perft counts, a naive generator and known traps.

mod conformance;
mod dead_material;
mod declared;
mod naive;
mod positions;
mod published;
mod text;
mod traps;

use oddboard_game::{Game, Notation};
use oddboard_orthodox::{Position, Rules};

fn played<R: Rules>(mut position: Position<R>, moves: &str) -> Position<R> {
    for word in moves.split_whitespace() {
        let text = word.rsplit('.').next().unwrap();
        position.play_text(text).unwrap_or_else(|error| panic!("{error} in {position}"));
    }
    position
}

fn long_moves<R: Rules>(position: &Position<R>) -> Vec<String> {
    let mut texts: Vec<_> =
        position.legal_moves().iter().map(|&mv| position.long_move(mv)).collect();
    texts.sort();
    texts
}

/// A position from pieces such as `Kf0 pc4`, and the side to move.
fn placed<R: Rules>(pieces: &str, side: oddboard_game::Side) -> Position<R> {
    use oddboard_game::Side;
    use oddboard_geometry::Geometry;
    use oddboard_pieces::{KING, PAWN};

    let read = |word: &str| {
        let letter = word.chars().next().unwrap();
        let piece = R::OFFICERS
            .iter()
            .chain(&[KING, PAWN])
            .find(|piece| piece.letter.eq_ignore_ascii_case(&letter));
        let side = if letter.is_uppercase() { Side::White } else { Side::Black };
        (R::GRID.cell_named(&word[1..]).unwrap(), side, *piece.unwrap())
    };
    Position::from_setup(&oddboard_orthodox::Setup::new(
        pieces.split(' ').map(read).collect(),
        side,
    ))
    .unwrap()
}

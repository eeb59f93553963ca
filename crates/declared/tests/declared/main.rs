//! Declared games, from their text to their results.

mod counts;
mod endings;
mod estimate;
mod naive;
mod reading;
mod text;

use oddboard_declared::{Notation, Position, Start, VariantsFile};

const SAMPLER: &str = include_str!("../../../../fixtures/declared/sampler.ini");

/// The first position of the last game of `text`, which has at most 128 squares.
fn game(text: &str) -> Position<1> {
    let file = VariantsFile::parse(text).unwrap();
    match file.game(file.names().last().copied()).unwrap() {
        Start::Narrow(start) => start,
        Start::Wide(_) => panic!("the board is large"),
    }
}

/// The first position of a game of the sampler, or of a built-in parent.
fn sample(name: &str) -> Position<1> {
    game(&format!("{SAMPLER}\n[sample:{name}]"))
}

fn vast() -> Position<2> {
    match VariantsFile::parse(SAMPLER).unwrap().game(Some("vast")).unwrap() {
        Start::Wide(start) => start,
        Start::Narrow(_) => panic!("the board is small"),
    }
}

/// The long texts of the legal moves, sorted.
fn moves(position: &impl Notation) -> Vec<String> {
    let mut moves: Vec<_> =
        position.legal_moves().iter().map(|&mv| position.long_move(mv)).collect();
    moves.sort();
    moves
}

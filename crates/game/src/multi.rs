use crate::{Game, Move};

/// A game of any number of players, who may move in any order.
pub trait Multi: Game {
    /// The worth of what the legal move `mv` takes at once; zero for a quiet move.
    fn gain(&self, mv: Move) -> i32;
}

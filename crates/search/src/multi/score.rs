//! Scores of decided games.
//!
//! Their distance is in steps: two for each move of the searching player, less one if that move
//! itself ends the game. Plies would not do, since a round may have any number of them.

use crate::Score;

/// The greatest score that an evaluation gives.
pub(super) const UNDECIDED: i32 = 20_000;
const WIN: i32 = 30_000;
pub(super) const INFINITE: i32 = WIN + 1;

/// A win on or after the searching player's `own_moves`th move.
pub(super) const fn win(own_moves: i32, by_own_move: bool) -> i32 {
    WIN - 2 * own_moves + by_own_move as i32
}

pub(super) fn is_decided(score: i32) -> bool {
    score.abs() > UNDECIDED
}

/// A score as it would be if the game were decided `own_moves` later, or sooner if negative.
pub(super) fn delayed(score: i32, own_moves: i32) -> i32 {
    if is_decided(score) { score - score.signum() * 2 * own_moves } else { score }
}

/// A score less `penalty`, unless the game is decided.
pub(super) fn lessened(score: i32, penalty: i32) -> i32 {
    if is_decided(score) { score } else { (score - penalty).clamp(-UNDECIDED, UNDECIDED) }
}

pub(super) fn public(score: i32) -> Score {
    if is_decided(score) {
        Score::Mate(score.signum() * ((WIN - score.abs() + 1) / 2))
    } else {
        Score::Centipawns(score)
    }
}

//! Scores inside the search: centipawns, with mates at both ends of the range.

use oddboard_game::{Outcome, Player};

use crate::Score;

/// The longest line that the search follows.
pub(super) const MAX_PLY: usize = 128;
pub(super) const INFINITY: i32 = 32_000;
/// A win at the root; each ply to it takes off one.
pub(super) const MATE: i32 = 31_000;
/// The most that an evaluation can say.
pub(super) const MAX_EVALUATION: i32 = 25_000;

#[inline]
pub(super) fn is_decisive(value: i32) -> bool {
    value.abs() > MAX_EVALUATION
}

#[inline]
pub(super) fn of_outcome(outcome: Outcome, mover: Player, ply: usize) -> i32 {
    match outcome.winner {
        None => 0,
        Some(winner) if winner == mover => MATE - ply as i32,
        Some(_) => ply as i32 - MATE,
    }
}

/// `value` with its mate counted from `plies` further down the line.
#[inline]
pub(super) fn moved_down(value: i32, plies: i32) -> i32 {
    if is_decisive(value) { value + value.signum() * plies } else { value }
}

pub(super) fn score(value: i32) -> Score {
    if is_decisive(value) {
        Score::Mate(value.signum() * (MATE - value.abs() + 1) / 2)
    } else {
        Score::Centipawns(value)
    }
}

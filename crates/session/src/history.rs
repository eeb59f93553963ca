//! The steps of a game so far, and those that were taken back.

use std::time::Duration;

use oddboard_game::{Game, Gesture, Move, Notation, Outcome, Player};
use oddboard_record::{Cursor, Record};
use oddboard_referee::Position;
use serde::Serialize;

/// One line of a game's history: a move, or another action at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Who made it.
    pub seat: Player,
    /// The move's short text, or words that follow the player's name.
    pub text: String,
    /// The number of the move, in games that count them.
    pub number: Option<u32>,
    /// At a table, words on a move that takes a piece. They follow the player's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// `None` for an action that is no move.
    #[serde(skip)]
    pub(crate) mv: Option<Move>,
    #[serde(skip)]
    pub(crate) gesture: Gesture,
    /// What it left on its player's clock.
    #[serde(skip)]
    pub(crate) remaining: Option<Duration>,
}

impl Step {
    /// The line for `mv`, which is about to be played in `position`.
    pub(crate) fn of(position: &Position, mv: Move) -> Self {
        let mut step = Self::told(position.turn(), Cursor::new(position.clone()).short_move(mv));
        step.mv = Some(mv);
        step.number = position.move_number();
        if mv != Move::NULL {
            step.gesture = position.gesture(mv);
        }
        step
    }

    /// The line for an action that is no move.
    pub(crate) fn told(seat: Player, text: String) -> Self {
        let gesture = Gesture::default();
        Self { seat, text, number: None, note: None, mv: None, gesture, remaining: None }
    }
}

/// The game as it stood before one or more takebacks in a row.
#[derive(Clone, Debug)]
pub(crate) struct Undone {
    pub record: Record,
    pub history: Vec<Step>,
    /// Where each of those takebacks began, the latest last: the plies, and any verdict.
    pub stops: Vec<(usize, Option<Outcome>)>,
}

//! Why an action is not allowed.

use std::time::Duration;

use oddboard_game::MoveError;
use oddboard_wheel::SetupError;

use crate::time::span_text;
use crate::{MAX_ACTIONS, MAX_NAME_CHARS, Time};

/// The rule that refuses an action. The table is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The name is empty, too long, or not plain text.
    #[error(
        "`{0}` is no name: a name has 1 to {MAX_NAME_CHARS} characters, and no backtick or control \
         character"
    )]
    Name(String),
    /// The action is dated before the last one.
    #[error("actions are in order of time, and {at} is before the last one, at {last}")]
    #[non_exhaustive]
    Backdated {
        /// The time of the refused action.
        at: Time,
        /// The time of the last one.
        last: Time,
    },
    /// The log holds [`MAX_ACTIONS`].
    #[error("a log holds at most {MAX_ACTIONS} actions, and this one is full")]
    LogFull,
    /// The game is over; this player won.
    #[error("nothing is done once the game is won, and {0} has won it")]
    Won(String),
    /// This player already has a board.
    #[error("a player creates only one board, and {0} has one")]
    HasBoard(String),
    /// This player has no board.
    #[error("a player creates a board first, and {0} has none")]
    NoBoard(String),
    /// The text names no space.
    #[error("`{0}` is not a space: ranks are A to H and files 1 to 8, as in C5, 2C5 or H5")]
    Space(String),
    /// A rule of the boards, the pieces or the turn list.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Nobody is on the turn list.
    #[error("it is nobody's turn, since the turn list is empty")]
    NoTurn,
    /// It is the turn of this other player.
    #[error("only the first on the turn list takes a turn, and that is {0}")]
    OutOfTurn(String),
    /// The move is not legal, or not clear.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The turn has not yet lasted 24 hours.
    #[error(
        "a player is removed only once their turn has lasted 24 hours, and {name} has {} left",
        span_text(*.left)
    )]
    #[non_exhaustive]
    TooSoon {
        /// Whose turn it is.
        name: String,
        /// How long until they may be removed.
        left: Duration,
    },
}

/// A log with an action that the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("action {number} breaks a rule: {refusal}")]
#[non_exhaustive]
pub struct LogError {
    /// The action's place in the log, from 1.
    pub number: usize,
    /// The rule.
    pub refusal: Refusal,
}

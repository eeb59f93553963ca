//! The ways in which an engine fails.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An engine's failure in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fault {
    /// Its kind.
    pub kind: FaultKind,
    /// What happened, in words that follow the engine's name.
    pub detail: String,
}

impl Fault {
    pub(super) fn new(kind: FaultKind, detail: impl AsRef<str>) -> Self {
        Self { kind, detail: oddboard_game::printable(detail.as_ref()) }
    }
}

/// A kind of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FaultKind {
    /// The program ended, or the search panicked.
    Crash,
    /// It played a move that is not legal.
    IllegalMove,
    /// It ran out of time.
    Flag,
    /// It did not answer, where no clock was running.
    Hang,
    /// It refused a legal move, or would not play on in a game that was not over.
    Dispute,
}

impl FaultKind {
    pub(super) const ALL: [Self; 5] =
        [Self::Crash, Self::IllegalMove, Self::Flag, Self::Hang, Self::Dispute];
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Crash => "crashes",
            Self::IllegalMove => "illegal moves",
            Self::Flag => "losses on time",
            Self::Hang => "hangs",
            Self::Dispute => "disputes",
        })
    }
}

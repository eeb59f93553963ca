//! What players ask for, and what is stored once it is granted.

use serde::{Deserialize, Serialize};

use super::seats::Holder;

/// A request from the holder of a seat.
///
/// `ply` is the length of the history that the sender saw, so that a late or repeated request is not
/// taken for the next turn's.
#[derive(Debug, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Action {
    Move {
        #[serde(rename = "move")]
        text: String,
        ply: usize,
    },
    /// Asks to take a move back, or agrees to it.
    Undo {
        ply: usize,
    },
    /// Refuses or withdraws a request to take a move back.
    Decline,
    Resign,
    Place {
        king: String,
        pawn: String,
    },
    Join,
    Remove {
        ply: usize,
    },
    AddEngine {
        level: String,
    },
}

/// A change to a game. Its JSON is part of the database's schema.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    /// At a table this creates the seat's board too, and an engine places its pieces and joins.
    Sit {
        seat: usize,
        holder: Holder,
    },
    /// The long text carries the roll, so stored games do not depend on the generator.
    Move {
        text: String,
    },
    Undo {
        seat: usize,
    },
    Decline,
    Resign {
        seat: usize,
    },
    Place {
        seat: usize,
        king: String,
        pawn: String,
    },
    Join {
        seat: usize,
    },
    Remove {
        seat: usize,
    },
}

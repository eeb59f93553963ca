//! What players do, and how the log holds it.

use serde::{Deserialize, Serialize};

use crate::Time;

/// Something that a player does at the table.
///
/// In JSON it is an object whose `action` is `board`, `pieces`, `join`, `move` or `remove`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Creates the player's board.
    #[serde(rename = "board")]
    CreateBoard,
    /// Creates the player's king and pawn. A space may leave out the player's own board.
    #[serde(rename = "pieces")]
    CreatePieces {
        /// The king's space.
        king: String,
        /// The pawn's space.
        pawn: String,
    },
    /// Joins the end of the turn list.
    Join,
    /// Takes a turn.
    Move {
        /// The move, in any spelling, or `pass`.
        #[serde(rename = "move")]
        text: String,
    },
    /// Removes the first player from the turn list.
    Remove,
}

impl Action {
    /// Creating a king and a pawn on these spaces.
    pub fn create_pieces(king: impl Into<String>, pawn: impl Into<String>) -> Self {
        Self::CreatePieces { king: king.into(), pawn: pawn.into() }
    }

    /// Taking a turn with this move.
    pub fn play(text: impl Into<String>) -> Self {
        Self::Move { text: text.into() }
    }
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
#[non_exhaustive]
pub struct Entry {
    /// When it was done.
    pub at: Time,
    /// Who did it.
    pub player: String,
    /// What was done.
    #[serde(flatten)]
    pub action: Action,
}

impl Entry {
    /// An entry that no table has checked yet.
    pub fn new(player: impl Into<String>, action: Action, at: Time) -> Self {
        Self { at, player: player.into(), action }
    }
}

/// An entry as it is read. A field that is not understood is refused, since a save would lose it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an action, with `at`, `player` and `action`")]
struct Fields {
    at: Time,
    player: String,
    action: String,
    king: Option<String>,
    pawn: Option<String>,
    #[serde(rename = "move")]
    text: Option<String>,
}

impl TryFrom<Fields> for Entry {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let action = match (fields.action.trim(), fields.king, fields.pawn, fields.text) {
            ("board", None, None, None) => Action::CreateBoard,
            ("pieces", Some(king), Some(pawn), None) => Action::CreatePieces { king, pawn },
            ("join", None, None, None) => Action::Join,
            ("move", None, None, Some(text)) => Action::Move { text },
            ("remove", None, None, None) => Action::Remove,
            _ => {
                return Err(
                    "an action is `board`, `join` or `remove` alone, `pieces` with `king` \
                            and `pawn`, or `move` with `move`",
                );
            }
        };
        Ok(Self { at: fields.at, player: fields.player, action })
    }
}

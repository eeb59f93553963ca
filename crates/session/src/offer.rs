//! What one side proposes, and the others have to agree to.

use oddboard_game::{Outcome, Player, Reason};
use serde::{Deserialize, Serialize};

use crate::Change;

/// A proposal that waits for its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Offer {
    /// What an answer names it by, so that no answer is taken for another question's.
    pub id: u32,
    /// What is proposed.
    pub proposal: Proposal,
    /// The seats that want it, from the one that made it.
    pub seats: Vec<Player>,
}

/// What an [`Offer`] proposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proposal {
    /// To go back to after this many plies.
    BackTo(usize),
    /// To end the game as a draw.
    Draw,
}

impl Proposal {
    /// What happens once all have agreed.
    pub(crate) fn effect(self) -> Change {
        match self {
            Self::BackTo(plies) => Change::TookBack { plies },
            Self::Draw => Outcome::draw(Reason::Agreement).into(),
        }
    }
}

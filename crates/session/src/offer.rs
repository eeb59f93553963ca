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

/// What became of the last [`Offer`].
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Answer {
    #[serde(flatten)]
    pub offer: Offer,
    /// `agreed`, `declined` or `withdrawn`.
    pub verdict: &'static str,
}

impl Answer {
    /// The answer that `change` gives to `offer`, which it has ended.
    pub(crate) fn to(offer: Offer, change: &Change) -> Self {
        let verdict = match change {
            _ if *change == offer.proposal.effect() => "agreed",
            Change::Declined { seat } if *seat == offer.seats[0] => "withdrawn",
            _ => "declined",
        };
        Self { offer, verdict }
    }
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

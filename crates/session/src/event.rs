//! What has happened, as a host stores it.

use oddboard_game::{Move, Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::{Holder, Moment, Proposal};

/// One change to a session, and its time.
///
/// It holds the effect of an action rather than the request, so replaying it depends on no policy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// When it happened.
    pub at: Moment,
    /// What happened.
    #[serde(flatten)]
    pub change: Change,
}

impl Event {
    /// An event that no session has checked yet.
    pub fn new(at: Moment, change: Change) -> Self {
        Self { at, change }
    }
}

/// What an [`Event`] changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Change {
    /// `holder` has `seat`. At a table the seat is new, and an engine also places and joins.
    Seated { seat: Player, holder: Holder },
    /// A move, by its long `text`. That carries any roll, so no stored game depends on the generator.
    Moved { text: String },
    /// A real die shows the `face` of this name.
    Rolled { face: String },
    /// `seat` makes an offer.
    Offered { seat: Player, proposal: Proposal },
    /// `seat` agrees to the offer, which others have yet to answer.
    Accepted { seat: Player },
    /// `seat` refuses or withdraws the offer.
    Declined { seat: Player },
    /// Only the first `plies` moves stand, and no verdict.
    TookBack { plies: usize },
    /// What the last takeback took stands again.
    Redid,
    /// The game is over, for the [`Reason`](oddboard_game::Reason) with this id.
    Ended { winner: Option<Player>, reason: String },
    /// Nobody else may sit down.
    Withdrew,
    /// `seat` wants another game.
    AskedRematch { seat: Player },
    /// At a table, `seat` has placed its pieces on `squares` and joined the turn list.
    Entered { seat: Player, squares: Vec<String> },
    /// At a table, the engine plays on for `seat`.
    Left { seat: Player },
    /// At a table, `seat` has placed its pieces on `squares`.
    Placed { seat: Player, squares: Vec<String> },
    /// At a table, `seat` has joined the turn list.
    Joined { seat: Player },
    /// At a table, `seat` has removed the first player from the turn list.
    Removed { seat: Player },
}

impl From<Outcome> for Change {
    fn from(outcome: Outcome) -> Self {
        Self::Ended { winner: outcome.winner, reason: outcome.reason.id().to_owned() }
    }
}

/// An event that a session has granted, and that [`apply`](crate::Session::apply) carries out.
#[derive(Clone, Debug)]
#[must_use = "nothing changes until it is applied"]
pub struct Decision {
    pub(crate) event: Event,
    /// The move of a [`Change::Moved`], which need not be read again.
    pub(crate) mv: Option<Move>,
    /// The version of the session that granted it.
    pub(crate) version: u32,
}

impl Decision {
    /// The event, for storing.
    pub fn event(&self) -> &Event {
        &self.event
    }

    /// The move that it plays, if any.
    pub fn mv(&self) -> Option<Move> {
        self.mv
    }
}

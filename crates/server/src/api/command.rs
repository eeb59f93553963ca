//! What the holder of a seat sends, in the session's terms.

use oddboard_session::{Action, Decision, Moment, Participant, Proposal, Refusal, Session};
use serde::Deserialize;

/// A request from the holder of a seat.
///
/// `ply` is the length of the history that the sender saw, and `offer` the id of the offer, so that
/// a late or repeated request is not taken for a later one.
#[derive(Debug, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Command {
    Move {
        #[serde(rename = "move")]
        text: String,
        ply: usize,
    },
    /// Asks to take a move back, or agrees to it.
    Undo {
        ply: usize,
    },
    /// Asks to take back one's last move, or all after the first `to`.
    TakeBack {
        ply: usize,
        to: Option<usize>,
    },
    Redo {
        ply: usize,
    },
    Reopen,
    OfferDraw {
        ply: usize,
    },
    Accept {
        offer: u32,
    },
    /// Refuses or withdraws an offer: by default, whichever stands.
    Decline {
        offer: Option<u32>,
    },
    Resign,
    Withdraw,
    Leave,
    Place {
        king: String,
        pawn: String,
        #[serde(default)]
        join: bool,
    },
    Join,
    Remove {
        ply: usize,
    },
    AddEngine {
        level: String,
    },
}

impl Command {
    pub(crate) fn decide(
        self,
        session: &Session,
        sender: &Participant,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        seats_of(session, sender)?;
        let plies = session.history().len();
        if let Some(ply) = self.ply().filter(|&ply| !session.has_no_move_after(ply)) {
            return Err(Refusal::Conflict(format!("the game is at ply {plies}, not {ply}")));
        }
        let standing = session.offer();
        let action = match self {
            Self::Move { text, .. } => Action::Type(text),
            Self::Undo { .. } => match standing.filter(|it| it.proposal != Proposal::Draw) {
                Some(takeback) => Action::Accept(takeback.id),
                None => Action::TakeBack,
            },
            Self::TakeBack { to, .. } => to.map_or(Action::TakeBack, Action::BackTo),
            Self::Withdraw => Action::Withdraw,
            Self::Leave => Action::Leave,
            Self::Redo { .. } => Action::Redo,
            Self::Reopen => Action::Reopen,
            Self::OfferDraw { .. } => Action::OfferDraw,
            Self::Accept { offer } => Action::Accept(offer),
            // No offer has the id 0.
            Self::Decline { offer } => {
                Action::Decline(offer.or(standing.map(|it| it.id)).unwrap_or(0))
            }
            Self::Resign => Action::Resign,
            Self::Place { king, pawn, join: true } => Action::Enter(vec![king, pawn]),
            Self::Place { king, pawn, join: false } => Action::Place(vec![king, pawn]),
            Self::Join => Action::Join,
            Self::Remove { .. } => Action::Remove,
            Self::AddEngine { level } => {
                Action::AddEngine(level.parse().map_err(Refusal::invalid)?)
            }
        };
        session.decide(sender, action, now)
    }

    fn ply(&self) -> Option<usize> {
        match *self {
            Self::Move { ply, .. }
            | Self::Undo { ply }
            | Self::TakeBack { ply, .. }
            | Self::Redo { ply }
            | Self::OfferDraw { ply }
            | Self::Remove { ply } => Some(ply),
            _ => None,
        }
    }
}

/// The seats of `sender`; at least one.
pub(crate) fn seats_of(session: &Session, sender: &Participant) -> Result<Vec<usize>, Refusal> {
    let seats = session.seats_of(sender);
    if seats.is_empty() {
        return Err(Refusal::forbidden("that token holds no seat in this game"));
    }
    Ok(seats.iter().map(|seat| seat.index()).collect())
}

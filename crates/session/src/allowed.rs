//! What one participant may do.

use oddboard_game::Player;
use serde::Serialize;

use crate::{Action, Change, Participant, Proposal, Session, Waiting};

/// What one participant may do as the game stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Allowed {
    /// Their seats.
    pub seats: Vec<Player>,
    /// Whether it is their move.
    pub play: bool,
    /// How many plies a takeback would take; zero if they can ask for none.
    pub take_back: usize,
    /// Whether they may play again what was taken back.
    pub redo: bool,
    /// Whether they may withdraw the result.
    pub reopen: bool,
    /// Whether they may offer a draw.
    pub offer_draw: bool,
    /// Whether the offer waits for their answer.
    pub accept: bool,
    /// Whether they may resign.
    pub resign: bool,
    /// Whether they may withdraw the invitation.
    pub withdraw: bool,
}

impl Session {
    /// What `participant` may do, while no flag has fallen.
    pub fn allowed(&self, participant: &Participant) -> Allowed {
        let seats = self.seats_of(participant);
        if self.forced_end(self.latest).is_some() {
            return Allowed { seats, ..Allowed::default() };
        }
        let change =
            |action| Some(self.decide(participant, action, self.latest).ok()?.event.change);
        let take_back = match change(Action::TakeBack) {
            Some(
                Change::TookBack { plies }
                | Change::Offered { proposal: Proposal::BackTo(plies), .. },
            ) => self.history.len() - plies,
            _ => 0,
        };
        Allowed {
            play: self.turn().is_some_and(|turn| seats.contains(&turn))
                && !self.awaits_roll()
                && !matches!(self.waiting(), Waiting::Company | Waiting::Over),
            take_back,
            redo: change(Action::Redo).is_some(),
            reopen: change(Action::Reopen).is_some(),
            offer_draw: change(Action::OfferDraw).is_some(),
            accept: self.offer().and_then(|offer| change(Action::Accept(offer.id))).is_some(),
            resign: change(Action::Resign).is_some(),
            withdraw: change(Action::Withdraw).is_some(),
            seats,
        }
    }
}

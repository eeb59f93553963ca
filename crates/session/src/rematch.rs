//! Another game between the same players.

use oddboard_game::Player;
use oddboard_referee::Referee;

use crate::decide::asked_already;
use crate::{Change, Moment, Refusal, Session, Setup};

/// The wish for another game. Playing on in this one ends it.
#[derive(Clone, Debug)]
pub(crate) struct Rematch {
    /// The session's version when it was first asked for.
    version: u32,
    pub seats: Vec<Player>,
}

impl Session {
    /// The next game, once somebody has [asked](crate::Action::Rematch) for it: from the same start,
    /// with the same clocks, and with everybody one seat further.
    ///
    /// Its number is the same whoever asks, so that a host can set it up just once.
    pub fn rematch(&self, seed: u64, now: Moment) -> Option<(u32, Setup)> {
        let number = self.rematch.as_ref()?.version;
        let game = Referee::from_position(self.game.variant(), self.game.start().clone(), seed);
        let mut setup = Setup::new(&game, self.seats.0.clone(), now);
        setup.timings = self.clocks.timings.clone();
        setup.policy = self.policy.clone();
        setup.seats.rotate_right(1);
        if !setup.timings.is_empty() {
            setup.timings.rotate_right(1);
        }
        Some((number, setup))
    }

    pub(crate) fn ask_rematch(&self, seat: Player) -> Result<Change, Refusal> {
        if self.outcome().is_none() {
            return Err(Refusal::conflict("the game is not over"));
        }
        if self.rematch.as_ref().is_some_and(|rematch| rematch.seats.contains(&seat)) {
            return Err(asked_already());
        }
        Ok(Change::AskedRematch { seat })
    }

    pub(crate) fn note_rematch(&mut self, seat: Player) {
        let first = Rematch { version: self.version, seats: Vec::new() };
        self.rematch.get_or_insert(first).seats.push(seat);
    }
}

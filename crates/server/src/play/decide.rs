//! Who may do what.

use oddboard_game::Notation;

use super::seats::Holder;
use super::{Action, Event, Form, Play};
use crate::error::Refusal;
use crate::token::Key;

impl Play {
    /// The event that seats a newcomer: on `seat` or the first open one, or last at a table.
    pub(crate) fn decide_seat(
        &self,
        seat: Option<usize>,
        name: &str,
        key: Key,
    ) -> Result<Event, Refusal> {
        let seat = match self.form {
            Form::Fixed(_) => seat.or(self.seats.first_open()),
            Form::Hosted(_) => Some(self.seats.0.len()),
        };
        let seat = seat.ok_or_else(|| Refusal::conflict("every seat is taken"))?;
        Ok(Event::Sit { seat, holder: Holder::person(name, key)? })
    }

    /// The event that the holder of `key` brings about by `action`.
    pub(crate) fn decide(&self, key: &Key, action: Action) -> Result<Event, Refusal> {
        let held = self.seats.held_by(key)?;
        // Someone who plays both sides acts for the one that is to move.
        let seat = self.turn().filter(|turn| held.contains(turn)).unwrap_or(held[0]);
        if let Action::Move { ply, .. } | Action::Undo { ply } | Action::Remove { ply } = action
            && ply != self.history().len()
        {
            let now = self.history().len();
            return Err(Refusal::Conflict(format!("the game is at ply {now}, not {ply}")));
        }
        Ok(match action {
            Action::Move { text, .. } => self.decide_move(seat, &text)?,
            Action::Undo { .. } => Event::Undo { seat },
            Action::Decline => Event::Decline,
            Action::Resign => Event::Resign { seat },
            Action::Place { king, pawn } => Event::Place { seat, king, pawn },
            Action::Join => Event::Join { seat },
            Action::Remove { .. } => Event::Remove { seat },
            Action::AddEngine { level } => match self.form {
                Form::Hosted(_) if seat == 0 => {
                    Event::Sit { seat: self.seats.0.len(), holder: Holder::engine(&level)? }
                }
                _ => return Err(Refusal::forbidden("only a table's first player adds engines")),
            },
        })
    }

    fn decide_move(&self, seat: usize, text: &str) -> Result<Event, Refusal> {
        let game = self.game();
        if game.outcome().is_some() {
            return Err(Refusal::conflict("the game is over"));
        }
        if self.seats.first_open().is_some() {
            return Err(Refusal::conflict("the game begins when every seat is taken"));
        }
        if self.turn() != Some(seat) {
            return Err(Refusal::forbidden("it is not your turn"));
        }
        let mv = game.read_move(text).map_err(Refusal::invalid)?;
        Ok(Event::Move { text: game.position().long_move(mv) })
    }
}

//! A game whose seats are fixed from the start: any game but a table.

use oddboard_game::{Game, Move, Notation, Outcome, Player, Reason};
use oddboard_record::Record;
use oddboard_referee::Referee;

use super::seats::Seats;
use super::setup::{NULL_MOVE, Setup, name_tag};
use super::view::Step;
use crate::error::Refusal;
use crate::offer::Offer;

#[derive(Clone)]
pub(super) struct Fixed {
    pub game: Referee,
    pub history: Vec<Step>,
    /// The seats that want a move taken back, the asker first.
    pub takeback: Vec<usize>,
}

impl Fixed {
    pub(super) fn new(setup: &Setup, offer: &Offer) -> Result<Self, Refusal> {
        let variant = offer.get_for(&setup.variant, setup.seats.len())?;
        let start = match &setup.position {
            Some(text) => variant.start().parse_position(text.trim()).map_err(Refusal::invalid)?,
            None => variant.start().clone(),
        };
        let (players, seats) = (start.players(), setup.seats.len());
        if players != seats {
            let cause = format!("the position is for {players} players, not {seats}");
            return Err(Refusal::Invalid(cause));
        }
        let game = Referee::from_position(&variant, start, setup.seed);
        let mut fixed = Self { game, history: Vec::new(), takeback: Vec::new() };
        setup.moves.iter().try_for_each(|text| fixed.play(text))?;
        if let Some(verdict) = setup.verdict() {
            fixed.game.declare(verdict);
        }
        Ok(fixed)
    }

    pub(super) fn turn(&self) -> Option<usize> {
        self.game.outcome().is_none().then(|| self.game.position().turn().index())
    }

    pub(super) fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let mv = match text {
            NULL_MOVE => Move::NULL,
            _ => self.game.position().parse_move(text).map_err(Refusal::invalid)?,
        };
        self.history.push(Step::of(self.game.position(), mv));
        self.takeback.clear();
        self.game.replay(mv).map_err(Refusal::invalid)
    }

    /// Once every person wants it, takes back the asker's last move and all that followed.
    pub(super) fn undo(&mut self, seat: usize, seats: &Seats) -> Result<(), Refusal> {
        if self.game.outcome().is_some() && !seats.is_solo() {
            return Err(Refusal::conflict("the game is over"));
        }
        if self.takeback.contains(&seat) {
            return Err(Refusal::conflict("you have asked already"));
        }
        self.takeback.push(seat);
        let asker = seats.key(self.takeback[0]);
        let ply = self.history.iter().rposition(|step| seats.key(step.seat) == asker);
        let ply = ply.ok_or_else(|| Refusal::conflict("you have no move to take back"))?;
        if seats.keys().all(|key| self.takeback.iter().any(|&it| seats.key(it) == Some(key))) {
            for _ in self.history.drain(ply..) {
                self.game.undo();
            }
            self.takeback.clear();
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, seat: usize) -> Result<(), Refusal> {
        if self.game.outcome().is_some() {
            return Err(Refusal::conflict("the game is over"));
        }
        if self.game.position().players() != 2 {
            return Err(Refusal::invalid("only a game of two can be resigned"));
        }
        self.takeback.clear();
        self.game.declare(Outcome::win(Player::new(1 - seat), Reason::Resignation));
        Ok(())
    }

    /// The game after its first `ply` moves, with the roll that followed them.
    pub(super) fn game_at(&self, ply: usize) -> Result<Referee, Refusal> {
        let whole = &self.game;
        let Some(&next) = whole.moves().get(ply) else { return Ok(whole.clone()) };
        let mut game = Referee::from_position(whole.variant(), whole.start().clone(), whole.seed());
        for &mv in &whole.moves()[..ply] {
            game.replay(mv).map_err(Refusal::failed)?;
        }
        if let Some(face) = (next != Move::NULL).then(|| game.position().face(next)).flatten() {
            game.set_roll(face.name).map_err(Refusal::failed)?;
        }
        Ok(game)
    }

    pub(super) fn pgn(&self, seats: &Seats) -> String {
        let mut record = Record::from_game(&self.game);
        for (seat, name) in seats.0.iter().map(|holder| holder.name()).enumerate() {
            if !name.is_empty() {
                record.set_tag(name_tag(&self.game, seat), name);
            }
        }
        record.to_pgn()
    }
}

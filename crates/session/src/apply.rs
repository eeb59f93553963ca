//! The only way in which a session changes.

use std::time::Duration;

use oddboard_game::{Game, Move, Notation, Outcome, Player, Reason, excerpt};
use oddboard_referee::TableAction;
use oddboard_search::Level;

use crate::history::Undone;
use crate::offer::Answer;

use crate::{
    Change, Decision, Event, Holder, Moment, Offer, Proposal, Refusal, Session, Step, tags,
};

/// Who plays on for somebody who has left a table.
const STAND_IN: Level = Level::Easy;

impl Session {
    /// Carries out a decision.
    ///
    /// # Panics
    /// If another session made it, or this one has changed since.
    pub fn apply(&mut self, decision: Decision) {
        assert_eq!(decision.version, self.version, "the session has changed since the decision");
        self.enact(&decision.event, decision.mv).expect("the session has granted this event");
    }

    /// The session after a stored event. An event that does not fit it is refused.
    pub fn replay(mut self, event: &Event) -> Result<Self, Refusal> {
        self.enact(event, None)?;
        Ok(self)
    }

    fn enact(&mut self, event: &Event, known_move: Option<Move>) -> Result<(), Refusal> {
        let at = event.at.max(self.latest);
        let standing = self.offer.clone();
        match &event.change {
            Change::Seated { holder, .. } if self.is_table() => self.seat_at_table(holder, at)?,
            Change::Seated { seat, holder } => self.seat(*seat, holder, at)?,
            Change::Moved { text } => {
                let read = || self.game.position().parse_move(text).map_err(Refusal::invalid);
                self.make_move(known_move.map_or_else(read, Ok)?, at)?;
            }
            Change::Rolled { face } => {
                self.game.set_roll(face).map_err(Refusal::invalid)?;
                self.has_rolled = true;
                self.note_roll();
            }
            &Change::Offered { seat, proposal } => {
                self.answer = None;
                self.offer = Some(Offer { id: self.version + 1, proposal, seats: vec![seat] });
                if proposal == Proposal::Draw {
                    self.last_draw_offer = Some((seat, self.history.len()));
                }
            }
            Change::Accepted { seat } => {
                let offer =
                    self.offer.as_mut().ok_or_else(|| Refusal::invalid("no offer stands"))?;
                offer.seats.push(*seat);
            }
            Change::Declined { .. } => self.offer = None,
            Change::TookBack { plies } => self.take_back_to(*plies, at)?,
            Change::Redid => self.redo(at)?,
            Change::Ended { winner, reason } => self.end(*winner, reason, at)?,
            Change::Withdrew => self.is_withdrawn = true,
            Change::AskedRematch { seat } => self.note_rematch(*seat),
            Change::Entered { seat, squares } => self.enter(*seat, squares.clone(), at)?,
            Change::Left { seat } => self.seat(*seat, &Holder::Engine(STAND_IN), at)?,
            Change::Placed { seat, squares } => {
                self.act_at_table(*seat, &TableAction::Place(squares.clone()), at)?;
            }
            Change::Joined { seat } => self.act_at_table(*seat, &TableAction::Join, at)?,
            Change::Removed { seat } => self.act_at_table(*seat, &TableAction::Remove, at)?,
        }
        if let Some(offer) = standing.filter(|_| self.offer.is_none()) {
            self.answer = Some(Answer::to(offer, &event.change));
        }
        self.latest = at;
        self.version += 1;
        Ok(())
    }

    fn seat(&mut self, seat: Player, holder: &Holder, at: Moment) -> Result<(), Refusal> {
        let no_seat = || Refusal::Invalid(format!("there is no seat {}", seat.number()));
        let place = self.seats.0.get_mut(seat.index()).ok_or_else(no_seat)?;
        if std::mem::replace(place, holder.clone()) == Holder::Open {
            self.turn_began = at;
        } else {
            self.offer = None;
        }
        tags::write_seats(&mut self.record, &self.seats);
        Ok(())
    }

    fn make_move(&mut self, mv: Move, at: Moment) -> Result<(), Refusal> {
        let mover = self.game.position().turn();
        if self.is_table() {
            return self.act_at_table(mover, &TableAction::Move(mv), at);
        }
        let mut step = Step::of(self.game.position(), mv);
        let used = self.time_used(at);
        self.game.replay(mv).map_err(Refusal::invalid)?;
        step.remaining = self.clocks.charge(mover, used);
        // An offer of a draw goes with its maker's own move, and the reply refuses it.
        let offer = self.offer.take();
        self.answer.take_if(|answer| answer.offer.seats[0] == mover);
        self.undone = None;
        self.begin_turn(at);
        let is_movers_draw = |it: &Offer| it.proposal == Proposal::Draw && it.seats[0] == mover;
        self.offer = offer.filter(|offer| is_movers_draw(offer) && self.outcome().is_none());
        if let Some(remaining) = step.remaining {
            self.record.set_comment(self.history.len(), tags::clock_comment(remaining));
        }
        self.history.push(step);
        Ok(())
    }

    fn take_back_to(&mut self, plies: usize, at: Moment) -> Result<(), Refusal> {
        if self.is_table() || plies > self.history.len() {
            return Err(Refusal::Invalid(format!("the game cannot go back to ply {plies}")));
        }
        let undone = self.undone.get_or_insert_with(|| Undone {
            record: self.record.clone(),
            history: self.history.clone(),
            stops: Vec::new(),
        });
        undone.stops.push((self.history.len(), self.game.verdict()));
        self.game.rewind(plies);
        self.history.truncate(plies);
        self.clocks.follow(&self.history);
        self.begin_turn(at);
        Ok(())
    }

    fn redo(&mut self, at: Moment) -> Result<(), Refusal> {
        let nothing = || Refusal::invalid("nothing has been taken back");
        let mut undone = self.undone.take().ok_or_else(nothing)?;
        let (plies, verdict) = undone.stops.pop().ok_or_else(nothing)?;
        for mv in undone.record.main_line().moves().take(plies).skip(self.history.len()) {
            self.game.replay(mv).map_err(Refusal::invalid)?;
        }
        if let Some(verdict) = verdict {
            self.game.declare(verdict);
        }
        self.history = undone.history[..plies].to_vec();
        self.clocks.follow(&self.history);
        self.record = undone.record.clone();
        tags::write_seats(&mut self.record, &self.seats);
        self.undone = (!undone.stops.is_empty()).then_some(undone);
        self.begin_turn(at);
        Ok(())
    }

    fn end(&mut self, winner: Option<Player>, reason: &str, at: Moment) -> Result<(), Refusal> {
        self.check_winner(winner)?;
        let no_reason = || Refusal::Invalid(format!("`{}` is no reason", excerpt(reason)));
        let reason = Reason::from_id(reason).ok_or_else(no_reason)?;
        let used = self.time_used(at);
        self.game.declare(winner.map_or(Outcome::draw(reason), |it| Outcome::win(it, reason)));
        self.undone = None;
        self.begin_turn(at);
        self.stopped_after = used;
        Ok(())
    }

    /// How long the mover's clock has run in this turn.
    fn time_used(&self, at: Moment) -> Duration {
        self.running_clock().map_or(Duration::ZERO, |_| at.since(self.turn_began))
    }

    /// Brings the record up to the game, and starts the mover's clock.
    fn begin_turn(&mut self, at: Moment) {
        self.turn_began = at;
        self.stopped_after = Duration::ZERO;
        self.offer = None;
        self.rematch = None;
        self.has_rolled = false;
        self.record.follow_from(self.history.len(), &self.game);
        self.note_roll();
    }
}

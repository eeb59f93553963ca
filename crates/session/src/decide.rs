//! Who may do what, and what comes of it.

use oddboard_game::{Game, IllegalMove, Move, Notation, Outcome, Player, Reason};
use oddboard_referee::TableAction;
use oddboard_search::Report;

use crate::table::first_player_only;
use crate::{
    Action, Change, Decision, Event, Holder, Moment, Offer, Participant, Proposal, Refusal,
    Resigning, Ruling, Session, Waiting, tags,
};

/// An engine takes a draw when its chance of winning is below the first of these, or below the second
/// once the game has had [`OPENING_PLIES`].
const DRAWISH: [f64; 2] = [0.42, 0.53];
const OPENING_PLIES: usize = 40;

impl Session {
    /// What comes of an action by `participant` at the time `now`. Nothing changes until the decision
    /// is [applied](Self::apply), so the host can store its event first.
    ///
    /// If a flag has fallen by then, the decision is that end and not the action.
    pub fn decide(
        &self,
        participant: &Participant,
        action: Action,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        let change = if let Action::Sit { seat, name } = action {
            if self.is_withdrawn {
                return Err(withdrawn());
            }
            self.sit(seat, self.seats.distinct(Holder::person(&name, participant)?), now)?
        } else {
            let seat = self.acting_seat(participant)?;
            if let Some(end) = self.forced_end(now) {
                return Ok(end);
            }
            match action {
                Action::Move(mv) => return self.play(seat, now, || Ok(mv)),
                Action::Type(text) => {
                    let read = || self.game.read_move(&text).map_err(Refusal::invalid);
                    return self.play(seat, now, read);
                }
                _ if self.is_table() => self.decide_at_table(seat, action, now)?,
                _ => self.decide_in_seat(seat, action)?,
            }
        };
        if self.is_out_of_events() {
            return Err(Refusal::conflict("the game has had all the actions that it may"));
        }
        Ok(self.grant(change, now))
    }

    /// What comes of a ruling by the host, as [`decide`](Self::decide) tells of an action.
    pub fn rule(&self, ruling: Ruling, now: Moment) -> Result<Decision, Refusal> {
        if let Some(end) = self.forced_end(now) {
            return Ok(end);
        }
        let change = match ruling {
            Ruling::Engine(report) => return self.follow_engine(&report, now),
            Ruling::Roll(text) => {
                self.check_running()?;
                let face = self.game.read_roll(&text).map_err(Refusal::invalid)?;
                Change::Rolled { face: face.name.to_owned() }
            }
            Ruling::Seat(seat, holder) if !self.is_table() && self.seats.holder(seat).is_some() => {
                Change::Seated { seat, holder }
            }
            Ruling::Seat(..) => return Err(Refusal::invalid("that seat cannot change hands")),
            Ruling::Verdict(outcome) => {
                self.check_running()?;
                self.check_winner(outcome.winner)?;
                outcome.into()
            }
            Ruling::Forfeit(seat) => self.loss(seat, Reason::Forfeit)?,
        };
        Ok(self.grant(change, now))
    }

    /// The host's clock may be set back; the time of the events never is.
    pub(crate) fn grant(&self, change: Change, now: Moment) -> Decision {
        let event = Event::new(now.max(self.latest), change);
        Decision { event, mv: None, version: self.version }
    }

    pub(crate) fn grant_move(&self, mv: Move, now: Moment) -> Decision {
        let text = self.game.position().long_move(mv);
        Decision { mv: Some(mv), ..self.grant(Change::Moved { text }, now) }
    }

    fn acting_seat(&self, participant: &Participant) -> Result<Player, Refusal> {
        let held = self.seats.held_by(participant);
        let to_move = self.turn().filter(|turn| held.contains(turn));
        let seat = to_move.or(held.first().copied());
        seat.ok_or_else(|| Refusal::forbidden("you hold no seat in this game"))
    }

    pub(crate) fn check_running(&self) -> Result<(), Refusal> {
        match self.outcome() {
            Some(_) => Err(Refusal::conflict("the game is over")),
            None => Ok(()),
        }
    }

    pub(crate) fn check_winner(&self, winner: Option<Player>) -> Result<(), Refusal> {
        match winner {
            Some(seat) if seat.index() >= self.game.position().players() => {
                Err(Refusal::Invalid(format!("there is no player {}", seat.number())))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn sit(
        &self,
        seat: Option<Player>,
        holder: Holder,
        now: Moment,
    ) -> Result<Change, Refusal> {
        if self.is_table() {
            let seat = Player::new(self.seats.0.len());
            self.check_at_table(seat, &TableAction::Sit(holder.name()), now)?;
            return Ok(Change::Seated { seat, holder });
        }
        let seat = seat.or(self.seats.first_open());
        let seat = seat.ok_or_else(|| Refusal::conflict("every seat is taken"))?;
        if self.seats.holder(seat) != Some(&Holder::Open) {
            return Err(Refusal::conflict("that seat is not open"));
        }
        Ok(Change::Seated { seat, holder })
    }

    fn play(
        &self,
        seat: Player,
        now: Moment,
        read: impl FnOnce() -> Result<Move, Refusal>,
    ) -> Result<Decision, Refusal> {
        self.check_running()?;
        if self.seats.first_open().is_some() {
            return Err(Refusal::conflict("the game begins when every seat is taken"));
        }
        if self.turn() != Some(seat) {
            return Err(Refusal::forbidden("it is not your turn"));
        }
        if self.awaits_roll() {
            return Err(Refusal::conflict("the die has yet to be rolled"));
        }
        let mv = read()?;
        if !self.game.allows(mv) {
            return Err(Refusal::invalid(IllegalMove));
        }
        self.check_at_table(seat, &TableAction::Move(mv), now)?;
        Ok(self.grant_move(mv, now))
    }

    fn follow_engine(&self, report: &Report, now: Moment) -> Result<Decision, Refusal> {
        let Waiting::Engine { seat, .. } = self.waiting() else {
            return Err(Refusal::conflict("no engine is to act"));
        };
        if self.engine_to_answer().is_none() {
            let best = report.best().ok_or_else(|| Refusal::invalid("the engine found no move"));
            return self.play(seat, now, || best);
        }
        let movers_chance = report.score.win_chance();
        let chance = if self.turn() == Some(seat) { movers_chance } else { 1.0 - movers_chance };
        let agrees = chance < DRAWISH[usize::from(self.history.len() >= OPENING_PLIES)];
        Ok(self
            .grant(if agrees { Proposal::Draw.effect() } else { Change::Declined { seat } }, now))
    }

    fn decide_in_seat(&self, seat: Player, action: Action) -> Result<Change, Refusal> {
        match action {
            Action::TakeBack => self.back_to(seat, self.last_own_ply(seat)?),
            Action::BackTo(plies) => self.back_to(seat, plies),
            Action::Withdraw if self.seats.first_open().is_some() => self.withdraw(),
            Action::Withdraw => Err(Refusal::conflict("every seat is taken")),
            Action::Rematch => self.ask_rematch(seat),
            Action::Redo if self.seats.is_solo() && self.undone.is_some() => Ok(Change::Redid),
            Action::Redo => Err(Refusal::conflict("there is no move to play again")),
            Action::Reopen if self.seats.is_solo() && self.is_reopenable() => {
                Ok(Change::TookBack { plies: self.history.len() })
            }
            Action::Reopen => Err(Refusal::conflict("there is no result to withdraw")),
            Action::OfferDraw => self.offer_draw(seat),
            Action::Accept(id) => self.accept(seat, self.offer_named(id)?),
            Action::Decline(id) => self.offer_named(id).map(|_| Change::Declined { seat }),
            Action::Resign => self.resign(seat),
            Action::AddEngine(_) => Err(first_player_only("adds engines")),
            _ => Err(Refusal::invalid("that is done only at a table")),
        }
    }

    fn is_reopenable(&self) -> bool {
        self.game.verdict().is_some_and(|verdict| verdict.reason != Reason::Length)
    }

    pub(crate) fn withdraw(&self) -> Result<Change, Refusal> {
        if self.is_withdrawn { Err(withdrawn()) } else { Ok(Change::Withdrew) }
    }

    fn last_own_ply(&self, seat: Player) -> Result<usize, Refusal> {
        let asker = self.seats.participant(seat);
        let last_own = self.history.iter().rposition(|it| self.seats.participant(it.seat) == asker);
        last_own.ok_or_else(|| Refusal::conflict("you have no move to take back"))
    }

    fn back_to(&self, seat: Player, plies: usize) -> Result<Change, Refusal> {
        if !self.seats.is_solo() {
            self.check_running()?;
        }
        if plies >= self.history.len() {
            return Err(Refusal::conflict("no move has been played since then"));
        }
        self.propose(seat, Proposal::BackTo(plies))
    }

    fn offer_draw(&self, seat: Player) -> Result<Change, Refusal> {
        self.check_running()?;
        if self.seats.0.len() != 2 || self.game.position().repetition_outcome().is_none() {
            return Err(Refusal::invalid("this game has no draw by agreement"));
        }
        if self.seats.first_open().is_some() {
            return Err(Refusal::conflict("the game begins when every seat is taken"));
        }
        match &self.offer {
            Some(offer) if offer.proposal == Proposal::Draw => self.accept(seat, offer),
            _ if self.last_draw_offer == Some((seat, self.history.len())) => {
                Err(Refusal::conflict("you have offered a draw in this position already"))
            }
            _ => self.propose(seat, Proposal::Draw),
        }
    }

    fn propose(&self, seat: Player, proposal: Proposal) -> Result<Change, Refusal> {
        match &self.offer {
            Some(offer) if self.wants(seat, offer) => Err(asked_already()),
            Some(_) => Err(Refusal::conflict("another offer waits for your answer")),
            None if self.all_agree(proposal, &[seat]) => Ok(proposal.effect()),
            None => Ok(Change::Offered { seat, proposal }),
        }
    }

    fn offer_named(&self, id: u32) -> Result<&Offer, Refusal> {
        let offer = self.offer.as_ref().filter(|offer| offer.id == id);
        offer.ok_or_else(|| Refusal::conflict("that offer no longer stands"))
    }

    fn accept(&self, seat: Player, offer: &Offer) -> Result<Change, Refusal> {
        if self.wants(seat, offer) {
            Err(asked_already())
        } else if self.all_agree(offer.proposal, &[&offer.seats[..], &[seat]].concat()) {
            Ok(offer.proposal.effect())
        } else {
            Ok(Change::Accepted { seat })
        }
    }

    /// Whether the holder of `seat` has made `offer`, or agreed to it.
    fn wants(&self, seat: Player, offer: &Offer) -> bool {
        offer.seats.iter().any(|&it| self.seats.participant(it) == self.seats.participant(seat))
    }

    /// Engines allow any takeback, but have their own mind on a draw.
    fn all_agree(&self, proposal: Proposal, willing: &[Player]) -> bool {
        self.seats.0.iter().all(|holder| match holder.participant() {
            None => proposal != Proposal::Draw,
            person => willing.iter().any(|&seat| self.seats.participant(seat) == person),
        })
    }

    fn resign(&self, seat: Player) -> Result<Change, Refusal> {
        self.check_running()?;
        match self.policy.resigning {
            _ if self.seats.0.len() == 2 => self.loss(seat, Reason::Resignation),
            Resigning::RivalWins => self.loss(seat, Reason::Resignation),
            Resigning::EngineTakesOver => {
                let holder = Holder::Engine(tags::usual_level(&self.record));
                Ok(Change::Seated { seat, holder })
            }
            Resigning::Refused => Err(Refusal::invalid("only a game of two can be resigned")),
        }
    }

    fn loss(&self, seat: Player, reason: Reason) -> Result<Change, Refusal> {
        self.check_running()?;
        let winner = self.seats.rival(seat).ok_or_else(|| Refusal::invalid("nobody else plays"))?;
        Ok(Outcome::win(winner, reason).into())
    }
}

fn withdrawn() -> Refusal {
    Refusal::conflict("the invitation has been withdrawn")
}

pub(crate) fn asked_already() -> Refusal {
    Refusal::conflict("you have asked already")
}

//! Whose turn it is, and what happens when nobody acts: the one turn order of every host.

use std::time::Duration;

use oddboard_game::{Game, Outcome, Player, Reason, scramble};
use oddboard_search::{Level, Request};

use crate::table::HeldTable;
use crate::{Decision, Holder, Moment, Proposal, Session};

/// The search by which an engine judges the offer of a draw.
const DRAW_JUDGE: Level = Level::Expert;

/// What a session needs next.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Waiting {
    /// People: a seat is open, or no person is on a table's turn list.
    Company,
    /// A move by the person in this seat.
    Person(Player),
    /// A search, whose report goes to [`Ruling::Engine`](crate::Ruling::Engine).
    #[non_exhaustive]
    Engine {
        /// The engine's seat.
        seat: Player,
        /// Its level, seed and time. The host may add limits of its own.
        request: Request,
    },
    /// The roll of a real die for this seat, which goes to [`Ruling::Roll`](crate::Ruling::Roll).
    Roll(Player),
    /// Nobody: [`due`](Session::due) has the next event, such as a move that is left to chance.
    Due,
    /// Nothing: the game has ended, or nobody can move.
    Over,
}

impl Session {
    /// What the session needs next. Whatever that is, a flag falls at the [deadline](Self::deadline).
    pub fn waiting(&self) -> Waiting {
        if self.outcome().is_some() {
            return Waiting::Over;
        }
        if self.is_full() {
            return Waiting::Due;
        }
        let Some(seat) = self.turn().filter(|_| self.has_company()) else {
            return Waiting::Company;
        };
        if self.game.position().count_moves() == 0 {
            return Waiting::Over;
        }
        if let Some(engine) = self.engine_to_answer() {
            return Waiting::Engine { seat: engine, request: Request::at(DRAW_JUDGE) };
        }
        match self.seats.holder(seat) {
            None => Waiting::Due,
            Some(_) if self.awaits_roll() => Waiting::Roll(seat),
            Some(Holder::Engine(level)) => {
                Waiting::Engine { seat, request: self.request(seat, *level) }
            }
            Some(_) => Waiting::Person(seat),
        }
    }

    /// The last moment at which the move is in time, if a clock is running.
    pub fn deadline(&self) -> Option<Moment> {
        let allowance = self.clocks.allowance(self.running_clock()?)?;
        Some(self.turn_began + allowance + Duration::from_millis(self.policy.margin_ms))
    }

    /// How long `seat` has for its move at the time `now`, if it has a limit.
    pub fn time_to_move(&self, seat: Player, now: Moment) -> Option<Duration> {
        let allowance = self.clocks.allowance(seat)?;
        let has_flagged = self.outcome().is_some_and(|outcome| outcome.reason == Reason::Time);
        if self.game.position().turn() != seat {
            Some(allowance)
        } else if has_flagged {
            Some(Duration::ZERO)
        } else if self.running_clock() == Some(seat) {
            Some(allowance.saturating_sub(now.since(self.turn_began)))
        } else {
            Some(allowance.saturating_sub(self.stopped_after))
        }
    }

    /// What happens at the time `now` with nobody acting: a flag falls, the game reaches its
    /// greatest length, or chance makes its move.
    pub fn due(&self, now: Moment) -> Option<Decision> {
        if let Some(end) = self.forced_end(now) {
            return Some(end);
        }
        let mv = self.game.chance_move().filter(|_| matches!(self.waiting(), Waiting::Due))?;
        Some(self.grant_move(mv, now))
    }

    /// The end that comes before any action at the time `now`.
    pub(crate) fn forced_end(&self, now: Moment) -> Option<Decision> {
        // On an empty clock even a move in the same millisecond is late.
        let is_late = |&deadline: &Moment| now > deadline || deadline == self.turn_began;
        if let Some(deadline) = self.deadline().filter(is_late) {
            let position = self.game.position();
            let winner = self.seats.rival(position.turn()).filter(|&it| position.can_win(it));
            let outcome = match winner {
                Some(winner) => Outcome::win(winner, Reason::Time),
                None => Outcome::draw(Reason::Time),
            };
            return Some(self.grant(outcome.into(), deadline));
        }
        let is_too_long = self.is_full() && self.outcome().is_none();
        is_too_long.then(|| self.grant(Outcome::draw(Reason::Length).into(), now))
    }

    /// Whether the game may have no more events, or no more plies.
    fn is_full(&self) -> bool {
        self.is_out_of_events() || self.history.len() >= self.most_plies
    }

    pub(crate) fn is_out_of_events(&self) -> bool {
        self.policy.most_events.is_some_and(|most| self.version >= most)
    }

    /// The seat whose time is running.
    pub(crate) fn running_clock(&self) -> Option<Player> {
        let seat = self.turn().filter(|_| self.has_company())?;
        self.clocks.allowance(seat)?;
        let is_free = self.policy.free_first_move && self.history.iter().all(|it| it.seat != seat);
        (!is_free).then_some(seat)
    }

    /// Engines at a table do not play on among themselves.
    fn has_company(&self) -> bool {
        let Some(HeldTable(table)) = &self.table else { return self.seats.first_open().is_none() };
        table.turn_list().into_iter().any(|seat| self.seats.participant(seat).is_some())
    }

    pub(crate) fn awaits_roll(&self) -> bool {
        self.policy.real_die && !self.has_rolled && self.game.faces().len() > 1
    }

    /// The engine that has been offered a draw.
    pub(crate) fn engine_to_answer(&self) -> Option<Player> {
        let offer = self.offer.as_ref().filter(|offer| offer.proposal == Proposal::Draw)?;
        let rival = self.seats.rival(offer.seats[0])?;
        self.seats.holder(rival)?.level().map(|_| rival)
    }

    fn request(&self, seat: Player, level: Level) -> Request {
        let mut request = Request::at(level);
        request.seed = scramble(self.game.seed().wrapping_add(self.history.len() as u64));
        request.clock = self.clocks.time_left(seat);
        // A move that took all of its limit would arrive after it.
        request.time = self.clocks.timing(seat).per_move.map(|limit| limit / 2);
        request
    }
}

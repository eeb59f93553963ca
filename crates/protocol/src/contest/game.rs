//! One game of a match.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use oddboard_game::{Game, Outcome, Player, Reason};
use oddboard_referee::{Referee, TimeControl};
use oddboard_search::TimeLeft;

use super::players::{Contestant, Reply, Stop, Terms, Turn};
use super::{Adjudication, Fault, FaultKind, Finished};
use crate::settings::centipawns;

/// An engine that sees itself no further ahead than this loses nothing by a draw.
const DRAWISH: i32 = 100;

/// The engine in a seat. The second game of each pair has them the other way round.
pub(super) fn engine_in(seat: Player, game_index: usize) -> usize {
    (seat.index() + game_index) % 2
}

/// A move that an engine made.
#[derive(Clone, Debug)]
pub(super) struct Note {
    pub(super) engine: usize,
    pub(super) reply: Reply,
    /// Whether it overran the clock, within the margin.
    pub(super) is_late: bool,
}

/// What all games of a match share.
pub(super) struct Conditions {
    pub(super) terms: [Terms; 2],
    pub(super) names: [String; 2],
    pub(super) adjudication: Adjudication,
    pub(super) margin: Duration,
    pub(super) is_called_off: AtomicBool,
}

/// A game being played.
pub(super) struct Table<'a> {
    conditions: &'a Conditions,
    index: usize,
    game: Referee,
    /// By seat.
    clocks: Vec<Option<TimeLeft>>,
    notes: Vec<Note>,
    /// For the first player, as [`Adjudication`] wants them.
    scores: Vec<Option<i32>>,
    fault: Option<(usize, Fault)>,
}

impl<'a> Table<'a> {
    pub(super) fn new(conditions: &'a Conditions, index: usize, game: Referee) -> Self {
        let clock = |seat| {
            let control = conditions.terms[engine_in(Player::new(seat), index)].limits.clock;
            control.map(|TimeControl { base, increment, .. }| TimeLeft::new(base, increment))
        };
        let clocks = (0..game.position().players()).map(clock).collect();
        Self { conditions, index, game, clocks, notes: Vec::new(), scores: Vec::new(), fault: None }
    }

    /// Plays the game to its end. `None` if the match is called off first.
    pub(super) fn play(mut self, engines: &mut [Box<dyn Contestant>; 2]) -> Option<Finished> {
        for seat in [0, 1].map(Player::new) {
            if self.fault.is_none()
                && let Err(fault) = engines[engine_in(seat, self.index)].begin(&self.game)
            {
                self.give_up(seat, Stop::Fault(fault));
            }
        }
        let outcome = loop {
            let verdict = || self.conditions.adjudication.verdict(&self.scores);
            if let Some(outcome) = self.game.outcome().or_else(verdict) {
                break outcome;
            }
            if self.conditions.is_called_off.load(Relaxed) {
                return None;
            }
            let seat = self.game.position().turn();
            if let Err(stop) = self.take_turn(seat, &mut *engines[engine_in(seat, self.index)]) {
                self.give_up(seat, stop);
            }
        };
        engines.iter_mut().for_each(|engine| engine.end(outcome));
        if outcome.reason == Reason::Adjudication {
            self.game.declare(outcome);
        }
        let Self { conditions, index, game, notes, fault, .. } = self;
        let clocks = conditions.terms.each_ref().map(|terms| terms.limits.clock);
        Some(Finished {
            index,
            game,
            outcome,
            names: conditions.names.clone(),
            clocks,
            notes,
            fault,
        })
    }

    fn take_turn(&mut self, seat: Player, contestant: &mut dyn Contestant) -> Result<(), Stop> {
        let engine = engine_in(seat, self.index);
        let clock = self.clocks[seat.index()];
        let times = [clock.map(|it| it.remaining), self.conditions.terms[engine].limits.time];
        let allowed = times.into_iter().flatten().min();
        let allowed = allowed.map(|time| time.saturating_add(self.conditions.margin));
        let turn = Turn { clock, other_clock: self.clocks[self.rival(seat).index()], allowed };
        let reply = contestant.think(&self.game, &turn)?;
        if allowed.is_some_and(|allowed| reply.time > allowed) {
            return Err(turn.overrun().into());
        }
        let refused = |_| Fault::new(FaultKind::IllegalMove, "chose a move that is not allowed");
        self.game.play(reply.mv).map_err(refused)?;
        if let Some(clock) = &mut self.clocks[seat.index()] {
            clock.remaining = clock.remaining.saturating_sub(reply.time) + clock.increment;
        }
        let sign = if seat.index() == 0 { 1 } else { -1 };
        let score = reply.thought.score.filter(|_| self.clocks.len() == 2);
        self.scores.push(score.map(|score| centipawns(score).saturating_mul(sign)));
        let is_late = clock.is_some_and(|clock| reply.time > clock.remaining);
        self.notes.push(Note { engine, reply, is_late });
        Ok(())
    }

    /// A seat of the other engine.
    fn rival(&self, seat: Player) -> Player {
        Player::new(1 - seat.index() % 2)
    }

    /// Ends the game because the engine in `seat` has made no move.
    fn give_up(&mut self, seat: Player, stop: Stop) {
        let loss = |reason| Outcome::win(self.rival(seat), reason);
        let (outcome, fault) = match stop {
            Stop::Resigns => (loss(Reason::Resignation), None),
            // Engines differ on what is dead material. That should not hand anyone a win.
            Stop::ClaimsDraw(fault) if self.last_mover_expects_no_win() => {
                (Outcome::draw(Reason::Adjudication), Some(fault))
            }
            Stop::Fault(fault) if fault.kind == FaultKind::Flag => {
                (loss(Reason::Time), Some(fault))
            }
            Stop::Fault(fault) | Stop::ClaimsDraw(fault) => (loss(Reason::Forfeit), Some(fault)),
        };
        self.fault = fault.map(|fault| (engine_in(seat, self.index), fault));
        self.game.declare(outcome);
    }

    fn last_mover_expects_no_win(&self) -> bool {
        let score = self.notes.last().and_then(|note| note.reply.thought.score);
        score.is_some_and(|score| centipawns(score) <= DRAWISH)
    }
}

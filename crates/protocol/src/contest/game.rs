//! One game of a match.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use oddboard_game::{Game, Outcome, Player, Reason};
use oddboard_referee::Referee;
use oddboard_session::{
    Action, Decision, Holder, Moment, Participant, Resigning, Ruling, Session, Setup, Timing,
    Waiting,
};

use super::finished::{Note, engine_in};
use super::players::{Contestant, Stop, Terms, Turn};
use super::{Adjudication, Fault, FaultKind, Finished};
use crate::settings::centipawns;

/// An engine that sees itself no further ahead than this loses nothing by a draw.
const DRAWISH: i32 = 100;

pub(super) type Engines = [Box<dyn Contestant>; 2];

/// What all games of a match share.
pub(super) struct Conditions {
    pub(super) terms: [Terms; 2],
    pub(super) names: [String; 2],
    pub(super) adjudication: Adjudication,
    pub(super) margin: Duration,
    pub(super) is_called_off: AtomicBool,
}

/// A game being played.
pub(super) struct Encounter<'a> {
    conditions: &'a Conditions,
    index: usize,
    session: Session,
    /// The time since 1970, which moves on only while an engine thinks.
    now: Duration,
    notes: Vec<Note>,
    /// For the first player, as [`Adjudication`] wants them.
    scores: Vec<Option<i32>>,
    fault: Option<(usize, Fault)>,
}

fn participant(engine: usize) -> Participant {
    Participant::new(engine.to_string())
}

impl<'a> Encounter<'a> {
    pub(super) fn new(conditions: &'a Conditions, index: usize, opening: &Referee) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let mut setup = Setup::new(opening, Vec::new(), now.into());
        for seat in (0..opening.position().seats()).map(Player::new) {
            let engine = engine_in(seat, index);
            let limits = conditions.terms[engine].limits;
            setup.seats.push(Holder::named(&conditions.names[engine], &participant(engine)));
            setup.timings.push(Timing::new(limits.clock, limits.time));
        }
        setup.policy.margin_ms = Moment::from(conditions.margin).millis();
        setup.policy.resigning = Resigning::RivalWins;
        let session =
            Session::new(setup).expect("a match has two seats or more, and all are taken");
        Self { conditions, index, session, now, notes: Vec::new(), scores: Vec::new(), fault: None }
    }

    /// Plays the game to its end, which an engine that is `unready` loses at once. `None` if the
    /// match is called off first.
    pub(super) fn play(
        mut self,
        engines: &mut Engines,
        unready: Option<(usize, Fault)>,
    ) -> Option<Finished> {
        if let Some((engine, fault)) = unready {
            let decision = self.give_up(Player::new((engine + self.index) % 2), fault.into());
            self.session.apply(decision);
        }
        while self.session.outcome().is_none() {
            if self.conditions.is_called_off.load(Relaxed) {
                return None;
            }
            let verdict = self.conditions.adjudication.verdict(&self.scores);
            let decision = match (verdict, self.session.waiting()) {
                (None, Waiting::Person(seat)) => {
                    let contestant = &mut *engines[engine_in(seat, self.index)];
                    self.take_turn(seat, contestant).unwrap_or_else(|stop| self.give_up(seat, stop))
                }
                (None, Waiting::Due) => self.session.due(self.now.into())?,
                _ => self
                    .rule(Ruling::Verdict(verdict.unwrap_or(Outcome::draw(Reason::Adjudication)))),
            };
            self.session.apply(decision);
        }
        let outcome = self.session.outcome()?;
        engines.iter_mut().for_each(|engine| engine.end(outcome));
        let Self { conditions, index, session, notes, fault, .. } = self;
        Some(Finished { index, session, outcome, names: conditions.names.clone(), notes, fault })
    }

    fn take_turn(
        &mut self,
        seat: Player,
        contestant: &mut dyn Contestant,
    ) -> Result<Decision, Stop> {
        let engine = engine_in(seat, self.index);
        let turn = Turn {
            clock: self.session.time_left(seat),
            other_clock: self.session.time_left(Player::new(1 - seat.index() % 2)),
            allowed: self.session.deadline().map(|deadline| deadline.since(self.now.into())),
        };
        let reply = contestant.think(self.session.game(), &turn)?;
        self.now += reply.time;
        let decided =
            self.session.decide(&participant(engine), Action::Move(reply.mv), self.now.into());
        let refused = |_| Fault::new(FaultKind::IllegalMove, "chose a move that is not allowed");
        let decision = decided.map_err(refused)?;
        if decision.mv().is_none() {
            return Err(turn.overrun().into());
        }
        let sign = if seat.index() == 0 { 1 } else { -1 };
        let score = reply.thought.score.filter(|_| self.session.seats().len() == 2);
        self.scores.push(score.map(|score| centipawns(score).saturating_mul(sign)));
        let is_late = turn.clock.is_some_and(|clock| reply.time > clock.remaining);
        self.notes.push(Note { ply: self.session.history().len(), engine, reply, is_late });
        Ok(decision)
    }

    /// The end of a game in which the engine in `seat` has made no move.
    fn give_up(&mut self, seat: Player, stop: Stop) -> Decision {
        let engine = engine_in(seat, self.index);
        let (decision, fault) = match stop {
            Stop::Resigns => {
                let resigned =
                    self.session.decide(&participant(engine), Action::Resign, self.now.into());
                return resigned.expect("any seat may resign a game that goes on");
            }
            // Engines differ on what is dead material. That should not hand anyone a win.
            Stop::ClaimsDraw(fault) if self.last_mover_expects_no_win() => {
                (self.rule(Ruling::Verdict(Outcome::draw(Reason::Adjudication))), fault)
            }
            Stop::Fault(fault) | Stop::ClaimsDraw(fault) => {
                // Any ruling past the deadline is the fall of the flag.
                if let Some(deadline) =
                    self.session.deadline().filter(|_| fault.kind == FaultKind::Flag)
                {
                    self.now = Duration::from_millis(deadline.millis() + 1);
                }
                (self.rule(Ruling::Forfeit(seat)), fault)
            }
        };
        self.fault = Some((engine, fault));
        decision
    }

    fn rule(&self, ruling: Ruling) -> Decision {
        self.session.rule(ruling, self.now.into()).expect("the game goes on, and has two seats")
    }

    fn last_mover_expects_no_win(&self) -> bool {
        let score = self.notes.last().and_then(|note| note.reply.thought.score);
        score.is_some_and(|score| centipawns(score) <= DRAWISH)
    }
}

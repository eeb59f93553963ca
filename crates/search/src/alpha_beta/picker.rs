//! Staged generation: the likeliest moves first, and later ones only if they are needed.

use std::ops::Deref;

use oddboard_game::{Duel, Evaluator, Move, MoveFacts};
use smallvec::SmallVec;

use super::history::{Context, Marked};
use super::ranking::{Ranking, Span};
use super::worker::Worker;
use crate::tablebase::Tablebase;
use crate::tuning::{HISTORY_LIMIT, ONE, VICTIM_RANK};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hash,
    GenerateNoisy,
    GoodNoisy,
    Killer,
    GenerateQuiet,
    Quiet,
    BadNoisy,
}

/// The quiet moves that are still wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quiets {
    None,
    Checks,
    All,
}

pub(super) struct Picker {
    stage: Stage,
    hash: Move,
    killer: Move,
    quiets: Quiets,
    defers_losing: bool,
    span: Span,
    /// Captures that lose by static exchange evaluation, best first, and how many of them were given out.
    losing: SmallVec<[Move; 32]>,
    losing_given: usize,
}

impl Picker {
    /// Gives every legal move. `hash` and `killer` need not be legal. The ranking is free from `start` on.
    #[inline(always)]
    pub(super) fn new(hash: Move, killer: Move, start: usize) -> Self {
        let span = Span::empty(start);
        let losing = SmallVec::new();
        Self {
            stage: Stage::Hash,
            hash,
            killer,
            quiets: Quiets::All,
            defers_losing: true,
            span,
            losing,
            losing_given: 0,
        }
    }

    /// Where the ranking is free for a child.
    #[inline]
    pub(super) fn end(&self) -> usize {
        self.span.end()
    }

    /// From now on gives no quiet move.
    #[inline]
    pub(super) fn skip_quiets(&mut self) {
        self.quiets = Quiets::None;
    }

    /// Unless they are generated already, gives no quiet move but checks.
    #[inline]
    pub(super) fn only_checks_of_quiets(&mut self) {
        self.quiets = self.quiets.min(Quiets::Checks);
    }

    /// From now on gives only noisy moves, and leaves it to the caller to judge their exchanges.
    #[inline]
    pub(super) fn only_noisy(&mut self) {
        self.quiets = Quiets::None;
        self.defers_losing = false;
    }

    /// Whether the last move given was a capture that loses material, as all the rest are.
    #[inline]
    pub(super) fn is_losing(&self) -> bool {
        self.stage == Stage::BadNoisy
    }
}

/// Leads to what [`Duel::check_test`] gives.
pub(super) trait CheckTest: Deref<Target: Fn(MoveFacts) -> bool> {}
impl<T: Deref<Target: Fn(MoveFacts) -> bool>> CheckTest for T {}

/// Leads to what [`Duel::threat_test`] gives.
pub(super) trait ThreatTest: Deref<Target: Fn(u8) -> bool + Copy> {}
impl<T: Deref<Target: Fn(u8) -> bool + Copy>> ThreatTest for T {}

/// What moves are ranked by at one node, beside the histories.
///
/// The two tests are made on first use, since many nodes are cut off by a capture and never need them.
pub(super) struct Clues<C, T> {
    pub context: Context,
    pub gives_check: C,
    pub is_threatened: T,
}

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    #[inline(always)]
    pub(super) fn next_move(
        &mut self,
        picker: &mut Picker,
        position: &G,
        clues: &Clues<impl CheckTest, impl ThreatTest>,
    ) -> Option<Move> {
        loop {
            match picker.stage {
                Stage::Hash => {
                    picker.stage = Stage::GenerateNoisy;
                    let hash = picker.hash;
                    if hash != Move::NULL
                        && position.is_legal(hash)
                        && (picker.quiets != Quiets::None || position.facts(hash).is_noisy())
                    {
                        return Some(hash);
                    }
                }
                Stage::GenerateNoisy => {
                    picker.stage = Stage::GoodNoisy;
                    self.rank_noisy_moves(&mut picker.span, position, clues.context);
                }
                Stage::GoodNoisy => match self.ranking.take_best(&mut picker.span) {
                    Some(mv) if mv == picker.hash => {}
                    Some(mv)
                        if picker.defers_losing && !self.is_good(position, clues.context, mv) =>
                    {
                        picker.losing.push(mv);
                    }
                    Some(mv) => return Some(mv),
                    None => picker.stage = Stage::Killer,
                },
                Stage::Killer | Stage::GenerateQuiet | Stage::Quiet
                    if picker.quiets == Quiets::None =>
                {
                    picker.stage = Stage::BadNoisy;
                }
                Stage::Killer if picker.quiets == Quiets::Checks => {
                    picker.stage = Stage::GenerateQuiet;
                    picker.killer = Move::NULL;
                }
                Stage::Killer => {
                    picker.stage = Stage::GenerateQuiet;
                    let killer = picker.killer;
                    if ![Move::NULL, picker.hash].contains(&killer)
                        && position.is_legal(killer)
                        && !position.facts(killer).is_noisy()
                    {
                        return Some(killer);
                    }
                }
                Stage::GenerateQuiet => {
                    picker.stage = Stage::Quiet;
                    self.rank_quiet_moves(picker, position, clues);
                }
                Stage::Quiet => match self.ranking.take_best(&mut picker.span) {
                    Some(mv) if mv == picker.hash || mv == picker.killer => {}
                    Some(mv) => return Some(mv),
                    None => picker.stage = Stage::BadNoisy,
                },
                Stage::BadNoisy => {
                    picker.losing_given += 1;
                    return picker.losing.get(picker.losing_given - 1).copied();
                }
            }
        }
    }

    /// Whether a capture loses little in the exchange, or has done well enough to make up for that.
    #[inline(always)]
    fn is_good(&self, position: &G, context: Context, mv: Move) -> bool {
        let history = self.histories.noisy(context, position.facts(mv));
        let credit = (history * self.tuning.good_capture_history / ONE).max(0);
        position.exchange_gains(mv, -self.tuning.good_capture_see - credit)
    }

    /// It stands apart so that the main search and the quiescence search share one copy.
    #[inline(always)]
    fn rank_noisy_moves(&mut self, span: &mut Span, position: &G, context: Context) {
        let most_gain = (Ranking::MOST_RANK - 2 * HISTORY_LIMIT) / VICTIM_RANK;
        let histories = &*self.histories;
        let weight = self.tuning.capture_history_weight;
        self.ranking.fill::<true>(
            span,
            position,
            false,
            #[inline(always)]
            move |facts| {
                facts.gain.min(most_gain) * VICTIM_RANK
                    + histories.noisy(context, facts) * weight / ONE
            },
        );
    }

    #[inline(always)]
    fn rank_quiet_moves(
        &mut self,
        picker: &mut Picker,
        position: &G,
        clues: &Clues<impl CheckTest, impl ThreatTest>,
    ) {
        let gives_check = &*clues.gives_check;
        let is_threatened = *clues.is_threatened;
        let history = self.histories.quiet_rows(clues.context);
        let check_rank = self.tuning.check_rank;
        self.ranking.fill::<false>(
            &mut picker.span,
            position,
            picker.quiets == Quiets::Checks,
            #[inline(always)]
            move |facts| {
                history.of(Marked::new(facts, &is_threatened))
                    + i32::from(gives_check(facts)) * check_rank
            },
        );
    }
}

//! Staged generation: the likeliest moves first, and later ones only if they are needed.

use oddboard_game::{Duel, Move, MoveFacts};
use smallvec::SmallVec;

use super::history::{Context, Histories};
use super::ranking::{Ranking, Span};
use crate::tuning as t;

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

pub(super) struct Picker {
    stage: Stage,
    hash: Move,
    killer: Move,
    quiets: bool,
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
            quiets: true,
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
        self.quiets = false;
    }

    /// From now on gives only noisy moves, and leaves it to the caller to judge their exchanges.
    #[inline]
    pub(super) fn only_noisy(&mut self) {
        self.quiets = false;
        self.defers_losing = false;
    }

    /// Whether the last move given was a capture that loses material, as all the rest are.
    #[inline]
    pub(super) fn is_losing(&self) -> bool {
        self.stage == Stage::BadNoisy
    }

    #[inline(always)]
    pub(super) fn next<G: Duel>(
        &mut self,
        position: &G,
        ranking: &mut Ranking,
        histories: &Histories,
        context: Context,
        gives_check: &impl Fn(MoveFacts) -> bool,
    ) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Hash => {
                    self.stage = Stage::GenerateNoisy;
                    if self.hash != Move::NULL
                        && position.is_legal(self.hash)
                        && (self.quiets || position.facts(self.hash).is_noisy())
                    {
                        return Some(self.hash);
                    }
                }
                Stage::GenerateNoisy => {
                    self.stage = Stage::GoodNoisy;
                    rank_noisy_moves(position, ranking, &mut self.span, histories, context);
                }
                Stage::GoodNoisy => match ranking.take_best(&mut self.span) {
                    Some(mv) if mv == self.hash => {}
                    Some(mv)
                        if !self.defers_losing
                            || position.exchange_gains(mv, t::GOOD_CAPTURE_SEE) =>
                    {
                        return Some(mv);
                    }
                    Some(mv) => self.losing.push(mv),
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::GenerateQuiet | Stage::Quiet if !self.quiets => {
                    self.stage = Stage::BadNoisy
                }
                Stage::Killer => {
                    self.stage = Stage::GenerateQuiet;
                    let killer = self.killer;
                    if ![Move::NULL, self.hash].contains(&killer)
                        && position.is_legal(killer)
                        && !position.facts(killer).is_noisy()
                    {
                        return Some(killer);
                    }
                }
                Stage::GenerateQuiet => {
                    self.stage = Stage::Quiet;
                    let history = histories.quiet_rows(context);
                    ranking.fill::<false>(
                        &mut self.span,
                        position,
                        #[inline(always)]
                        move |facts| {
                            history.of(facts) + i32::from(gives_check(facts)) * t::CHECK_RANK
                        },
                    );
                }
                Stage::Quiet => match ranking.take_best(&mut self.span) {
                    Some(mv) if mv == self.hash || mv == self.killer => {}
                    Some(mv) => return Some(mv),
                    None => self.stage = Stage::BadNoisy,
                },
                Stage::BadNoisy => {
                    self.losing_given += 1;
                    return self.losing.get(self.losing_given - 1).copied();
                }
            }
        }
    }
}

/// It stands apart so that the main search and the quiescence search share one copy.
#[inline(always)]
fn rank_noisy_moves(
    position: &impl Duel,
    ranking: &mut Ranking,
    span: &mut Span,
    histories: &Histories,
    context: Context,
) {
    let most_gain = (Ranking::MOST_RANK - t::HISTORY_LIMIT) / t::VICTIM_RANK;
    ranking.fill::<true>(
        span,
        position,
        #[inline(always)]
        move |facts| {
            facts.gain.min(most_gain) * t::VICTIM_RANK
                + histories.noisy(context, facts) / t::CAPTURE_HISTORY_DIVISOR
        },
    );
}

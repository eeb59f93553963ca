//! Staged generation: the likeliest moves first, and later ones only if they are needed.

use oddboard_cpu::accelerated;
use oddboard_game::{Duel, Move, MoveFacts, MoveList};
use smallvec::SmallVec;

use super::history::{Context, Histories};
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
    ranked: Ranked,
    /// Captures that lose by static exchange evaluation, best first, and how many of them were given out.
    losing: SmallVec<[Move; 32]>,
    losing_given: usize,
}

impl Picker {
    /// Gives every legal move. `hash` and `killer` need not be legal.
    #[inline]
    pub(super) fn new(hash: Move, killer: Move) -> Self {
        let ranked = Ranked::default();
        let losing = SmallVec::new();
        Self { stage: Stage::Hash, hash, killer, quiets: true, ranked, losing, losing_given: 0 }
    }

    /// From now on gives no quiet move.
    #[inline]
    pub(super) fn skip_quiets(&mut self) {
        self.quiets = false;
    }

    /// Whether the last move given was a capture that loses material, as all the rest are.
    #[inline]
    pub(super) fn is_losing(&self) -> bool {
        self.stage == Stage::BadNoisy
    }

    #[inline]
    pub(super) fn next<G: Duel>(
        &mut self,
        position: &G,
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
                    self.ranked.fill(
                        |moves| position.add_noisy_moves(moves),
                        |mv| {
                            let facts = position.facts(mv);
                            let history = histories.noisy(context, facts);
                            facts.gain.min(Ranked::MOST_GAIN) * t::VICTIM_RANK
                                + history / t::CAPTURE_HISTORY_DIVISOR
                        },
                    );
                }
                Stage::GoodNoisy => match self.ranked.take_best() {
                    Some(mv) if mv == self.hash => {}
                    Some(mv) if position.exchange_gains(mv, t::GOOD_CAPTURE_SEE) => {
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
                    self.ranked.fill(
                        |moves| position.add_quiet_moves(moves),
                        #[inline(always)]
                        |mv| {
                            let facts = position.facts(mv);
                            histories.quiet(context, facts)
                                + i32::from(gives_check(facts)) * t::CHECK_RANK
                        },
                    );
                }
                Stage::Quiet => match self.ranked.take_best() {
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

/// The moves of one stage, given out best first.
#[derive(Default)]
struct Ranked {
    moves: MoveList,
    /// Each move's rank above its index, so that the greatest names the best.
    keys: SmallVec<[i32; 256]>,
}

impl Ranked {
    /// Only a freak rules file has more moves than this tells apart; the rest go unsearched.
    const INDEX_BITS: u32 = 14;
    /// A greater gain would not fit above the index.
    const MOST_GAIN: i32 = 7_000;
    const TAKEN: i32 = i32::MIN;

    #[inline(always)]
    fn fill(&mut self, generate: impl FnOnce(&mut MoveList), rank: impl Fn(Move) -> i32) {
        self.moves.clear();
        generate(&mut self.moves);
        self.moves.truncate(1 << Self::INDEX_BITS);
        // Whole vectors of keys leave no remainder to scan one by one.
        let length = self.moves.len().next_multiple_of(8);
        self.keys.clear();
        self.keys.insert_from_slice(0, &[Self::TAKEN; 256][..length.min(256)]);
        self.keys.resize(length, Self::TAKEN);
        for (index, (key, &mv)) in self.keys.iter_mut().zip(&self.moves).enumerate() {
            *key = rank(mv) << Self::INDEX_BITS | index as i32;
        }
    }

    /// Most nodes cut off early, so this is cheaper than sorting.
    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let keys = self.keys.as_mut_slice();
        let best = accelerated(
            #[inline(always)]
            || {
                let mut best = [Self::TAKEN; 8];
                for chunk in keys.as_chunks::<8>().0 {
                    for lane in 0..8 {
                        best[lane] = best[lane].max(chunk[lane]);
                    }
                }
                best.into_iter().fold(Self::TAKEN, i32::max)
            },
        );
        if best == Self::TAKEN {
            return None;
        }
        let index = best as usize % (1 << Self::INDEX_BITS);
        keys[index] = Self::TAKEN;
        Some(self.moves[index])
    }
}

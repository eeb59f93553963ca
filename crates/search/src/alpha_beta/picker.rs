//! Staged generation: the likeliest moves first, and later ones only if they are needed.

use oddboard_game::{Duel, Move, MoveList};
use smallvec::SmallVec;

use super::history::{Context, Histories};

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
    /// Each move in the low half and its rank in the high half, so that the greatest is the best.
    ranked: SmallVec<[i64; 128]>,
    /// Captures that lose material, best first, and how many of them were given out.
    losing: SmallVec<[Move; 32]>,
    losing_given: usize,
}

impl Picker {
    /// Gives every legal move. `hash` and `killer` need not be legal.
    #[inline]
    pub(super) fn new(hash: Move, killer: Move) -> Self {
        let (ranked, losing) = (SmallVec::new(), SmallVec::new());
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
                    let mut moves = MoveList::new();
                    position.add_noisy_moves(&mut moves);
                    self.rank(&moves, |mv| {
                        let facts = position.facts(mv);
                        facts.gain * 16 + histories.noisy(context, facts) / 2
                    });
                }
                Stage::GoodNoisy => match self.take_best() {
                    Some(mv) if mv == self.hash => {}
                    Some(mv) if position.exchange_gains(mv, -30) => return Some(mv),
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
                    let mut moves = MoveList::new();
                    position.add_quiet_moves(&mut moves);
                    self.rank(
                        &moves,
                        #[inline(always)]
                        |mv| histories.quiet(context, position.facts(mv)),
                    );
                }
                Stage::Quiet => match self.take_best() {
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

    #[inline(always)]
    fn rank(&mut self, moves: &[Move], rank: impl Fn(Move) -> i32) {
        // Pushing one by one would test for room each time.
        self.ranked.clear();
        self.ranked.insert_from_slice(0, &[0; 128][..moves.len().min(128)]);
        self.ranked.resize(moves.len(), 0);
        for (slot, &mv) in self.ranked.iter_mut().zip(moves) {
            *slot = i64::from(rank(mv)) << 32 | i64::from(mv.bits());
        }
    }

    /// Most nodes cut off early, so this is cheaper than sorting.
    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        let mut best = self.ranked.pop()?;
        for other in self.ranked.as_mut_slice() {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some(Move::from_bits(best as u32))
    }
}

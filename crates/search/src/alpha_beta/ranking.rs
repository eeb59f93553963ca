//! The moves that wait to be searched, at every node of the current line.

use oddboard_cpu::accelerated;
use oddboard_game::{Duel, Move, MoveFacts};

/// Only a freak rules file has more moves than this; the rest go unsearched.
const MOST_MOVES: usize = 1 << INDEX_BITS;
const INDEX_BITS: u32 = 14;
/// Keys are compared this many at a time.
const LANES: usize = 8;
const TAKEN: i32 = i32::MIN;

/// One stack for all nodes, so that none has a list of its own to clear or to move.
#[derive(Default)]
pub(super) struct Ranking {
    moves: Vec<Move>,
    /// Each move's rank above its index, so that the greatest names the best.
    keys: Vec<i32>,
}

/// One node's part of a [`Ranking`].
#[derive(Clone, Copy)]
pub(super) struct Span {
    start: usize,
    /// A whole number of lanes.
    length: usize,
    left: usize,
}

impl Span {
    pub(super) const fn empty(start: usize) -> Self {
        Self { start, length: 0, left: 0 }
    }

    /// Where a child's moves may begin.
    pub(super) const fn end(self) -> usize {
        self.start + self.length
    }
}

impl Ranking {
    /// A greater rank would not fit above the index.
    pub(super) const MOST_RANK: i32 = i32::MAX >> INDEX_BITS;

    /// Fills `span` with the noisy moves, or else the quiet ones.
    #[inline(always)]
    pub(super) fn fill<const NOISY: bool>(
        &mut self,
        span: &mut Span,
        position: &impl Duel,
        only_checks: bool,
        rank: impl Fn(MoveFacts) -> i32,
    ) {
        let start = span.start;
        if self.keys.len() < start + MOST_MOVES + LANES {
            self.grow(start);
        }
        let moves = &mut self.moves[start..];
        let keys = &mut self.keys[start..];
        let count = accelerated(
            #[inline(always)]
            move || {
                let moves = &mut moves[..MOST_MOVES];
                let keys = &mut keys[..MOST_MOVES + LANES];
                let mut count = 0;
                position.for_each_move::<NOISY>(
                    only_checks,
                    #[inline(always)]
                    |mv, facts| {
                        let index = count % MOST_MOVES;
                        moves[index] = mv;
                        keys[index] = rank(facts) << INDEX_BITS | index as i32;
                        count += 1;
                    },
                );
                let count = count.min(MOST_MOVES);
                keys[count..][..LANES].fill(TAKEN);
                count
            },
        );
        *span = Span { start, length: count.next_multiple_of(LANES), left: count };
    }

    #[cold]
    fn grow(&mut self, start: usize) {
        let length = 2 * start + MOST_MOVES + 4096;
        self.moves.resize(length, Move::NULL);
        self.keys.resize(length, TAKEN);
    }

    /// Most nodes cut off early, so this is cheaper than sorting.
    #[inline(always)]
    pub(super) fn take_best(&mut self, span: &mut Span) -> Option<Move> {
        span.left = span.left.checked_sub(1)?;
        let greatest = |keys: &[i32]| keys.iter().copied().fold(TAKEN, i32::max);
        let (first, rest) = self.keys[span.start..span.end()].split_first_chunk::<LANES>()?;
        let best = greatest(first).max(greatest(rest));
        let index = span.start + best as usize % MOST_MOVES;
        self.keys[index] = TAKEN;
        Some(self.moves[index])
    }
}

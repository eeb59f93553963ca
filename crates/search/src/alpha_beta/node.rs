//! What is known of a node while it is being searched.

use oddboard_game::Move;

use super::history::Marked;
use super::transposition::{Bound, Entry, Place};
use super::value::{INFINITY, is_decisive};

/// What a node is expected to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeKind {
    /// A PV node: on the principal variation, with an open window.
    Pv,
    /// Some move will reach beta.
    Cut,
    /// No move will.
    All,
}

impl NodeKind {
    /// Whether some move is expected to raise alpha.
    #[inline]
    pub(super) fn expects_a_move(self) -> bool {
        self != Self::All
    }

    /// What the first child is then expected to be.
    #[inline]
    pub(super) fn child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// A node while it is being searched.
pub(super) struct Node {
    pub kind: NodeKind,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// The move left out to test whether it is singular.
    pub excluded: Move,
    pub entry: Entry,
    /// The mate, for either side, that its entry proves. Unlike other values, it holds at any depth.
    pub mate: Option<i32>,
    /// Where its entry belongs.
    pub place: Place,
    /// The corrected evaluation; `None` in check.
    pub evaluation: Option<i32>,
    /// The size of its correction, which is large where the evaluation is not to be trusted.
    pub doubt: i32,
    /// Whether the evaluation is better than two plies ago.
    pub improving: bool,
    pub hash_move_is_noisy: bool,
    /// The legal moves met so far, pruned ones included.
    pub moves_seen: i32,
    pub best_value: i32,
    pub best: Move,
}

impl Node {
    #[inline]
    pub(super) fn new(kind: NodeKind, depth: i32, alpha: i32, beta: i32) -> Self {
        Self {
            kind,
            depth,
            alpha,
            beta,
            excluded: Move::NULL,
            entry: Entry::NONE,
            mate: None,
            place: Place::default(),
            evaluation: None,
            doubt: 0,
            improving: false,
            hash_move_is_noisy: false,
            moves_seen: 0,
            best_value: -INFINITY,
            best: Move::NULL,
        }
    }

    #[inline]
    pub(super) fn is_pv(&self) -> bool {
        self.kind == NodeKind::Pv
    }

    /// `evaluation`, or the hash value where that is known to be nearer the truth.
    #[inline]
    pub(super) fn estimate(&self, evaluation: i32) -> i32 {
        if self.entry.settles(evaluation) && !is_decisive(self.entry.value) {
            self.entry.value
        } else {
            evaluation
        }
    }

    /// Whether even a gain of `hope` would leave the evaluation short of alpha.
    #[inline(always)]
    pub(super) fn is_hopeless(&self, hope: i32) -> bool {
        !is_decisive(self.alpha) && self.evaluation.is_some_and(|it| it + hope <= self.alpha)
    }

    /// The proven mate, if `value` falls short of it.
    #[inline(always)]
    pub(super) fn mate_beyond(&self, value: i32) -> Option<i32> {
        self.mate.filter(|&mate| if mate > 0 { value < mate } else { value > mate })
    }

    /// Takes note of a move's value, and says whether it raised alpha.
    #[inline]
    pub(super) fn consider(&mut self, mv: Move, value: i32) -> bool {
        self.best_value = self.best_value.max(value);
        let raises = value > self.alpha;
        if raises {
            self.alpha = value;
            self.best = mv;
        }
        raises
    }

    /// What the finished node leaves in the transposition table.
    #[inline]
    pub(super) fn conclusion(&self) -> Entry {
        let bound = match self.best {
            _ if self.best_value >= self.beta => Bound::Lower,
            Move::NULL => Bound::Upper,
            _ => Bound::Exact,
        };
        Entry { best: self.best, value: self.best_value, depth: self.depth, bound, ..self.entry }
    }
}

/// A move about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub marked: Marked,
    pub history: i32,
}

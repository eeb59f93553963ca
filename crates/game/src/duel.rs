use crate::{Game, Move, MoveList, Outcome, Side};

/// A game of two sides who move in turn: all that alpha-beta needs.
///
/// A side without a legal move gets its result from [`Game::outcome`].
pub trait Duel: Game {
    /// The side to move.
    #[inline(always)]
    fn side(&self) -> Side {
        Side::of(self.turn())
    }

    /// Appends the legal captures and promotions.
    fn add_noisy_moves(&self, moves: &mut MoveList);

    /// Appends all other legal moves.
    fn add_quiet_moves(&self, moves: &mut MoveList);

    /// Calls `visit` with each noisy move, or else each quiet one. With `only_checks`, it leaves out those
    /// that fail the [`check_test`](Self::check_test). A game overrides it to spare the search a list.
    #[doc(hidden)]
    #[inline(always)]
    fn for_each_move<const NOISY: bool>(
        &self,
        only_checks: bool,
        mut visit: impl FnMut(Move, MoveFacts),
    ) {
        let mut moves = MoveList::new();
        if NOISY {
            self.add_noisy_moves(&mut moves);
        } else {
            self.add_quiet_moves(&mut moves);
        }
        let gives_check = only_checks.then(|| self.check_test());
        for &mv in &moves {
            let facts = self.facts(mv);
            if gives_check.as_ref().is_none_or(|gives_check| gives_check(facts)) {
                visit(mv, facts);
            }
        }
    }

    /// Whether the side to move is in check.
    fn in_check(&self) -> bool;

    /// What the legal move `mv` does.
    fn facts(&self, mv: Move) -> MoveFacts;

    /// Whether the legal move `mv`, and the best recaptures after it, gain at least `threshold`
    /// centipawns: static exchange evaluation.
    #[doc(alias = "see")]
    fn exchange_gains(&self, mv: Move, threshold: i32) -> bool;

    /// [`Game::outcome`], except that it may miss a side without moves. It runs at every node.
    fn quick_outcome(&self) -> Option<Outcome>;

    /// The plies on the fifty-move clock. No position further back can come again.
    fn reversible_plies(&self) -> usize;

    /// Whether the side to move has more than king and pawns, which makes zugzwang unlikely.
    fn has_officers(&self) -> bool;

    /// A hash of the slow-changing part of the position, such as the pawns.
    #[doc(alias = "pawn_key")]
    fn structure_key(&self) -> u64;

    /// A number for the officers of `side`, which need not be well mixed. By default all armies are alike.
    #[doc(hidden)]
    #[inline(always)]
    fn army_key(&self, _side: Side) -> u64 {
        0
    }

    /// A quick test of whether the waiting side attacks a cell, numbered as in [`MoveFacts`]. It only
    /// orders moves, so it may miss attacks, and by default misses all.
    #[doc(hidden)]
    #[inline(always)]
    fn threat_test(&self) -> impl Fn(u8) -> bool + Copy {
        |_| false
    }

    /// A quick test of whether a legal move gives check, which the search then tries early and seldom
    /// prunes. It may miss checks, and by default misses all.
    fn check_test(&self) -> impl Fn(MoveFacts) -> bool {
        |_| false
    }

    /// Whether checkmate is the only way to win. If so, a mate solver need not ask for the outcome of a
    /// last move that gives no check.
    fn wins_only_by_mate(&self) -> bool {
        false
    }

    /// The key after the legal move `mv`, where that is cheap to guess. A wrong guess costs only time.
    fn likely_key_after(&self, _mv: Move) -> Option<u64> {
        None
    }
}

/// What a move does, for ordering moves. The search folds kinds to 16 and cells to 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveFacts {
    /// The kind of what moves.
    pub kind: u8,
    /// The cell that it leaves.
    pub from: u8,
    /// The cell that it reaches.
    pub to: u8,
    /// Centipawns won at once, by capture and promotion. Above zero just for noisy moves.
    pub gain: i32,
}

impl MoveFacts {
    /// The facts of one move.
    #[inline(always)]
    pub const fn new(kind: u8, from: u8, to: u8, gain: i32) -> Self {
        Self { kind, from, to, gain }
    }

    /// Whether the move captures or promotes.
    #[inline(always)]
    pub const fn is_noisy(self) -> bool {
        self.gain > 0
    }
}

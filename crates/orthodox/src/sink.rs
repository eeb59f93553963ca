//! What becomes of generated moves: they are listed, counted or searched.

use oddboard_game::{Move, MoveList};
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::kinds::Kind;
use crate::moves::MoveBits;

/// Takes moves a set at a time, so that counting needs no loop.
pub(crate) trait Sink<B: Bits> {
    fn one(&mut self, mv: Move);

    /// Moves from one cell to each of `targets`.
    #[inline(always)]
    fn piece(&mut self, from: Cell, targets: B) {
        for to in targets.cells() {
            self.one(Move::plain(from, to));
        }
    }

    /// Moves to each of `targets`, from `distance` cells before it.
    #[inline(always)]
    fn pawns(&mut self, targets: B, distance: isize) {
        for to in targets.cells() {
            self.one(Move::plain(to.wrapping_add_signed(-distance), to));
        }
    }

    /// The same, once for each of `kinds`.
    #[inline(always)]
    fn promotions(&mut self, targets: B, distance: isize, kinds: &[Kind]) {
        for to in targets.cells() {
            for &kind in kinds {
                self.one(Move::plain(to.wrapping_add_signed(-distance), to).promoting(kind));
            }
        }
    }
}

impl<B: Bits> Sink<B> for MoveList {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.push(mv);
    }
}

pub(crate) struct Counter(pub usize);

impl<B: Bits> Sink<B> for Counter {
    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn piece(&mut self, _: Cell, targets: B) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn pawns(&mut self, targets: B, _: isize) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn promotions(&mut self, targets: B, _: isize, kinds: &[Kind]) {
        self.0 += targets.count() * kinds.len();
    }
}

pub(crate) struct Finder {
    pub wanted: Move,
    pub found: bool,
}

impl<B: Bits> Sink<B> for Finder {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.found |= mv == self.wanted;
    }
}

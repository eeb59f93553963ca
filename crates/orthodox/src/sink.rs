//! What becomes of generated moves: they are listed, counted or searched.

use oddboard_game::{Duel, Move, MoveFacts, MoveList};
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::board::each_piece;
use crate::kinds::{Kind, PAWN};
use crate::moves::MoveBits;
use crate::{Position, RuleSource};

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

/// Hands on each move with its facts, most of which are the same for a whole set of moves.
pub(crate) struct Visitor<'a, R: RuleSource, F, const NOISY: bool> {
    pub position: &'a Position<R>,
    /// For each kind, the cells where its moves are wanted.
    pub landings: &'a [R::CellSet; 16],
    pub visit: F,
}

impl<R: RuleSource, F: FnMut(Move, MoveFacts), const NOISY: bool> Visitor<'_, R, F, NOISY> {
    #[inline(always)]
    fn plain(&mut self, kind: Kind, from: Cell, to: Cell) {
        let gain = if NOISY { self.position.value_on(to) } else { 0 };
        (self.visit)(Move::plain(from, to), MoveFacts::new(kind, from as u8, to as u8, gain));
    }
}

impl<R: RuleSource, F: FnMut(Move, MoveFacts), const NOISY: bool> Sink<R::CellSet>
    for Visitor<'_, R, F, NOISY>
{
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        let facts = self.position.facts(mv);
        if self.landings[usize::from(facts.kind) % 16].has(facts.to.into()) {
            (self.visit)(mv, facts);
        }
    }

    #[inline(always)]
    fn piece(&mut self, from: Cell, targets: R::CellSet) {
        let kind = self.position.man(from).kind();
        for to in each_piece(targets & self.landings[usize::from(kind) % 16]) {
            self.plain(kind, from, to);
        }
    }

    #[inline(always)]
    fn pawns(&mut self, targets: R::CellSet, distance: isize) {
        for to in each_piece(targets & self.landings[usize::from(PAWN)]) {
            self.plain(PAWN, to.wrapping_add_signed(-distance), to);
        }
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

//! What the move generator feeds: a list, a count, or a search for one move.

use oddboard_game::MoveList;
use oddboard_geometry::stack::Pin;
use oddboard_pieces::Bits;

use crate::boards::{Pins, each_pin};
use crate::moves::{Action, UnpackedMove};
use crate::square::LAYERS;
use crate::square_set::Sheet;
use crate::{Kind, Square, Squares};

/// Takes legal moves, many at a time.
pub(crate) trait Sink {
    /// Whether it takes captures and promotions.
    const NOISY: bool = true;
    /// Whether it takes the other moves.
    const QUIET: bool = true;

    /// The pieces whose moves it needs. It may be given others too.
    #[inline(always)]
    fn movers(&self) -> Squares {
        Squares::ALL
    }

    /// Whether it needs the moves of boards.
    #[inline(always)]
    fn needs_boards(&self) -> bool {
        true
    }

    fn one(&mut self, mv: UnpackedMove);

    /// `mv`, once for each piece that a pawn can become.
    #[inline(always)]
    fn promotions(&mut self, mv: UnpackedMove) {
        for kind in Kind::PROMOTIONS {
            self.one(mv.promoting(kind));
        }
    }

    /// A move from `from` to each of `targets`.
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Squares) {
        for layer in 0..LAYERS {
            for cell in targets.0[layer].cells() {
                self.one(UnpackedMove::new(Action::Plain, from, Square::new(layer, cell)));
            }
        }
    }

    /// A move to each of `targets`, by the one of `pawns` that stands `distance` cells before it.
    #[inline(always)]
    fn pawns(&mut self, pawns: Sheet, distance: isize, targets: Squares) {
        for layer in 0..LAYERS {
            for cell in targets.0[layer].cells() {
                let from = pawns.square(cell.wrapping_add_signed(-distance));
                self.one(UnpackedMove::new(Action::Plain, from, Square::new(layer, cell)));
            }
        }
    }

    /// A move of the board on `from` to each of `targets`.
    #[inline(always)]
    fn board(&mut self, from: Pin, targets: Pins) {
        for to in each_pin(targets) {
            self.one(UnpackedMove::of_board(from, to));
        }
    }
}

/// Appends moves to a list.
pub(crate) struct List<'a, const NOISY: bool, const QUIET: bool>(pub(crate) &'a mut MoveList);

impl<const NOISY: bool, const QUIET: bool> Sink for List<'_, NOISY, QUIET> {
    const NOISY: bool = NOISY;
    const QUIET: bool = QUIET;

    #[inline(always)]
    fn one(&mut self, mv: UnpackedMove) {
        self.0.push(mv.pack());
    }
}

/// Counts moves without making them.
pub(crate) struct Count(pub(crate) usize);

impl Sink for Count {
    #[inline(always)]
    fn one(&mut self, _: UnpackedMove) {
        self.0 += 1;
    }

    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Squares) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn pawns(&mut self, _: Sheet, _: isize, targets: Squares) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn board(&mut self, _: Pin, targets: Pins) {
        self.0 += targets.count_ones() as usize;
    }
}

/// Looks for one move.
pub(crate) struct Find {
    pub(crate) wanted: UnpackedMove,
    pub(crate) found: bool,
}

impl Sink for Find {
    #[inline(always)]
    fn movers(&self) -> Squares {
        if self.needs_boards() { Squares::EMPTY } else { Squares::single(self.wanted.from) }
    }

    #[inline(always)]
    fn needs_boards(&self) -> bool {
        self.wanted.moves_board()
    }

    #[inline(always)]
    fn one(&mut self, mv: UnpackedMove) {
        self.found |= mv == self.wanted;
    }

    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Squares) {
        if targets.has(self.wanted.to) {
            self.one(UnpackedMove::new(Action::Plain, from, self.wanted.to));
        }
    }
}

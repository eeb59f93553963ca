//! Sets of squares: one set of cells for each layer.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use oddboard_geometry::Cell;
use oddboard_geometry::stack::{Level, Pin};
use oddboard_pieces::Bits;

use crate::square::{LAYERS, Square};

/// A set of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squares(pub(crate) [u64; LAYERS]);

static ON_PIN: [Squares; Pin::COUNT] = {
    let mut sets = [Squares::EMPTY; Pin::COUNT];
    let mut index = 0;
    while index < Pin::COUNT {
        sets[index] = Squares::EMPTY.with_level(Level::Attack(Pin::new(index)));
        index += 1;
    }
    sets
};

impl Squares {
    pub(crate) const EMPTY: Self = Self([0; LAYERS]);
    pub(crate) const ALL: Self = Self([!0; LAYERS]);
    pub(crate) const MAIN_BOARDS: Self =
        Self::EMPTY.with_level(Level::White).with_level(Level::Neutral).with_level(Level::Black);

    const fn with_level(mut self, level: Level) -> Self {
        let mut index = level.cells().start;
        while index < level.cells().end {
            let square = Square::from_index(index);
            self.0[square.layer()] |= 1 << square.cell();
            index += 1;
        }
        self
    }

    /// The four squares of a board on `pin`.
    #[inline(always)]
    pub(crate) fn on_pin(pin: Pin) -> Self {
        ON_PIN[pin.index()]
    }

    #[inline(always)]
    pub(crate) fn single(square: Square) -> Self {
        let on = |layer| u64::from(square.layer() == layer) << square.cell();
        Self([on(0), on(1), on(2), on(3)])
    }

    /// Every level of `cells`, whether or not it has a square there.
    #[inline(always)]
    pub(crate) const fn over(cells: u64) -> Self {
        Self([cells; LAYERS])
    }

    /// Those that lie in `cells`.
    #[inline(always)]
    #[must_use]
    pub fn within(self, cells: u64) -> Self {
        self & Self::over(cells)
    }

    /// The cells in which it has a square.
    #[inline(always)]
    pub const fn cells(self) -> u64 {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }

    /// The cells in which it has several squares.
    #[inline(always)]
    pub(crate) const fn crowded_cells(self) -> u64 {
        let [a, b, c, d] = self.0;
        (a & b) | (c & d) | ((a | b) & (c | d))
    }

    /// Whether there is any square.
    #[inline(always)]
    pub const fn any(self) -> bool {
        self.cells() != 0
    }

    /// The number of squares.
    #[inline(always)]
    pub fn count(self) -> usize {
        let [a, b, c, d] = self.0;
        a.count() + b.count() + c.count() + d.count()
    }

    /// Whether `square` is in the set.
    #[inline(always)]
    pub fn has(&self, square: Square) -> bool {
        self.0[square.layer()].has(square.cell())
    }

    /// Adds `square` if it is missing, and else removes it.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, square: Square) {
        self.0[square.layer()] ^= u64::single(square.cell());
    }

    /// Removes one square from each cell, and gives them. Once is nearly always enough to empty a
    /// set of like pieces, so they can be moved together as cells.
    #[inline(always)]
    pub(crate) fn peel(&mut self) -> Sheet {
        let [a, b, c, d] = self.0;
        let low = a | b;
        let lower_three = a | b | c;
        self.0 = [0, b & a, c & low, d & lower_three];
        Sheet { cells: lower_three | d, odd: (b & !a) | (d & !lower_three), high: (c | d) & !low }
    }
}

/// Squares that all lie in different cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) cells: u64,
    /// The low bit of each square's layer.
    odd: u64,
    /// The high bit.
    high: u64,
}

impl Sheet {
    /// Its square in `cell`.
    #[inline(always)]
    pub(crate) fn square(self, cell: Cell) -> Square {
        Square::new(usize::from(self.odd.has(cell)) + 2 * usize::from(self.high.has(cell)), cell)
    }
}

/// The squares of a [`Squares`].
#[derive(Clone, Debug)]
pub struct SquareIter {
    sheet: Sheet,
    rest: Squares,
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquareIter;

    #[inline(always)]
    fn into_iter(mut self) -> SquareIter {
        SquareIter { sheet: self.peel(), rest: self }
    }
}

impl Iterator for SquareIter {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.sheet.cells == 0 {
            if !self.rest.any() {
                return None;
            }
            self.sheet = self.rest.peel();
        }
        let cell = self.sheet.cells.first();
        self.sheet.cells = self.sheet.cells.rest();
        Some(self.sheet.square(cell))
    }
}

macro_rules! by_layer {
    ($operator:ident, $method:ident) => {
        impl $operator for Squares {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let [a, b, c, d] = self.0;
                let [e, f, g, h] = other.0;
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}

by_layer!(BitAnd, bitand);
by_layer!(BitOr, bitor);
by_layer!(BitXor, bitxor);

impl Not for Squares {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

//! Sets of cells as machine words.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use oddboard_geometry::Cell;

mod sealed {
    pub trait Sealed {}
    impl Sealed for u64 {}
    impl Sealed for u128 {}
}

/// A set of cells, one bit for each: `u64` or `u128`.
pub trait Bits:
    sealed::Sealed
    + Copy
    + Debug
    + Eq
    + Send
    + Sync
    + 'static
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// No cells.
    const EMPTY: Self;
    /// How many cells fit.
    const CAPACITY: usize;

    /// An array with a `T` for each cell that fits.
    type PerCell<T: Copy + Send + Sync + 'static>: Copy + Send + Sync + AsRef<[T]> + AsMut<[T]>;

    /// An array with `value(cell)` for each cell that fits.
    fn per_cell<T: Copy + Send + Sync + 'static>(value: impl FnMut(Cell) -> T) -> Self::PerCell<T>;

    /// The set of one cell.
    fn single(cell: Cell) -> Self;

    /// The number of cells.
    fn count(self) -> usize;

    /// The lowest cell of a set that is not empty.
    fn first(self) -> Cell;

    /// The highest cell of a set that is not empty.
    fn last(self) -> Cell;

    /// The difference of the two as numbers, wrapping.
    #[must_use]
    fn minus(self, other: Self) -> Self;

    /// The set without its lowest cell.
    #[inline(always)]
    #[must_use]
    fn rest(self) -> Self {
        self & self.minus(Self::single(0))
    }

    /// Whether there is any cell.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    /// Whether `cell` is in the set.
    #[inline(always)]
    fn has(self, cell: Cell) -> bool {
        (self & Self::single(cell)).any()
    }

    /// The cells, lowest first.
    #[inline(always)]
    fn cells(self) -> Cells<Self> {
        Cells(self)
    }

    /// The set of these cells.
    fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::single(cell))
    }
}

macro_rules! bits {
    ($word:ty) => {
        impl Bits for $word {
            const EMPTY: Self = 0;
            const CAPACITY: usize = <$word>::BITS as usize;

            type PerCell<T: Copy + Send + Sync + 'static> = [T; Self::CAPACITY];

            fn per_cell<T: Copy + Send + Sync + 'static>(
                value: impl FnMut(Cell) -> T,
            ) -> Self::PerCell<T> {
                std::array::from_fn(value)
            }

            #[inline(always)]
            fn single(cell: Cell) -> Self {
                // A shift across two words is slower than a look-up.
                const SINGLES: &[$word; <$word>::BITS as usize] = &{
                    let mut singles = [0; <$word>::BITS as usize];
                    let mut cell = 0;
                    while cell < singles.len() {
                        singles[cell] = 1 << cell;
                        cell += 1;
                    }
                    singles
                };
                let cell = cell % Self::CAPACITY;
                if Self::CAPACITY > 64 { SINGLES[cell] } else { 1 << cell }
            }

            #[inline(always)]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline(always)]
            fn first(self) -> Cell {
                self.trailing_zeros() as Cell
            }

            #[inline(always)]
            fn last(self) -> Cell {
                self.leading_zeros() as Cell ^ (Self::CAPACITY - 1)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    };
}

bits!(u64);
bits!(u128);

/// The cells of a set, lowest first.
#[derive(Clone, Debug)]
pub struct Cells<B>(B);

impl<B: Bits> Iterator for Cells<B> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if !self.0.any() {
            return None;
        }
        let cell = self.0.first();
        self.0 = self.0.rest();
        Some(cell)
    }
}

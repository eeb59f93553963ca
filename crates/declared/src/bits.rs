//! Sets of cells, as bitboards of any number of words.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline(always)]
    pub fn single(cell: Cell) -> Self {
        Self(from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    #[inline(always)]
    pub fn all_if(condition: bool) -> Self {
        Self([u64::from(condition).wrapping_neg(); WORDS])
    }

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Every cell up to the lowest of the set, and that one. All cells if the set is empty.
    #[inline(always)]
    pub fn up_to_lowest(self) -> Self {
        let mut open = u64::MAX;
        let mut mask = [0; WORDS];
        for (mask, word) in mask.iter_mut().zip(self.0) {
            *mask = (word ^ word.wrapping_sub(1)) & open;
            open &= u64::from(word == 0).wrapping_neg();
        }
        Self(mask)
    }

    /// Every cell down to the highest of the set, and that one. All cells if the set is empty.
    #[inline(always)]
    pub fn down_to_highest(self) -> Self {
        let mut open = u64::MAX;
        let mut mask = [0; WORDS];
        for (mask, word) in mask.iter_mut().zip(self.0).rev() {
            *mask = u64::MAX << (word | 1).ilog2() & open;
            open &= u64::from(word == 0).wrapping_neg();
        }
        Self(mask)
    }

    /// The cells, lowest first.
    #[inline(always)]
    pub fn cells(self) -> Cells<WORDS> {
        Cells(self)
    }

    #[inline(always)]
    pub fn first(self) -> Option<Cell> {
        self.cells().next()
    }
}

#[derive(Clone)]
pub(crate) struct Cells<const WORDS: usize>(Bits<WORDS>);

impl<const WORDS: usize> Iterator for Cells<WORDS> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        // Two words at a time, so that the usual board needs no branch to find its word.
        for (index, pair) in self.0.0.chunks_exact_mut(2).enumerate() {
            let both = u128::from(pair[0]) | u128::from(pair[1]) << 64;
            if both != 0 {
                let rest = both & (both - 1);
                pair[0] = rest as u64;
                pair[1] = (rest >> 64) as u64;
                return Some(index * 128 + both.trailing_zeros() as usize);
            }
        }
        None
    }
}

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> FromIterator<Cell> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::single(cell))
    }
}

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident) => {
        impl<const WORDS: usize> $assign_trait for Bits<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for word in 0..WORDS {
                    self.0[word].$assign(other.0[word]);
                }
            }
        }

        impl<const WORDS: usize> $trait for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign);
operator!(BitOr bitor, BitOrAssign bitor_assign);
operator!(BitXor bitxor, BitXorAssign bitxor_assign);

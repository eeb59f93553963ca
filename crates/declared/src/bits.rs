//! Sets of cells, as bitboards of any number of words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::board::Cell;

/// The cells of one word.
pub(crate) const WORD: usize = 128;

/// For each bit, itself and all above it. A look-up is shorter than a shift of two registers.
static FROM_BIT: [u128; WORD] = {
    let mut masks = [0; WORD];
    let mut bit = 0;
    while bit < WORD {
        masks[bit] = u128::MAX << bit;
        bit += 1;
    }
    masks
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const WORDS: usize>([u128; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);
    pub(crate) const ALL: Self = Self([u128::MAX; WORDS]);

    #[inline(always)]
    pub(crate) fn single(cell: Cell) -> Self {
        let mut words = [0; WORDS];
        words[cell / WORD % WORDS] = 1 << (cell % WORD);
        Self(words)
    }

    #[inline(always)]
    pub(crate) fn all_if(condition: bool) -> Self {
        if condition { Self::ALL } else { Self::EMPTY }
    }

    #[inline(always)]
    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.0[cell / WORD % WORDS] >> (cell % WORD) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    #[inline(always)]
    pub(crate) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Every cell up to the lowest of the set, and that one. All cells if the set is empty.
    #[inline(always)]
    pub(crate) fn up_to_lowest(mut self) -> Self {
        let mut found = false;
        for word in &mut self.0 {
            let mask = if found { 0 } else { *word ^ word.wrapping_sub(1) };
            found |= std::mem::replace(word, mask) != 0;
        }
        self
    }

    /// Every cell down to the highest of the set, and that one. All cells if the set is empty.
    #[inline(always)]
    pub(crate) fn down_to_highest(mut self) -> Self {
        let mut found = false;
        for word in self.0.iter_mut().rev() {
            let mask = if found { 0 } else { FROM_BIT[(*word | 1).ilog2() as usize] };
            found |= std::mem::replace(word, mask) != 0;
        }
        self
    }

    /// The cells, lowest first.
    #[inline(always)]
    pub(crate) fn cells(self) -> Cells<WORDS> {
        Cells(self)
    }

    #[inline(always)]
    pub(crate) fn first(self) -> Option<Cell> {
        self.cells().next()
    }
}

#[derive(Clone)]
pub(crate) struct Cells<const WORDS: usize>(Bits<WORDS>);

impl<const WORDS: usize> Iterator for Cells<WORDS> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        for (index, word) in self.0.0.iter_mut().enumerate() {
            if *word != 0 {
                let cell = index * WORD + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(cell);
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

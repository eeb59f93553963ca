//! A table that PEXT indexes.
#![allow(unsafe_code)]

use std::sync::LazyLock;

use crate::Extractor;

/// Past this many bits, a table is too large for the cache.
const MOST_BITS: u32 = 12;

/// A value for each way to set some chosen bits of a word.
///
/// ```
/// if let Some(mut lookup) = oddboard_cpu::Lookup::new(0b1010, 'a') {
///     lookup.set(0b1000, 'b');
///     assert_eq!([lookup.get(0b1101), lookup.get(0b1010)], ['b', 'a']);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Lookup<T> {
    extractor: Extractor,
    mask: u64,
    /// Two to the power of the mask's bits.
    values: Box<[T]>,
}

impl<T: Copy> Lookup<T> {
    /// A table full of `value`, for the bits of `mask`. `None` without a fast PEXT, or for more than
    /// twelve bits.
    pub fn new(mask: u64, value: T) -> Option<Self> {
        static EXTRACTOR: LazyLock<Option<Extractor>> = LazyLock::new(Extractor::detect);
        let extractor = EXTRACTOR.filter(|_| mask.count_ones() <= MOST_BITS)?;
        Some(Self { extractor, mask, values: vec![value; 1 << mask.count_ones()].into() })
    }

    /// Sets the value of every word that has the same chosen bits as `word`.
    pub fn set(&mut self, word: u64, value: T) {
        self.values[self.extractor.extract(word, self.mask) as usize] = value;
    }

    /// The value for the chosen bits of `word`.
    #[inline(always)]
    pub fn get(&self, word: u64) -> T {
        let index = self.extractor.extract(word, self.mask) as usize;
        // SAFETY: the index has no more bits than the mask, and `new` made a value for each such.
        unsafe { *self.values.get_unchecked(index) }
    }
}

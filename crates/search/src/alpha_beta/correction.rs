//! Correction histories: how far searches have found the evaluation off, in positions like this one.

use oddboard_cpu::prefetch;
use oddboard_game::{Duel, Side};

use super::history::{Arrival, boxed, nudge};
use crate::tuning::{CORRECTION_BONUS_CAP, Tuning};

const KEYS: usize = 1 << 13;
/// Its fractional part, in 64 bits.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
/// The weighted sum of the entries is in this fraction of a centipawn.
const GRAIN: i32 = 1 << 16;

/// What positions are alike in: their pawns, each side's officers, and the last move.
#[derive(Clone, Copy, Default)]
pub(super) struct Likeness([u16; 4]);

impl Likeness {
    #[inline(always)]
    pub(super) fn of(position: &impl Duel, last: Arrival) -> Self {
        // Fibonacci hashing: the product's top bits depend on all the others.
        let mix = |key: u64| (key.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - KEYS.ilog2())) as u16;
        Self([
            position.structure_key() as u16,
            mix(position.army_key(Side::White)),
            mix(position.army_key(Side::Black)),
            last.index() as u16,
        ])
    }

    #[inline(always)]
    fn key(self, table: usize) -> usize {
        usize::from(self.0[table]) % KEYS
    }
}

/// By likeness, key and side to move.
pub(super) struct Corrections(Box<[[[i16; 2]; KEYS]; 4]>);

impl Corrections {
    pub(super) fn new() -> Self {
        Self(boxed([[0; 2]; _]))
    }

    pub(super) fn clear(&mut self) {
        self.0.as_flattened_mut().fill([0; 2]);
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, likeness: Likeness) {
        for table in 0..3 {
            prefetch(&self.0[table][likeness.key(table)]);
        }
    }

    /// The centipawns to add to the evaluation.
    #[inline(always)]
    pub(super) fn of(&self, likeness: Likeness, side: Side, tuning: &Tuning) -> i32 {
        let entry = |table: usize| i32::from(self.0[table][likeness.key(table)][side.index()]);
        let sum = entry(0) * tuning.pawn_correction
            + (entry(1) + entry(2)) * tuning.army_correction
            + entry(3) * tuning.move_correction;
        sum / GRAIN
    }

    pub(super) fn learn(&mut self, likeness: Likeness, side: Side, bonus: i32) {
        let bonus = bonus.clamp(-CORRECTION_BONUS_CAP, CORRECTION_BONUS_CAP);
        for (table, entries) in self.0.iter_mut().enumerate() {
            nudge(&mut entries[likeness.key(table)][side.index()], bonus);
        }
    }
}

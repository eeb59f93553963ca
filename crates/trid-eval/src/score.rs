//! A worth in the middlegame and one in the endgame.

use std::ops::{Add, AddAssign, Mul, Sub};

use crate::weights::FULL_PHASE;

/// Centipawns with every officer on the board, and with none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Score(pub(crate) i32, pub(crate) i32);

impl Score {
    /// The worth when officers of `phase` units are left.
    #[inline(always)]
    pub(crate) fn blend(self, phase: i32) -> i32 {
        let phase = phase.min(FULL_PHASE);
        (self.0 * phase + self.1 * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

impl Add for Score {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Score {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Score {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Score {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

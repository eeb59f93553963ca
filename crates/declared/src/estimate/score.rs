//! A score for the middlegame and one for the ending, side by side.

use std::ops::{Add, AddAssign, Mul, Sub};

/// The phase of a whole middlegame.
pub(super) const FULL_PHASE: i32 = 256;

/// Centipawns in the middlegame, and in the ending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Score(pub i32, pub i32);

impl Score {
    pub const fn even(value: i32) -> Self {
        Self(value, value)
    }

    /// The same score, times a fraction.
    pub fn scaled(self, factor: f32) -> Self {
        Self((self.0 as f32 * factor) as i32, (self.1 as f32 * factor) as i32)
    }

    #[inline(always)]
    pub fn blend(self, phase: i32) -> i32 {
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

impl Mul<u32> for Score {
    type Output = Self;

    #[inline(always)]
    fn mul(self, count: u32) -> Self {
        Self(self.0 * count as i32, self.1 * count as i32)
    }
}

impl Mul<bool> for Score {
    type Output = Self;

    #[inline(always)]
    fn mul(self, holds: bool) -> Self {
        self * u32::from(holds)
    }
}

//! A score for the middlegame and one for the ending, side by side.

use std::ops::{Add, AddAssign, Mul, Sub};

/// Centipawns in the middlegame, and in the ending: a term of a tapered evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tapered(pub i32, pub i32);

impl Tapered {
    /// The same in both.
    pub const fn even(value: i32) -> Self {
        Self(value, value)
    }

    /// The same score, times a fraction.
    pub fn scaled(self, factor: f32) -> Self {
        Self((self.0 as f32 * factor) as i32, (self.1 as f32 * factor) as i32)
    }

    /// The centipawns at `phase`, which is 0 in the ending and `full` in the middlegame.
    #[inline(always)]
    pub fn blend(self, phase: i32, full: i32) -> i32 {
        (self.0 * phase + self.1 * (full - phase)) / full
    }
}

impl Add for Tapered {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Tapered {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Tapered {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<i32> for Tapered {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Mul<u32> for Tapered {
    type Output = Self;

    #[inline(always)]
    fn mul(self, count: u32) -> Self {
        self * count as i32
    }
}

impl Mul<bool> for Tapered {
    type Output = Self;

    #[inline(always)]
    fn mul(self, holds: bool) -> Self {
        self * u32::from(holds)
    }
}

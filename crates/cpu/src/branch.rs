//! Telling the compiler which way a branch seldom goes.

/// Keeps the branch that calls it out of the way of the other.
///
/// It also stays a branch and does not become a conditional move, so the processor can guess it and
/// run on without waiting for its condition.
#[cold]
#[inline(always)]
pub fn unlikely() {}

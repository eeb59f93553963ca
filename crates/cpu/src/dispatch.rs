//! The choice between the baseline and the x86-64-v3 copy of a closure.
#![allow(unsafe_code)]

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Set once the newer instructions are known to be there, so that the usual case costs one test.
static IS_KNOWN_MODERN: AtomicBool = AtomicBool::new(false);

#[cold]
fn look_up() -> bool {
    static IS_MODERN: LazyLock<bool> = LazyLock::new(|| {
        let is_modern = detect() && std::env::var_os("ODDBOARD_PORTABLE").is_none();
        IS_KNOWN_MODERN.store(is_modern, Relaxed);
        is_modern
    });
    *IS_MODERN
}

fn detect() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Whether [`accelerated`] uses POPCNT, LZCNT, BMI, AVX2 and FMA.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
#[inline(always)]
pub(crate) fn is_accelerated() -> bool {
    cfg!(target_arch = "x86_64") && (IS_KNOWN_MODERN.load(Relaxed) || look_up())
}

/// Runs `work`, with the newer instructions where the processor has them.
///
/// Setting the environment variable `ODDBOARD_PORTABLE` turns them off.
///
/// Only inlined code gains them: mark the closure and all that it calls `#[inline(always)]`.
#[inline(always)]
pub fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_accelerated() {
        // SAFETY: `detect` found every feature that `modern` enables.
        return unsafe { modern(work) };
    }
    portable(work)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2,fma")]
fn modern<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg_attr(target_arch = "x86_64", inline(never))]
fn portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_copies_count_bits_alike() {
        for shift in 0..128 {
            let bits = std::hint::black_box(0xf0f1_u128.rotate_left(shift) >> 1);
            let count = || (bits.count_ones(), bits.leading_zeros(), bits.trailing_zeros());
            assert_eq!(accelerated(count), portable(count));
        }
    }
}

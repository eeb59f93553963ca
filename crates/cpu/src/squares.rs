//! The inner loop of a network's output. Left to itself, the compiler gives it half-width registers.
#![allow(unsafe_code)]

/// The values that AVX2 takes at once.
const LANES: usize = 16;

/// The sum, over both `layers`, of each value clipped to `0..=top`, squared, and times its weight.
///
/// A layer is its values and their weights. The first product wraps at 16 bits, and the sum at 32.
#[inline(always)]
pub fn weighted_squares<const LENGTH: usize>(layers: [[&[i16; LENGTH]; 2]; 2], top: i16) -> i32 {
    const { assert!(LENGTH.is_multiple_of(LANES)) };
    #[cfg(target_arch = "x86_64")]
    if crate::dispatch::is_accelerated() {
        // SAFETY: `is_accelerated` found AVX2.
        return unsafe { modern(layers, top) };
    }
    portable(layers, top)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn modern<const LENGTH: usize>(layers: [[&[i16; LENGTH]; 2]; 2], top: i16) -> i32 {
    use std::arch::x86_64::*;

    // SAFETY: it reads just the 32 bytes of `lanes`, and needs no alignment.
    let load = |lanes: &[i16; LANES]| unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) };
    let mut sums = _mm256_setzero_si256();
    for [values, weights] in layers {
        for (values, weights) in values.as_chunks().0.iter().zip(weights.as_chunks().0) {
            let positive = _mm256_max_epi16(load(values), _mm256_setzero_si256());
            let clipped = _mm256_min_epi16(positive, _mm256_set1_epi16(top));
            let weighted = _mm256_mullo_epi16(clipped, load(weights));
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(weighted, clipped));
        }
    }
    let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64::<32>(two)))
}

/// The weight goes in between the two factors of the square, so that the compiler can use 16-bit
/// multiply-and-add.
fn portable<const LENGTH: usize>(layers: [[&[i16; LENGTH]; 2]; 2], top: i16) -> i32 {
    let mut sum = 0_i32;
    for [values, weights] in layers {
        for (&value, &weight) in values.iter().zip(weights) {
            let clipped = value.max(0).min(top);
            sum = sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped));
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_instructions_and_their_twin_agree() {
        let layer = [&[-5, 3, 300, 0].repeat(4).try_into().unwrap(), &[-2; LANES]];
        assert_eq!(weighted_squares([layer; 2], 10), 8 * -2 * (3 * 3 + 10 * 10));
        for step in 1..200_i16 {
            let series = |first: i16| -> [i16; 64] {
                std::array::from_fn(|index| (first + index as i16).wrapping_mul(step) % 700)
            };
            let [a, b, c, d] = [-40, -9, -20, -55].map(series);
            let layers = [[&a, &b], [&c, &d]];
            assert_eq!(weighted_squares(layers, 255), portable(layers, 255));
        }
    }
}

/// Turns a small number into 64 well-mixed bits, for Zobrist keys. Distinct inputs stay distinct.
///
/// ```
/// use oddboard_game::scramble;
/// assert!((scramble(1) ^ scramble(2)).count_ones() > 16);
/// ```
#[inline(always)]
pub const fn scramble(number: u64) -> u64 {
    // The fractional bits of the square roots of 3 and 5, which are odd and so invertible.
    const FIRST: u64 = 0xbb67_ae85_84ca_a73b;
    const SECOND: u64 = 0x3c6e_f372_fe94_f82b;
    let mut bits = number.wrapping_add(SECOND).wrapping_mul(FIRST);
    bits = (bits ^ (bits >> 32)).wrapping_mul(SECOND);
    bits = (bits ^ (bits >> 29)).wrapping_mul(FIRST);
    bits ^ (bits >> 32)
}

//! Gathering chosen bits of a word in one instruction, PEXT.
#![allow(unsafe_code)]

/// Proof that this processor has a fast PEXT.
#[derive(Clone, Copy, Debug)]
pub struct Extractor(());

impl Extractor {
    /// `None` without the instruction, and on AMD's processors before Zen 3, where it is very slow.
    pub fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if crate::dispatch::is_accelerated() {
            const ZEN_3_FAMILY: u32 = 0x19;
            // SAFETY: every x86-64 processor has CPUID, with these two leaves.
            #[allow(unused_unsafe, reason = "older compilers call CPUID unsafe")]
            let [vendor, model] = [0, 1].map(|leaf| unsafe { std::arch::x86_64::__cpuid(leaf) });
            let family = (model.eax >> 8 & 0xf) + (model.eax >> 20 & 0xff);
            return (vendor.ebx.to_le_bytes() == *b"Genu" || family >= ZEN_3_FAMILY)
                .then_some(Self(()));
        }
        None
    }

    /// The bits of `word` that `mask` selects, packed together at the bottom.
    #[inline(always)]
    pub fn extract(self, word: u64, mask: u64) -> u64 {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: an `Extractor` exists only where `detect` found BMI2.
        return unsafe { std::arch::x86_64::_pext_u64(word, mask) };
        #[cfg(not(target_arch = "x86_64"))]
        portable(word, mask)
    }
}

#[cfg(any(test, not(target_arch = "x86_64")))]
fn portable(word: u64, mask: u64) -> u64 {
    (0..64)
        .rev()
        .filter(|bit| mask >> bit & 1 == 1)
        .fold(0, |packed, bit| packed << 1 | word >> bit & 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_instruction_and_its_twin_agree() {
        assert_eq!(portable(0b1010_0110, 0b1100_0011), 0b1010);
        let Some(extractor) = Extractor::detect() else { return };
        for turn in 0..64 {
            let word = 0x0123_4567_89ab_cdef_u64.rotate_left(turn);
            let mask = 0xf00d_0420_1008_0401_u64 >> turn;
            assert_eq!(extractor.extract(word, mask), portable(word, mask));
        }
    }
}

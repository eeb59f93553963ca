//! Riders' attacks by look-up, one for each line.
//!
//! On a board of two words this beats obstruction difference, which remains the way for one word and
//! for processors without a fast PEXT.

use oddboard_cpu::Extractor;
use oddboard_pieces::Bits;

/// The attacks along every line of a board, for every way to block it.
pub(crate) struct Riders<B> {
    extractor: Option<Extractor>,
    attacks: Vec<B>,
}

/// Where one line's attacks are in [`Riders`].
#[derive(Clone, Copy, Default)]
pub(crate) struct LineIndex {
    /// The cells of the line that can block, by word.
    low: u64,
    high: u64,
    /// The two words laid over each other.
    folded: u64,
    start: usize,
}

impl<B: Bits> Riders<B> {
    pub(crate) fn new() -> Self {
        Self { extractor: Extractor::detect().filter(|_| B::CAPACITY > 64), attacks: Vec::new() }
    }

    /// Tabulates the line whose attacks `slide` gives.
    pub(crate) fn add(&mut self, slide: impl Fn(B) -> B) -> LineIndex {
        let reach = slide(B::EMPTY);
        let blockers = B::of(reach.cells().filter(|&cell| slide(B::single(cell)) != reach));
        let (low, high) = words(blockers);
        let index = LineIndex { low, high, folded: low | high, start: self.attacks.len() };
        // On some widths two cells of a line fold onto one bit.
        self.extractor = self.extractor.filter(|_| low & high == 0);
        if let Some(extractor) = self.extractor {
            self.attacks.resize(index.start + (1 << blockers.count()), B::EMPTY);
            let next_subset =
                |&subset: &B| Some(subset.minus(blockers) & blockers).filter(|next| next.any());
            for occupied in std::iter::successors(Some(B::EMPTY), next_subset) {
                self.attacks[index.slot(extractor, occupied)] = slide(occupied);
            }
        }
        index
    }

    /// The attacks along two lines, if they were tabulated.
    #[inline(always)]
    pub(crate) fn look_up(&self, [first, second]: &[LineIndex; 2], occupied: B) -> Option<B> {
        if B::CAPACITY <= 64 {
            return None;
        }
        let extractor = self.extractor?;
        Some(
            self.attacks[first.slot(extractor, occupied)]
                | self.attacks[second.slot(extractor, occupied)],
        )
    }
}

impl LineIndex {
    #[inline(always)]
    fn slot(&self, extractor: Extractor, occupied: impl Bits) -> usize {
        let (low, high) = words(occupied);
        self.start + extractor.extract((low & self.low) | (high & self.high), self.folded) as usize
    }
}

#[inline(always)]
fn words(cells: impl Bits) -> (u64, u64) {
    let cells: u128 = cells.into();
    (cells as u64, (cells >> 64) as u64)
}

//! Riders' attacks by PEXT look-up: one for a piece on a board of one word, and one for each line on
//! a board of two, whose whole tables would outgrow the cache.
//!
//! Obstruction difference remains the way for processors without a fast PEXT.

use oddboard_cpu::Extractor;
use oddboard_pieces::{Bits, Lines};

/// A rook in the corner of a chessboard has this many.
const MOST_BLOCKERS: usize = 12;

/// The attacks along every line of a board, for every way to block it.
pub(crate) struct Riders<B> {
    extractor: Option<Extractor>,
    attacks: Vec<B>,
}

/// The two lines through a cell along which a rook, or a bishop, rides.
#[derive(Clone, Copy)]
pub(crate) struct Ride<B> {
    indices: [Index; 2],
    /// The cells attacked on an empty board.
    pub reach: B,
    pub lines: Lines<B>,
}

/// Where some lines' attacks are in [`Riders`].
#[derive(Clone, Copy, Default)]
struct Index {
    /// The cells that can block, by word.
    low: u64,
    high: u64,
    /// The two words laid over each other.
    folded: u64,
    start: usize,
}

impl<B: Bits> Riders<B> {
    pub(crate) fn new() -> Self {
        Self { extractor: Extractor::detect(), attacks: Vec::new() }
    }

    pub(crate) fn add(&mut self, lines: Lines<B>) -> Ride<B> {
        let indices = if B::CAPACITY > 64 {
            lines.split().map(|line| self.tabulate(line))
        } else {
            [self.tabulate(lines), Index::default()]
        };
        Ride { indices, reach: lines.reach(), lines }
    }

    fn tabulate(&mut self, lines: Lines<B>) -> Index {
        let reach = lines.reach();
        let blockers = B::of(reach.cells().filter(|&cell| lines.attacks(B::single(cell)) != reach));
        let (low, high) = words(blockers);
        let index = Index { low, high, folded: low | high, start: self.attacks.len() };
        // On some widths two cells of a line fold onto one bit.
        if low & high != 0 || blockers.count() > MOST_BLOCKERS {
            self.extractor = None;
        }
        if let Some(extractor) = self.extractor {
            self.attacks.resize(index.start + (1 << blockers.count()), B::EMPTY);
            let mut occupied = blockers;
            for _ in 0..1 << blockers.count() {
                self.attacks[index.slot(extractor, occupied)] = lines.attacks(occupied);
                occupied = occupied.minus(blockers) & blockers;
            }
        }
        index
    }

    /// The cells attacked, up to and including the first occupied one each way.
    #[inline(always)]
    pub(crate) fn attacks(&self, ride: &Ride<B>, occupied: B) -> B {
        let Some(extractor) = self.extractor else { return ride.lines.attacks(occupied) };
        let [first, second] = &ride.indices;
        let mut attacks = self.attacks[first.slot(extractor, occupied)];
        if B::CAPACITY > 64 {
            attacks |= self.attacks[second.slot(extractor, occupied)];
        }
        attacks
    }
}

impl Index {
    #[inline(always)]
    fn slot<B: Bits>(&self, extractor: Extractor, occupied: B) -> usize {
        let (low, high) = words(occupied);
        let word = if B::CAPACITY > 64 { (low & self.low) | (high & self.high) } else { low };
        self.start + extractor.extract(word, self.folded) as usize
    }
}

#[inline(always)]
pub(crate) fn words(cells: impl Bits) -> (u64, u64) {
    let cells: u128 = cells.into();
    (cells as u64, (cells >> 64) as u64)
}

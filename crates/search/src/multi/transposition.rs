//! The transposition table.

use oddboard_game::Move;

use crate::memory::affordable;

/// Slow games never fill more, and fast ones gain nothing by it.
const MOST_MIB: usize = 1024;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) best: Move,
    pub(super) score: i32,
    pub(super) depth: u32,
    pub(super) bound: Bound,
}

impl Entry {
    /// Whether this answers a search to `depth` with the window `alpha..beta`.
    pub(super) fn settles(self, depth: u32, alpha: i32, beta: i32) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::Exact => true,
                Bound::Lower => self.score >= beta,
                Bound::Upper => self.score <= alpha,
            }
    }

    fn pack(self) -> u64 {
        u64::from(self.best.bits())
            | u64::from(self.score as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
    }

    fn unpack(bits: u64) -> Self {
        Self {
            best: Move::from_bits(bits as u32),
            score: i32::from((bits >> 32) as i16),
            depth: u32::from((bits >> 48) as u8),
            bound: [Bound::Exact, Bound::Lower, Bound::Upper][(bits >> 56) as usize],
        }
    }
}

/// Pairs of a key and a packed entry. Plain zeros let the system hand out memory only as it is used.
#[derive(Default)]
pub(super) struct TranspositionTable {
    slots: Vec<[u64; 2]>,
    mib: usize,
}

impl TranspositionTable {
    /// Gives the table this size, or what the system has. It keeps its entries if that is no change.
    pub(super) fn resize(&mut self, mib: usize) {
        let mib = mib.clamp(1, MOST_MIB);
        if self.mib != mib {
            self.mib = mib;
            self.slots = Vec::new();
            self.slots = vec![[0; 2]; affordable::<[u64; 2]>(mib << 20)];
        }
    }

    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        let [stored, bits] = self.slots[self.index(key)];
        (stored == key && bits != 0).then(|| Entry::unpack(bits))
    }

    pub(super) fn store(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        self.slots[index] = [key, entry.pack()];
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.slots.len() as u128) >> 64) as usize
    }
}

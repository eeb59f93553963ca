//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use oddboard_game::Move;

use super::value::moved_down;
use crate::memory::affordable;
use crate::tuning::{TRANSPOSITION_AGE_DEPTH, TRANSPOSITION_KEPT_DEPTH};

pub(super) const UNEVALUATED: i32 = i16::MIN as i32;
const SMALLEST_BUCKETS: usize = 256;
const SLOTS: usize = 4;
/// That of an empty slot.
const LEAST_WORTH: i32 = -1_000;
const AGES: u8 = 32;
/// The part of a slot's first word that holds the key; the evaluation has the rest.
const KEY_MASK: u64 = 0xffff_ffff_ffff;

/// How an entry's value relates to the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    None,
    Upper,
    Lower,
    Exact,
}

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Move,
    pub value: i32,
    /// [`UNEVALUATED`] if it was not needed.
    pub evaluation: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub was_pv: bool,
}

impl Entry {
    pub(super) const NONE: Self = Self {
        best: Move::NULL,
        value: 0,
        evaluation: UNEVALUATED,
        depth: -1,
        bound: Bound::None,
        was_pv: false,
    };

    /// Whether the value is proven to lie on its side of `limit`.
    #[inline]
    pub(super) fn settles(&self, limit: i32) -> bool {
        self.bound == Bound::Exact
            || self.bound == if self.value >= limit { Bound::Lower } else { Bound::Upper }
    }
}

/// A slot, by its number in the whole table.
#[derive(Clone, Copy, Default)]
pub(super) struct Place(usize);

/// Two words. The key is stored mixed with the second, so a torn write reads as a miss.
#[derive(Default)]
struct Slot([AtomicU64; 2]);

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; SLOTS]);

#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    megabytes: usize,
    age: u8,
}

impl TranspositionTable {
    /// Readies the table for a search. If the system refuses the size, it takes less.
    pub(super) fn prepare(&mut self, megabytes: usize) {
        self.age = (self.age + 1) % AGES;
        if self.buckets.is_empty() || self.megabytes != megabytes {
            self.buckets = Vec::new();
            let count =
                affordable::<Bucket>(megabytes.saturating_mul(1 << 20)).max(SMALLEST_BUCKETS);
            self.buckets.reserve_exact(count);
            oddboard_cpu::prefer_huge_pages(self.buckets.spare_capacity_mut());
            self.buckets.resize_with(count, Bucket::default);
            self.megabytes = megabytes;
        }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        oddboard_cpu::prefetch(&self.buckets[self.index(key)]);
    }

    /// The entry of `key` with its place, or else the place that is least worth keeping.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> (Place, Option<Entry>) {
        let index = self.index(key);
        let mut least = i32::MAX;
        for (number, slot) in self.buckets[index].0.iter().enumerate() {
            let words @ (first, data) = slot.load();
            if holds(words, key) {
                return (Place(index * SLOTS + number), Some(unpack(first, data, ply)));
            }
            let worth = depth_of(data) - TRANSPOSITION_AGE_DEPTH * self.staleness(data);
            let worth = if data == 0 { LEAST_WORTH } else { worth };
            least = least.min(worth * SLOTS as i32 + number as i32);
        }
        (Place(index * SLOTS + least as usize % SLOTS), None)
    }

    /// The searches since `data` was stored.
    #[inline(always)]
    fn staleness(&self, data: u64) -> i32 {
        i32::from(self.age.wrapping_sub((data >> 59) as u8) % AGES)
    }

    /// Stores `entry` in the place that probing for `key` gave.
    #[inline(always)]
    pub(super) fn store(&self, place: Place, key: u64, ply: usize, mut entry: Entry) {
        let victim = &self.buckets[place.0 / SLOTS].0[place.0 % SLOTS];
        let words @ (_, old) = victim.load();
        if holds(words, key) {
            let is_shallow = entry.depth + TRANSPOSITION_KEPT_DEPTH < depth_of(old);
            if is_shallow && entry.bound != Bound::Exact && self.staleness(old) == 0 {
                return;
            }
            if entry.best == Move::NULL {
                entry.best = Move::from_bits(old as u32);
            }
        }
        let data = u64::from(entry.best.bits())
            | u64::from(moved_down(entry.value, ply as i32) as u16) << 32
            | u64::from((entry.depth + 1) as u8) << 48
            | (entry.bound as u64) << 56
            | u64::from(entry.was_pv) << 58
            | u64::from(self.age) << 59;
        victim.0[0].store(signature(key, data) | u64::from(entry.evaluation as u16) << 48, Relaxed);
        victim.0[1].store(data, Relaxed);
    }
}

impl Slot {
    #[inline]
    fn load(&self) -> (u64, u64) {
        (self.0[0].load(Relaxed), self.0[1].load(Relaxed))
    }
}

#[inline(always)]
fn unpack(first: u64, data: u64, ply: usize) -> Entry {
    Entry {
        best: Move::from_bits(data as u32),
        value: moved_down(i32::from((data >> 32) as i16), -(ply as i32)),
        evaluation: i32::from((first >> 48) as i16),
        depth: depth_of(data),
        bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact][(data >> 56 & 3) as usize],
        was_pv: data >> 58 & 1 == 1,
    }
}

#[inline]
fn signature(key: u64, data: u64) -> u64 {
    (key ^ data ^ data >> 48) & KEY_MASK
}

#[inline]
fn holds((first, data): (u64, u64), key: u64) -> bool {
    first & KEY_MASK == signature(key, data) && data != 0
}

#[inline]
fn depth_of(data: u64) -> i32 {
    i32::from((data >> 48) as u8) - 1
}

#[cfg(test)]
mod tests {
    use super::super::value::MATE;
    use super::*;

    #[test]
    fn a_mate_is_counted_from_where_it_is_found() {
        let mut table = TranspositionTable::default();
        table.prepare(0);
        let entry = Entry {
            best: Move::from_bits(0xdead_beef),
            value: 9 - MATE,
            evaluation: -321,
            depth: 17,
            bound: Bound::Lower,
            was_pv: true,
        };
        table.store(table.probe(42, 5).0, 42, 5, entry);
        assert_eq!(table.probe(42, 5).1, Some(entry));
        assert_eq!(table.probe(42, 7).1.unwrap().value, 11 - MATE);
        assert_eq!(table.probe(43, 5).1, None);
    }
}

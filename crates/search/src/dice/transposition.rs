//! The transposition table.

use oddboard_game::Faces;

use super::chance::{Chance, Window};
use crate::memory::affordable;

/// For each face, the place of its best move in the list of plain moves.
pub(super) type Hints = [u8; Faces::MOST];
pub(super) const NO_HINTS: Hints = [u8::MAX; Faces::MOST];

const FIRST_SLOTS: usize = 1 << 10;

/// What one search of one position found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    key: u64,
    chance: Chance,
    pub(super) hints: Hints,
    /// Zero in an empty slot.
    depth: u8,
    at_least: bool,
    at_most: bool,
}

impl Entry {
    const EMPTY: Self =
        Self { key: 0, chance: 0, hints: NO_HINTS, depth: 0, at_least: false, at_most: false };

    pub(super) fn new(key: u64, depth: i32, window: Window, chance: Chance, hints: Hints) -> Self {
        let at_least = chance > window.alpha;
        let at_most = chance < window.beta;
        Self { key, chance, hints, depth: depth as u8, at_least, at_most }
    }

    /// The result of a search, if this entry settles it. A deeper one does not: the search averages
    /// and compares small differences, which the change from one depth to the next would swamp.
    pub(super) fn answer(&self, depth: i32, window: Window) -> Option<Chance> {
        let settled = (self.at_least || self.chance <= window.alpha)
            && (self.at_most || self.chance >= window.beta);
        (settled && i32::from(self.depth) == depth).then_some(self.chance)
    }
}

/// Entries by key. It grows as it fills, so a short search does not pay for a large table.
#[derive(Default)]
pub(super) struct TranspositionTable {
    slots: Vec<Entry>,
    filled: usize,
    most_slots: usize,
}

impl TranspositionTable {
    pub(super) fn set_limit(&mut self, bytes: usize) {
        self.most_slots = (bytes / size_of::<Entry>()).max(FIRST_SLOTS);
        if self.slots.is_empty() || self.slots.len() > self.most_slots {
            self.slots = vec![Entry::EMPTY; FIRST_SLOTS];
            self.filled = 0;
        }
    }

    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        let entry = self.slots[self.index(key)];
        (entry.key == key && entry.depth > 0).then_some(entry)
    }

    pub(super) fn store(&mut self, entry: Entry) {
        self.put(entry);
        let slots = self.slots.len() * 2;
        if self.filled * 2 <= self.slots.len() || slots > self.most_slots {
            return;
        }
        if affordable::<Entry>(slots * size_of::<Entry>()) < slots {
            self.most_slots = self.slots.len();
            return;
        }
        self.filled = 0;
        let entries = std::mem::replace(&mut self.slots, vec![Entry::EMPTY; slots]);
        entries.into_iter().filter(|entry| entry.depth > 0).for_each(|entry| self.put(entry));
    }

    fn put(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        self.filled += usize::from(self.slots[index].depth == 0);
        self.slots[index] = entry;
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}

//! Counts nodes, and reads the time as often as the game's speed calls for.

use std::time::Duration;

use crate::Request;
use crate::budget::Budget;

/// The time is read about this often. A node may take from 50 ns to many milliseconds.
const READING_GAP: Duration = Duration::from_micros(100);
const LONGEST_STRIDE: u64 = 64;

pub(super) struct Meter {
    pub(super) budget: Budget,
    nodes: u64,
    is_spent: bool,
    stride: u64,
    next_reading: u64,
    last_reading: Duration,
}

impl Meter {
    pub(super) fn new(request: &Request) -> Self {
        Self {
            budget: Budget::new(request),
            nodes: 0,
            is_spent: false,
            stride: 1,
            next_reading: 0,
            last_reading: Duration::ZERO,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the search has been cut off. Scores found since then mean nothing.
    pub(super) fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes < self.next_reading {
            return;
        }
        let now = self.budget.elapsed();
        let is_quick = now.saturating_sub(self.last_reading) < READING_GAP;
        self.stride = if is_quick { (2 * self.stride).min(LONGEST_STRIDE) } else { 1 };
        self.last_reading = now;
        self.next_reading = (self.nodes + self.stride).min(self.budget.nodes());
        self.is_spent |= self.budget.is_spent(self.nodes);
    }
}

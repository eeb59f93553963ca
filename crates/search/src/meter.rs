//! The one rule by which every search keeps its limits.
//!
//! Each thread counts every position that it makes, and unwinds once its meter is spent. The only
//! leeway is the grace, which lets a search look at its first moves so that none is played blind.

use std::time::Duration;

use crate::budget::Budget;
use crate::tuning::{GRACE_NODES, GRACE_TIME};

/// The time is read at least about this often. A node may take from 20 ns to many milliseconds.
const READING_GAP: Duration = Duration::from_micros(500);
const LONGEST_STRIDE: u64 = 128;

/// One thread's count of nodes against a [`Budget`].
pub(crate) struct Meter<'a> {
    pub(crate) budget: &'a Budget,
    nodes: u64,
    /// Those of them that the budget has been told of.
    reported: u64,
    is_spent: bool,
    /// The time that is left of the grace, until that is ended.
    grace: Option<Duration>,
    /// The nodes between two readings of the time.
    stride: u64,
    next_reading: u64,
    last_reading: Duration,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            nodes: 0,
            reported: 0,
            is_spent: false,
            grace: None,
            stride: 1,
            next_reading: 0,
            last_reading: budget.elapsed(),
        }
    }

    /// A meter that allows a few nodes and milliseconds under any limit, until
    /// [`end_grace`](Self::end_grace).
    pub(crate) fn with_grace(budget: &'a Budget) -> Self {
        Self { grace: Some(GRACE_TIME), ..Self::new(budget) }
    }

    pub(crate) fn end_grace(&mut self) {
        self.grace = None;
        self.read();
    }

    /// This thread's nodes.
    #[inline]
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Reports this thread's new nodes, and gives those of all threads.
    pub(crate) fn total_nodes(&mut self) -> u64 {
        let new = self.nodes - self.reported;
        self.reported = self.nodes;
        self.budget.add_nodes(new)
    }

    /// Whether the search has been cut off. Values found since then mean nothing.
    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.is_spent
    }

    #[inline]
    pub(crate) fn count_node(&mut self) {
        self.nodes += u64::from(!self.is_spent);
        if self.nodes >= self.next_reading {
            self.read();
        }
    }

    /// Reads the limits now, and tells whether the meter is spent. Work that counts no node asks this.
    #[cold]
    pub(crate) fn read(&mut self) -> bool {
        let now = self.budget.elapsed();
        let gap = now.saturating_sub(self.last_reading);
        if gap > READING_GAP {
            self.stride = 1;
        } else if self.nodes >= self.next_reading {
            self.stride = (2 * self.stride).min(LONGEST_STRIDE);
        }
        self.last_reading = now;
        let nodes_left = self.budget.most_nodes().saturating_sub(self.total_nodes());
        self.next_reading = self.nodes + nodes_left.clamp(1, self.stride);

        let is_late = self.budget.is_late();
        let mut is_spared = false;
        if let Some(left) = &mut self.grace {
            // One stall of a busy machine does not use up the grace, but a slow game does.
            *left = left.saturating_sub(gap.min(GRACE_TIME / 2));
            is_spared = self.nodes <= GRACE_NODES && !(is_late && left.is_zero());
        }
        self.is_spent |= (is_late || nodes_left == 0) && !is_spared;
        self.is_spent
    }
}

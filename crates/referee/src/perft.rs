//! Perft on several threads, by first move, with or without a hash table.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use oddboard_game::{Game, Move, scramble};
use oddboard_search::STACK_BYTES;

use crate::Position;

/// From this depth on, the work is cut up after two plies, so that threads and progress run evenly.
const FINE_DEPTH: u32 = 5;
/// Waking the caller after every branch would take a tenth of a short count's time.
const PROGRESS_PERIOD: Duration = Duration::from_millis(50);

/// How to count the move sequences of some length.
///
/// ```
/// use oddboard_referee::{Perft, Position};
///
/// let start = Position::new(oddboard_omega::Omega::start());
/// let counts = Perft::new(3).with_threads(2).divide(&start, |_, _| {})?;
/// assert_eq!(counts.len(), 40);
/// assert_eq!(counts.iter().map(|(_, leaves)| leaves).sum::<u64>(), start.perft(3));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Perft {
    depth: u32,
    threads: usize,
    hash_megabytes: usize,
}

/// One part of the tree.
struct Branch {
    /// The index of its first move.
    first: usize,
    reply: Option<Move>,
}

impl Perft {
    /// A count of `depth` plies, on one thread and without a hash table.
    pub fn new(depth: u32) -> Self {
        Self { depth, threads: 1, hash_megabytes: 0 }
    }

    /// The same count on this many threads.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// The same count with a table of this size, in which transpositions are counted once. The
    /// result then rests on the positions' 64-bit keys.
    #[must_use]
    pub fn with_hash(self, megabytes: usize) -> Self {
        Self { hash_megabytes: megabytes, ..self }
    }

    /// Each legal move of `root`, and the sequences that begin with it; nothing at depth 0.
    ///
    /// `progress` is told the share of the work that is done, from 0 to 1, and the count so far.
    /// It fails if the system has no thread or no memory to give.
    pub fn divide(
        self,
        root: &Position,
        mut progress: impl FnMut(f64, u64),
    ) -> io::Result<Vec<(Move, u64)>> {
        let moves = if self.depth == 0 { Vec::new() } else { root.legal_moves().into_vec() };
        let branches = self.branches(root, &moves);
        let table = CountTable::new(self.hash_megabytes)?;
        let next = AtomicUsize::new(0);
        let done = AtomicUsize::new(0);
        let counts: Vec<_> = moves.iter().map(|_| AtomicU64::new(0)).collect();
        // Nothing is sent: the channel closes when the last thread ends.
        let work = |_working: mpsc::Sender<()>| {
            while let Some(branch) = branches.get(next.fetch_add(1, Relaxed)) {
                let child = root.after(moves[branch.first]);
                let leaves = match branch.reply {
                    Some(reply) => table.count(&child.after(reply), self.depth - 2),
                    None => table.count(&child, self.depth - 1),
                };
                counts[branch.first].fetch_add(leaves, Relaxed);
                done.fetch_add(1, Relaxed);
            }
        };
        let total = || counts.iter().map(|count| count.load(Relaxed)).sum();
        thread::scope(|scope| {
            let (sender, end) = mpsc::channel();
            for sender in vec![sender; self.threads] {
                let thread = thread::Builder::new().stack_size(STACK_BYTES);
                thread.spawn_scoped(scope, || work(sender))?;
            }
            while end.recv_timeout(PROGRESS_PERIOD) == Err(RecvTimeoutError::Timeout) {
                progress(done.load(Relaxed) as f64 / branches.len().max(1) as f64, total());
            }
            io::Result::Ok(())
        })?;
        progress(1.0, total());
        Ok(moves.into_iter().zip(counts.into_iter().map(AtomicU64::into_inner)).collect())
    }

    fn branches(self, root: &Position, moves: &[Move]) -> Vec<Branch> {
        let mut branches = Vec::new();
        for (first, &mv) in moves.iter().enumerate() {
            if self.depth < FINE_DEPTH {
                branches.push(Branch { first, reply: None });
            } else {
                let replies = root.after(mv).legal_moves();
                branches.extend(replies.iter().map(|&reply| Branch { first, reply: Some(reply) }));
            }
        }
        branches
    }
}

/// Counts by position and depth. Each entry is its key XOR its count, and its count, so one that
/// two threads wrote at once matches no key.
struct CountTable(Vec<[AtomicU64; 2]>);

impl CountTable {
    fn new(megabytes: usize) -> io::Result<Self> {
        let length = megabytes.saturating_mul(1 << 20) / size_of::<[AtomicU64; 2]>();
        let mut entries = Vec::new();
        entries.try_reserve_exact(length)?;
        entries.resize_with(length, Default::default);
        Ok(Self(entries))
    }

    fn count(&self, position: &Position, depth: u32) -> u64 {
        if self.0.is_empty() || depth < 2 {
            return position.perft(depth);
        }
        let key = position.key() ^ scramble(scramble(depth.into()));
        let [check, count] = &self.0[(key % self.0.len() as u64) as usize];
        let stored = count.load(Relaxed);
        if check.load(Relaxed) ^ stored == key {
            return stored;
        }
        let leaves = if depth == 2 {
            position.perft(depth)
        } else {
            let moves = position.legal_moves();
            moves.iter().map(|&mv| self.count(&position.after(mv), depth - 1)).sum()
        };
        check.store(key ^ leaves, Relaxed);
        count.store(leaves, Relaxed);
        leaves
    }
}

#[cfg(test)]
mod tests {
    use oddboard_game::Notation;
    use oddboard_omega::Omega;

    use super::*;

    #[test]
    fn threads_and_a_hash_table_change_no_count() {
        let ending = "12/*4k5*/*10*/*10*/*3p6*/*10*/*10*/*10*/*10*/*4P5*/*5K4*/W11";
        let root = Position::new(Omega::start().parse_position(ending).unwrap());
        let plain = Perft::new(6).divide(&root, |_, _| {}).unwrap();
        let mut last = (0.0, 0);
        let perft = Perft::new(6).with_threads(3).with_hash(1);
        assert_eq!(perft.divide(&root, |share, leaves| last = (share, leaves)).unwrap(), plain);
        assert_eq!(last, (1.0, root.perft(6)));
        assert!(perft.with_hash(usize::MAX).divide(&root, |_, _| {}).is_err());
    }
}

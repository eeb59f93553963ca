//! What the solver has proven, and the moves that have served it.

use std::collections::HashMap;

use oddboard_game::Move;

use super::MAX_MOVES;

/// What an entry takes, with the map's spare room.
const ENTRY_BYTES: usize = 40;

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    /// There is no mate in this many moves.
    pub(super) refuted: u32,
    /// Whether there is one in a move more.
    pub(super) mates_next: bool,
}

/// A transposition table of proven results, by whole key, and the killer moves.
pub(crate) struct Proofs {
    table: HashMap<u64, Proof>,
    capacity: usize,
    /// By the attacker's moves left: the last move that succeeded for the defender, and the attacker.
    pub(super) killers: [[Move; 2]; MAX_MOVES as usize + 1],
}

impl Proofs {
    /// The table grows as it fills, to this size.
    pub(crate) fn new(megabytes: usize) -> Self {
        Self {
            table: HashMap::new(),
            capacity: megabytes.max(1).saturating_mul(1 << 20) / ENTRY_BYTES,
            killers: [[Move::NULL; 2]; MAX_MOVES as usize + 1],
        }
    }

    pub(super) fn probe(&self, key: u64) -> Proof {
        self.table.get(&key).copied().unwrap_or_default()
    }

    pub(super) fn store(&mut self, key: u64, proof: Proof) {
        if self.table.len() >= self.capacity || self.table.try_reserve(1).is_err() {
            self.thin_out();
        }
        self.table.insert(key, proof);
    }

    /// Drops the proofs that cost least, until half the room is free.
    fn thin_out(&mut self) {
        let kept = self.table.len() / 2;
        let mut cheap = 1;
        while self.table.len() > kept {
            self.table.retain(|_, proof| proof.refuted > cheap);
            cheap += 1;
        }
    }
}

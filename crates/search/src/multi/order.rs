//! Which moves to try first.

use std::cmp::Reverse;

use oddboard_game::{Move, Multi, scramble};
use smallvec::SmallVec;

use crate::tuning as t;

const HISTORY_SLOTS: usize = 1 << 14;

/// How often each quiet move has refuted a line lately.
pub(super) struct History(Vec<i32>);

impl Default for History {
    fn default() -> Self {
        Self(vec![0; HISTORY_SLOTS])
    }
}

impl History {
    /// Credits the last of `tried`, which cut off a search to `depth`, and blames the others.
    pub(super) fn learn(&mut self, position: &impl Multi, tried: &[Candidate], depth: u32) {
        let credit =
            (t::MULTI_HISTORY_BONUS * depth * depth).min(t::MULTI_HISTORY_BONUS_CAP) as i32;
        for (age, candidate) in tried.iter().rev().enumerate().filter(|(_, it)| it.gain == 0) {
            let merit = &mut self.0[slot(position, candidate.mv)];
            let change = if age == 0 { credit } else { -credit };
            *merit += change - *merit * credit / t::MULTI_HISTORY_LIMIT;
        }
    }
}

fn slot(position: &impl Multi, mv: Move) -> usize {
    let played = (position.turn().index() as u64) << 32 | u64::from(position.signature(mv));
    scramble(played) as usize % HISTORY_SLOTS
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) mv: Move,
    pub(super) gain: i32,
    rank: i32,
}

pub(super) type Candidates = SmallVec<[Candidate; 32]>;

/// The legal moves: `first`, then gains from the greatest, then quiet moves by their history.
pub(super) fn ordered(position: &impl Multi, first: Option<Move>, history: &History) -> Candidates {
    ranked(position, |mv, gain| {
        Some(match gain {
            _ if Some(mv) == first => i32::MAX,
            0 => history.0[slot(position, mv)],
            _ => gain.saturating_add(gain.signum() * 2 * t::MULTI_HISTORY_LIMIT),
        })
    })
}

/// The legal moves that gain something, from the greatest gain.
pub(super) fn gains(position: &impl Multi) -> Candidates {
    ranked(position, |_, gain| (gain > 0).then_some(gain))
}

fn ranked(position: &impl Multi, rank: impl Fn(Move, i32) -> Option<i32>) -> Candidates {
    let candidate = |&mv: &Move| {
        let gain = position.gain(mv);
        Some(Candidate { mv, gain, rank: rank(mv, gain)? })
    };
    let mut candidates: Candidates = position.legal_moves().iter().filter_map(candidate).collect();
    candidates.sort_by_key(|candidate| Reverse(candidate.rank));
    candidates
}

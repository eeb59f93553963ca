//! The order in which a chance node tries its moves.

use std::cmp::Reverse;

use oddboard_game::{Dice, Duel, Faces, Move, Side};
use smallvec::SmallVec;

use super::transposition::Hints;
use crate::tuning as t;

const KINDS: usize = 16;
const CELLS: usize = 128;
const HINTED: i32 = 1 << 24;

/// A plain move, waiting to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) plain: Move,
    pub(super) faces: Faces,
    /// The faces of this move and of all after it.
    pub(super) open: Faces,
    /// Its place in the game's own order, for [`Hints`].
    pub(super) place: u8,
    merit: i32,
}

pub(super) type Candidates = SmallVec<[Candidate; 64]>;

/// How often each quiet move has been the best for a face.
pub(super) struct History(Vec<i32>);

impl Default for History {
    fn default() -> Self {
        Self(vec![0; Side::BOTH.len() * KINDS * CELLS])
    }
}

impl History {
    pub(super) fn age(&mut self) {
        self.0.iter_mut().for_each(|merit| *merit /= 2);
    }

    /// Moves the merit of `plain` a step towards the top if it was `best`, or else towards zero.
    pub(super) fn learn(&mut self, position: &impl Duel, plain: Move, best: bool) {
        let facts = position.facts(plain);
        if !facts.is_noisy() {
            let merit = &mut self.0[Self::index(position.side(), facts.kind, facts.to)];
            *merit += (i32::from(best) * t::DICE_HISTORY_LIMIT - *merit) / t::DICE_HISTORY_DIVISOR;
        }
    }

    #[inline(always)]
    fn merit(&self, position: &impl Duel, plain: Move) -> i32 {
        let facts = position.facts(plain);
        if !facts.is_noisy() {
            self.0[Self::index(position.side(), facts.kind, facts.to)]
        } else if position.exchange_gains(plain, -facts.gain) {
            // The recapture needs a roll, so even a capture that loses its own gain is promising.
            t::DICE_HISTORY_LIMIT + facts.gain
        } else {
            t::DICE_BAD_CAPTURE_RANK
        }
    }

    #[inline(always)]
    fn index(side: Side, kind: u8, to: u8) -> usize {
        (side.index() * KINDS + usize::from(kind) % KINDS) * CELLS + usize::from(to) % CELLS
    }
}

/// Lists the moves of `position`: first the likeliest best for each face, since no cut-off comes
/// before every face has a bound, and then the others by merit.
#[inline(always)]
pub(super) fn list<G: Dice>(position: &G, hints: Hints, history: &History, list: &mut Candidates) {
    position.for_each_plain_move(|plain, faces| {
        let place = list.len() as u8;
        let hinted = faces.iter().any(|face| hints[face] == place);
        let merit = history.merit(position.duel(), plain) + i32::from(hinted) * HINTED;
        list.push(Candidate { plain, faces, open: faces, place, merit });
    });
    list.sort_unstable_by_key(|candidate| (Reverse(candidate.merit), candidate.place));

    let mut covered = Faces::NONE;
    let mut probes = 0;
    for index in 0..list.len() {
        if list[index].faces.without(covered).any() {
            covered |= list[index].faces;
            list[probes..=index].rotate_right(1);
            probes += 1;
        }
    }
    let mut open = Faces::NONE;
    for candidate in list.iter_mut().rev() {
        open |= candidate.faces;
        candidate.open = open;
    }
}

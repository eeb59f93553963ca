//! What the search has learned of moves (butterfly, continuation and capture histories), and of the
//! evaluation's errors (correction history).

use oddboard_game::{MoveFacts, Side};

use crate::tuning as t;

const CELLS: usize = 128;
/// Kinds on cells are folded to this many, which ten kinds on a hundred cells just fit.
const ARRIVALS: usize = 1024;
const VICTIMS: usize = 8;
/// Victims within this many centipawns share a history.
const VICTIM_STEP: usize = 112;
const STRUCTURES: usize = 1 << 14;

/// A kind of piece reaching a cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arrival(u16);

impl Arrival {
    /// Stands for a null move, and for the moves before the root.
    pub(super) const NONE: Self = Self(ARRIVALS as u16 - 1);

    #[inline]
    pub(super) fn of(facts: MoveFacts) -> Self {
        Self(u16::from(facts.kind) * 102 + u16::from(facts.to))
    }

    #[inline]
    fn index(self) -> usize {
        usize::from(self.0) % ARRIVALS
    }
}

/// The side to move, and the last two moves, latest first.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub side: Side,
    pub earlier: [Arrival; 2],
}

impl Context {
    #[inline]
    fn continuation(self, back: usize, facts: MoveFacts) -> usize {
        ((back * 2 + self.side.index()) * ARRIVALS + self.earlier[back].index()) * ARRIVALS
            + Arrival::of(facts).index()
    }

    #[inline]
    fn butterfly(self, facts: MoveFacts) -> usize {
        (self.side.index() * CELLS + usize::from(facts.from) % CELLS) * CELLS
            + usize::from(facts.to) % CELLS
    }

    #[inline]
    fn capture(self, facts: MoveFacts) -> usize {
        let victim = (facts.gain as usize / VICTIM_STEP).min(VICTIMS - 1);
        (self.side.index() * ARRIVALS + Arrival::of(facts).index()) * VICTIMS + victim
    }

    #[inline]
    fn corrections(self, structure: u64) -> [usize; 2] {
        [structure as usize % STRUCTURES, STRUCTURES + self.earlier[0].index()]
            .map(|row| row * 2 + self.side.index())
    }
}

/// One thread's histories.
pub(super) struct Histories {
    butterfly: Vec<i16>,
    continuations: Vec<i16>,
    captures: Vec<i16>,
    corrections: Vec<i16>,
}

impl Histories {
    pub(super) fn new() -> Self {
        let mut continuations = vec![0; 4 * ARRIVALS * ARRIVALS];
        oddboard_cpu::prefer_huge_pages(&mut continuations);
        Self {
            butterfly: vec![0; 2 * CELLS * CELLS],
            continuations,
            captures: vec![0; 2 * ARRIVALS * VICTIMS],
            corrections: vec![0; 2 * (STRUCTURES + ARRIVALS)],
        }
    }

    pub(super) fn clear(&mut self) {
        for table in [
            &mut self.butterfly,
            &mut self.continuations,
            &mut self.captures,
            &mut self.corrections,
        ] {
            table.fill(0);
        }
    }

    /// How well a quiet move has done.
    #[inline]
    pub(super) fn quiet(&self, context: Context, facts: MoveFacts) -> i32 {
        i32::from(self.butterfly[context.butterfly(facts)])
            + i32::from(self.continuations[context.continuation(0, facts)])
            + i32::from(self.continuations[context.continuation(1, facts)])
    }

    /// How well a capture or promotion has done.
    #[inline]
    pub(super) fn noisy(&self, context: Context, facts: MoveFacts) -> i32 {
        self.captures[context.capture(facts)].into()
    }

    /// Rewards a move that cut off at `depth`, or punishes one that did not.
    #[inline]
    pub(super) fn learn(
        &mut self,
        context: Context,
        facts: MoveFacts,
        depth: i32,
        succeeded: bool,
    ) {
        let size = (t::HISTORY_BONUS * depth - t::HISTORY_BONUS_OFFSET).min(t::HISTORY_BONUS_CAP);
        let bonus = if succeeded { size } else { -size };
        if facts.is_noisy() {
            return nudge(&mut self.captures[context.capture(facts)], bonus);
        }
        nudge(&mut self.butterfly[context.butterfly(facts)], bonus);
        for back in 0..2 {
            nudge(&mut self.continuations[context.continuation(back, facts)], bonus);
        }
    }

    /// How far searches have found the evaluation off, in positions like this one.
    #[inline]
    pub(super) fn correction(&self, context: Context, structure: u64) -> i32 {
        let [by_pawns, by_move] =
            context.corrections(structure).map(|index| i32::from(self.corrections[index]));
        (by_pawns + by_move / t::CORRECTION_MOVE_DIVISOR) / t::CORRECTION_GRAIN
    }

    pub(super) fn correct(&mut self, context: Context, structure: u64, error: i32, depth: i32) {
        let bonus = error * depth * t::CORRECTION_BONUS;
        let bonus = bonus.clamp(-t::CORRECTION_BONUS_CAP, t::CORRECTION_BONUS_CAP);
        for index in context.corrections(structure) {
            nudge(&mut self.corrections[index], bonus);
        }
    }
}

/// Moves `entry` by `bonus`, less the nearer it already is to that limit.
#[inline]
fn nudge(entry: &mut i16, bonus: i32) {
    let old = i32::from(*entry);
    *entry = (old + bonus - old * bonus.abs() / t::HISTORY_LIMIT) as i16;
}

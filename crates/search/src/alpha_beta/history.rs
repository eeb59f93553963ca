//! What the search has learned of moves (butterfly, continuation and capture histories), and of the
//! evaluation's errors (correction history).

use oddboard_cpu::prefetch;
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
    fn continuation(self, back: usize) -> usize {
        (back * 2 + self.side.index()) * ARRIVALS + self.earlier[back].index()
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

#[inline(always)]
fn butterfly_index(facts: MoveFacts) -> usize {
    usize::from(facts.from) % CELLS * CELLS + usize::from(facts.to) % CELLS
}

/// The histories of the quiet moves at one node.
#[derive(Clone, Copy)]
pub(super) struct QuietRows<'a> {
    butterfly: &'a [i16; CELLS * CELLS],
    continuations: [&'a [i16; ARRIVALS]; 2],
}

impl QuietRows<'_> {
    /// How well a quiet move has done.
    #[inline(always)]
    pub(super) fn of(self, facts: MoveFacts) -> i32 {
        let arrival = Arrival::of(facts).index();
        i32::from(self.butterfly[butterfly_index(facts)])
            + i32::from(self.continuations[0][arrival])
            + i32::from(self.continuations[1][arrival])
    }
}

/// One thread's histories. Their sizes are in their types, so that no look-up needs a bounds check.
pub(super) struct Histories {
    butterfly: Box<[[i16; CELLS * CELLS]; 2]>,
    continuations: Box<[[i16; ARRIVALS]; 4 * ARRIVALS]>,
    captures: Box<[i16; 2 * ARRIVALS * VICTIMS]>,
    corrections: Box<[i16; 2 * (STRUCTURES + ARRIVALS)]>,
}

/// An array that may be too large for the stack.
fn boxed<T: Clone, const LENGTH: usize>(value: T) -> Box<[T; LENGTH]> {
    let mut values = Vec::with_capacity(LENGTH);
    oddboard_cpu::prefer_huge_pages(values.spare_capacity_mut());
    values.resize(LENGTH, value);
    values.try_into().ok().expect("the length is right")
}

impl Histories {
    pub(super) fn new() -> Self {
        Self {
            butterfly: boxed([0; _]),
            continuations: boxed([0; _]),
            captures: boxed(0),
            corrections: boxed(0),
        }
    }

    pub(super) fn clear(&mut self) {
        self.butterfly.as_flattened_mut().fill(0);
        self.continuations.as_flattened_mut().fill(0);
        self.captures.fill(0);
        self.corrections.fill(0);
    }

    #[inline(always)]
    pub(super) fn quiet_rows(&self, context: Context) -> QuietRows<'_> {
        let row = |back| &self.continuations[context.continuation(back)];
        QuietRows {
            butterfly: &self.butterfly[context.side.index()],
            continuations: [row(0), row(1)],
        }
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
        nudge(&mut self.butterfly[context.side.index()][butterfly_index(facts)], bonus);
        for back in 0..2 {
            let row = &mut self.continuations[context.continuation(back)];
            nudge(&mut row[Arrival::of(facts).index()], bonus);
        }
    }

    #[inline(always)]
    pub(super) fn prefetch_correction(&self, structure: u64) {
        prefetch(&self.corrections[structure as usize % STRUCTURES * 2]);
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

//! What the search has learned of moves: the butterfly, threat, continuation and capture histories.

use oddboard_game::{MoveFacts, Side};

use crate::tuning as t;

const CELLS: usize = 128;
/// Kinds on cells are folded to this many, which ten kinds on a hundred cells just fit.
const ARRIVALS: usize = 1024;
const VICTIMS: usize = 8;
/// Victims within this many centipawns share a history.
const VICTIM_STEP: usize = 112;
const THREATS: usize = 4;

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
    pub(super) fn index(self) -> usize {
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
}

/// A move as the histories know it.
#[derive(Clone, Copy)]
pub(super) struct Marked {
    pub facts: MoveFacts,
    /// A bit for whether the cell that it leaves is under attack, and a lower one for the cell that it reaches.
    threats: u8,
}

impl Marked {
    #[inline(always)]
    pub(super) fn new(facts: MoveFacts, is_threatened: &impl Fn(u8) -> bool) -> Self {
        Self {
            facts,
            threats: u8::from(is_threatened(facts.from)) << 1 | u8::from(is_threatened(facts.to)),
        }
    }

    #[inline(always)]
    fn threats(self) -> usize {
        usize::from(self.threats) % THREATS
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
    threats: &'a [[i16; THREATS]; ARRIVALS],
    continuations: [&'a [i16; ARRIVALS]; 2],
}

impl QuietRows<'_> {
    /// How well a quiet move has done.
    #[inline(always)]
    pub(super) fn of(self, marked: Marked) -> i32 {
        let arrival = Arrival::of(marked.facts).index();
        i32::from(self.butterfly[butterfly_index(marked.facts)])
            + i32::from(self.threats[arrival][marked.threats()])
            + i32::from(self.continuations[0][arrival])
            + i32::from(self.continuations[1][arrival])
    }
}

/// One thread's histories. Their sizes are in their types, so that no look-up needs a bounds check.
pub(super) struct Histories {
    butterfly: Box<[[i16; CELLS * CELLS]; 2]>,
    threats: Box<[[[i16; THREATS]; ARRIVALS]; 2]>,
    continuations: Box<[[i16; ARRIVALS]; 4 * ARRIVALS]>,
    captures: Box<[i16; 2 * ARRIVALS * VICTIMS]>,
}

/// An array that may be too large for the stack.
pub(super) fn boxed<T: Clone, const LENGTH: usize>(value: T) -> Box<[T; LENGTH]> {
    let mut values = Vec::with_capacity(LENGTH);
    oddboard_cpu::prefer_huge_pages(values.spare_capacity_mut());
    values.resize(LENGTH, value);
    values.try_into().ok().expect("the length is right")
}

impl Histories {
    pub(super) fn new() -> Self {
        Self {
            butterfly: boxed([0; _]),
            threats: boxed([[0; _]; _]),
            continuations: boxed([0; _]),
            captures: boxed(0),
        }
    }

    pub(super) fn clear(&mut self) {
        self.butterfly.as_flattened_mut().fill(0);
        self.threats.as_flattened_mut().fill([0; _]);
        self.continuations.as_flattened_mut().fill(0);
        self.captures.fill(0);
    }

    #[inline(always)]
    pub(super) fn quiet_rows(&self, context: Context) -> QuietRows<'_> {
        let row = |back| &self.continuations[context.continuation(back)];
        QuietRows {
            butterfly: &self.butterfly[context.side.index()],
            threats: &self.threats[context.side.index()],
            continuations: [row(0), row(1)],
        }
    }

    /// How well a capture or promotion has done.
    #[inline]
    pub(super) fn noisy(&self, context: Context, facts: MoveFacts) -> i32 {
        self.captures[context.capture(facts)].into()
    }

    /// Rewards a move, or with a negative `bonus` punishes it.
    #[inline]
    pub(super) fn learn(&mut self, context: Context, marked: Marked, bonus: i32) {
        if marked.facts.is_noisy() {
            return nudge(&mut self.captures[context.capture(marked.facts)], bonus);
        }
        self.learn_anywhere(context.side, marked, bonus);
        for back in 0..2 {
            let row = &mut self.continuations[context.continuation(back)];
            nudge(&mut row[Arrival::of(marked.facts).index()], bonus);
        }
    }

    /// The same for a quiet move, whatever came before it.
    #[inline]
    pub(super) fn learn_anywhere(&mut self, side: Side, marked: Marked, bonus: i32) {
        let arrival = Arrival::of(marked.facts).index();
        nudge(&mut self.butterfly[side.index()][butterfly_index(marked.facts)], bonus);
        nudge(&mut self.threats[side.index()][arrival][marked.threats()], bonus);
    }
}

/// Moves `entry` by `bonus`, less the nearer it already is to that limit.
#[inline]
pub(super) fn nudge(entry: &mut i16, bonus: i32) {
    let old = i32::from(*entry);
    *entry = (old + bonus - old * bonus.abs() / t::HISTORY_LIMIT) as i16;
}

//! One state under its rules, with a budget of steps to spend on it.

use std::cell::Cell as Slot;

use super::State;
use super::machine::{BlockRun, Occupancy};
use crate::limits;
use crate::rules::{ANY_TYPE, Cell, NOWHERE, Piece, Rules, Turn};
use crate::source::{Fault, Origin};

/// A limit that generating moves ran into.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Overrun {
    BlockSteps,
    PositionSteps,
    Cascades,
    Effects,
    Moves,
}

/// Cells, folded onto 512 bits. It may claim a cell too many, and never one too few.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellSet([u64; 8]);

impl CellSet {
    pub(crate) const ALL: Self = Self([u64::MAX; 8]);

    #[inline]
    fn place(cell: Cell) -> (usize, u64) {
        (usize::from(cell / 64 % 8), 1 << (cell % 64))
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) {
        let (word, bit) = Self::place(cell);
        self.0[word] |= bit;
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = Self::place(cell);
        self.0[word] & bit != 0
    }

    /// Its cells, on a board that has charts.
    pub(crate) fn bitboard(&self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }

    pub(crate) fn extend(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}

/// What one question to a position has cost and looked at.
#[derive(Default)]
pub(crate) struct Budget {
    steps: Slot<i64>,
    overrun: Slot<Option<(Overrun, Origin)>>,
    read: [Slot<u64>; 8],
}

impl Budget {
    pub(crate) fn spend(&self, steps: i64, origin: Origin) {
        self.steps.set(self.steps.get() + steps);
        if self.steps.get() > limits::POSITION_STEPS {
            self.fail(Overrun::PositionSteps, origin);
        }
    }

    pub(crate) fn steps(&self) -> i64 {
        self.steps.get()
    }

    pub(crate) fn fail(&self, overrun: Overrun, origin: Origin) {
        self.overrun.set(self.overrun.get().or(Some((overrun, origin))));
    }

    #[inline]
    pub(crate) fn has_failed(&self) -> bool {
        self.overrun.get().is_some()
    }

    pub(crate) fn fault(&self) -> Option<Fault> {
        let (overrun, origin) = self.overrun.get()?;
        let (limit, what) = match overrun {
            Overrun::BlockSteps => (limits::BLOCK_STEPS as usize, "steps in one block"),
            Overrun::PositionSteps => (limits::POSITION_STEPS as usize, "steps for one position"),
            Overrun::Cascades => (limits::CASCADES, "cascades in one move"),
            Overrun::Effects => (limits::EFFECTS, "changes in one move"),
            Overrun::Moves => (limits::MOVES, "moves in one position"),
        };
        Some(origin.fault(format!("this move block runs past the limit of {limit} {what}")))
    }

    #[inline]
    pub(crate) fn mark_read(&self, cell: Cell) {
        let (word, bit) = CellSet::place(cell);
        self.read[word].set(self.read[word].get() | bit);
    }

    #[inline]
    pub(crate) fn mark_bitboard_read(&self, cells: u128) {
        self.read[0].update(|word| word | cells as u64);
        self.read[1].update(|word| word | (cells >> 64) as u64);
    }

    /// Something was looked at that any move may change.
    pub(crate) fn mark_all_read(&self) {
        self.read.iter().for_each(|word| word.set(u64::MAX));
    }

    /// The cells looked at since the last call.
    pub(crate) fn take_read_cells(&self) -> CellSet {
        CellSet(std::array::from_fn(|word| self.read[word].take()))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
    pub budget: &'a Budget,
    /// The piece that `attacked?` imagines on its cell.
    stand_in: (Cell, Piece),
}

impl<'a> View<'a> {
    pub(crate) fn new(rules: &'a Rules, state: &'a State, budget: &'a Budget) -> Self {
        Self { rules, state, budget, stand_in: (NOWHERE, Piece::NONE) }
    }

    /// The cells on which no friend of the piece could take, were it an enemy's.
    pub(crate) fn undefended(self) -> Vec<Cell> {
        let order = &self.rules.order;
        let mut cells = Vec::new();
        for owner in 0..order.contestants as u8 {
            cells.extend(self.state.cells_of(owner).filter(|&cell| {
                let enemy = self.rules.fresh(order.flipped(owner), self.state.at(cell).kind);
                let view = Self { stand_in: (cell, enemy), ..self };
                !view.can_take(Turn { seat: owner, owner, types: ANY_TYPE }, cell)
            }));
        }
        cells
    }

    /// The same rules and budget, on another state.
    pub(crate) fn on(self, state: &'a State) -> Self {
        Self::new(self.rules, state, self.budget)
    }
}

impl Occupancy for View<'_> {
    #[inline]
    fn piece(&self, cell: Cell) -> Piece {
        self.budget.mark_read(cell);
        if cell == self.stand_in.0 { self.stand_in.1 } else { self.state.at(cell) }
    }

    #[inline]
    fn owner(&self, cell: Cell) -> u8 {
        self.piece(cell).owner
    }

    fn last(&self) -> [Cell; 2] {
        self.budget.mark_all_read();
        self.state.last
    }

    fn is_attacked(
        &self,
        cell: Cell,
        run: &BlockRun,
        by_friends: bool,
        move_type: Option<u8>,
    ) -> bool {
        if self.stand_in.0 != NOWHERE {
            return false;
        }
        self.budget.mark_all_read();
        let order = &self.rules.order;
        let there = self.state.at(cell);
        let victim = if by_friends { order.flipped(run.owner) } else { run.owner };
        let is_victim = !there.is_none() && (there.owner == run.owner) != by_friends;
        let piece = if is_victim { there } else { self.rules.fresh(victim, run.kind) };
        let view = Self { stand_in: (cell, piece), ..*self };
        let types = move_type.map_or(ANY_TYPE, |only| 1 << only);
        let takes = |owner: u8| view.can_take(Turn { seat: owner, owner, types }, cell);
        if by_friends {
            return takes(run.owner);
        }
        let enemies = (0..order.contestants as u8).filter(|&seat| seat != run.owner);
        enemies.filter(|&seat| !self.state.is_out(seat)).any(takes)
    }
}

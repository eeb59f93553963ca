//! A plan's captures as bitboards, so that finding attackers, or captures alone, walks no line.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::State;
use super::plan::Step;
use crate::rules::{Cell, NOWHERE, Piece, Rules};

/// Only a board that fits a bitboard has charts.
const MOST_CELLS: usize = u128::BITS as usize;
/// And only a game with few enough kinds, since room for every chart is taken at once.
const MOST_CHARTS: usize = 1 << 14;

/// By owner, kind and cell. Each is made when it is first needed.
pub(crate) struct Charts {
    slots: Vec<OnceLock<Chart>>,
    /// The low and the high word of each chart's reach, packed to stay in the cache. Until a chart
    /// is made, they have every cell.
    reach: [Vec<AtomicU64>; 2],
}

/// Where one piece on one cell may capture.
pub(crate) struct Chart {
    /// Every such cell.
    pub reach: u128,
    /// Those where only the plan can tell: a script may capture there, or more than one line.
    pub doubtful: u128,
    /// An enemy on one of these cells lets a script run.
    pub triggers: u128,
    /// Whether some script runs on any board, or two lines meet.
    pub is_irregular: bool,
    shots: Box<Shots>,
}

struct Shots {
    index_by_cell: [u8; MOST_CELLS],
    all: Vec<Shot>,
}

/// A capture along a line.
pub(crate) struct Shot {
    /// The cells that have to be empty.
    pub path: u128,
    pub step: Step,
}

#[inline(always)]
pub(crate) fn bit(cell: Cell) -> u128 {
    1 << (usize::from(cell) % MOST_CELLS)
}

/// Tests one word, which is far cheaper than a shift of both.
#[inline(always)]
pub(crate) fn has(cells: u128, cell: Cell) -> bool {
    let word = if cell < 64 { cells as u64 } else { (cells >> 64) as u64 };
    word >> (cell % 64) & 1 != 0
}

impl Charts {
    pub(crate) fn new(owned_kinds: usize, cells: usize) -> Self {
        let count = owned_kinds * cells;
        let fits = cells <= MOST_CELLS && count <= MOST_CHARTS;
        let indices = 0..if fits { count } else { 0 };
        let everywhere = |_| indices.clone().map(|_| AtomicU64::new(u64::MAX)).collect();
        let reach = std::array::from_fn(everywhere);
        Self { slots: indices.map(|_| OnceLock::new()).collect(), reach }
    }

    #[inline(always)]
    pub(crate) fn exist(&self) -> bool {
        !self.slots.is_empty()
    }
}

impl Rules {
    /// The chart of `piece` on `cell`, in a game where charts [exist](Charts::exist).
    #[inline(always)]
    pub(crate) fn chart(&self, piece: Piece, cell: Cell) -> &Chart {
        let owned_kind = usize::from(piece.owner) * self.kinds.len() + usize::from(piece.kind);
        let index = owned_kind * self.board.sites.len() + usize::from(cell);
        self.charts.slots[index].get().unwrap_or_else(|| self.make_chart(index, piece, cell))
    }

    #[cold]
    fn make_chart(&self, index: usize, piece: Piece, cell: Cell) -> &Chart {
        let chart = self.charts.slots[index].get_or_init(|| Chart::new(self, piece, cell));
        self.charts.reach[0][index].store(chart.reach as u64, Relaxed);
        self.charts.reach[1][index].store((chart.reach >> 64) as u64, Relaxed);
        chart
    }

    /// The pieces of `owner` that have `target` in their reach, each with its chart.
    #[inline(always)]
    pub(crate) fn aimed_at<'a>(
        &'a self,
        state: &'a State,
        owner: u8,
        target: Cell,
    ) -> impl Iterator<Item = (Cell, &'a Chart)> {
        let cells = self.board.sites.len();
        let words = &self.charts.reach[usize::from(target >= 64)];
        let words = &words[usize::from(owner) * self.kinds.len() * cells..];
        // Few pieces are, so they are first picked out without a branch.
        let mut aimed = [0; MOST_CELLS];
        let mut count = 0;
        for (cell, piece) in state.pieces_of(owner) {
            let word = words[usize::from(piece.kind) * cells + usize::from(cell)].load(Relaxed);
            aimed[count % MOST_CELLS] = cell as u8;
            count += (word >> (target % 64) & 1) as usize;
        }
        let charts = aimed.into_iter().take(count).map(Cell::from);
        let charts = charts.map(|cell| (cell, self.chart(state.at(cell), cell)));
        charts.filter(move |(_, chart)| has(chart.reach, target))
    }
}

impl Chart {
    fn new(rules: &Rules, piece: Piece, start: Cell) -> Self {
        let plan = rules.plan(piece, start);
        let scripts = &plan.reach(rules, piece, start).scripts;
        let mut doubtful = scripts.iter().fold(0, |all, reach| all | reach.bitboard());
        let mut by_lines = 0;
        let mut shots = Shots { index_by_cell: [0; MOST_CELLS], all: Vec::new() };
        for (index, &step) in plan.steps.iter().enumerate().filter(|(_, step)| step.captures) {
            if has(by_lines, step.cell) {
                doubtful |= bit(step.cell);
                continue;
            }
            by_lines |= bit(step.cell);
            let before = &plan.steps[step.first as usize..index];
            let path = before.iter().fold(0, |path, passed| path | bit(passed.cell));
            shots.index_by_cell[usize::from(step.cell)] = shots.all.len() as u8;
            shots.all.push(Shot { path, step });
        }
        let guards = || plan.scripts.iter().map(|script| script.needs_enemy);
        Self {
            reach: (by_lines | doubtful) & !bit(start),
            doubtful,
            triggers: guards().filter(|&cell| cell != NOWHERE).fold(0, |all, cell| all | bit(cell)),
            is_irregular: plan.may_repeat || guards().any(|cell| cell == NOWHERE),
            shots: Box::new(shots),
        }
    }

    /// The capture on a cell of its reach that is not doubtful.
    #[inline(always)]
    pub(crate) fn shot(&self, target: Cell) -> &Shot {
        &self.shots.all[usize::from(self.shots.index_by_cell[usize::from(target) % MOST_CELLS])]
    }
}

//! One slice, ply by ply from the mates.
//!
//! A position is won in an odd number of plies once a move leads to one that is lost. It is lost in
//! an even number once no move leads to one that is not won. What is left at the end is drawn.

use std::ops::Range;

use oddboard_game::Side;
use rayon::prelude::*;

use super::exits::Checks;
use super::{ROWS_PER_TASK, Solver};
use crate::Error;
use crate::position::Position;
use crate::rules::{MOST_CELLS, bit, cells_of};
use crate::value::Value;

/// The positions of a slice with one side to move. Each set has a `u128` for each row.
struct Half {
    side: Side,
    values: Vec<Value>,
    /// The legal positions without a value yet.
    open: Vec<u128>,
    /// The legal positions that are not known to be won.
    not_won: Vec<u128>,
    /// The positions with an exit that is not lost yet.
    has_exit: Vec<u128>,
    /// Those that got their value at the last ply; empty if none did.
    frontier: Vec<u128>,
    /// By ply: the positions whose best exit wins or loses in just so many, as row and cell.
    exits_due: Vec<Vec<u32>>,
}

impl Solver<'_> {
    /// By side to move, the values of the positions `indices`. `report` is told how many are settled.
    pub(super) fn solve_slice(
        &self,
        indices: Range<usize>,
        report: impl Fn(usize),
    ) -> Result<[Vec<Value>; 2], Error> {
        let without_black_king = |index| {
            let mut row = self.layout.position(index);
            row.men[self.layout.men - 1] = None;
            row
        };
        let rows: Vec<_> =
            indices.clone().step_by(self.layout.cells).map(without_black_king).collect();
        let checks: Vec<_> =
            rows.par_iter().with_min_len(ROWS_PER_TASK).map(|row| self.checks(row)).collect();
        let mut halves =
            [self.half(Side::White, &rows, &checks)?, self.half(Side::Black, &rows, &checks)?];
        let mut unsettled = 2 * indices.len();
        for ply in 0.. {
            let is_idle = |half: &Half| half.frontier.is_empty() && half.exits_due.len() <= ply;
            if ply > 0 && halves.iter().all(is_idle) {
                break;
            }
            let [white, black] = &mut halves;
            let found =
                [self.advance(&rows, white, black, ply), self.advance(&rows, black, white, ply)];
            for (half, found) in halves.iter_mut().zip(found) {
                let count = self.record(half, found, &checks, ply);
                unsettled -= count;
                report(count);
            }
        }
        report(unsettled);
        Ok(halves.map(|half| half.values))
    }

    fn half(&self, side: Side, rows: &[Position], checks: &[Checks]) -> Result<Half, Error> {
        let cells = self.layout.cells;
        let open: Vec<u128> = checks.iter().map(|checks| checks.legal[side.index()]).collect();
        let mut values = vec![Value::ILLEGAL; rows.len() * cells];
        let work = values.par_chunks_mut(cells).zip(rows).zip(&open).with_min_len(ROWS_PER_TASK);
        work.filter(|(_, legal)| **legal != 0).try_for_each(|((best, row), &legal)| {
            self.rate_exits(&Position { turn: side, ..*row }, legal, best)
        })?;
        let mut has_exit = vec![0; rows.len()];
        let mut exits_due: Vec<Vec<u32>> = Vec::new();
        for (number, row) in values.chunks_mut(cells).enumerate() {
            for cell in cells_of(open[number]) {
                let exit = std::mem::replace(&mut row[usize::from(cell)], Value::DRAW);
                if exit != Value::ILLEGAL {
                    has_exit[number] |= bit(cell);
                }
                if let Some(plies) = exit.plies() {
                    exits_due.resize_with(exits_due.len().max(plies + 1), Vec::new);
                    exits_due[plies].push((number * MOST_CELLS) as u32 + u32::from(cell));
                }
            }
        }
        Ok(Half {
            side,
            values,
            not_won: open.clone(),
            open,
            has_exit,
            frontier: Vec::new(),
            exits_due,
        })
    }

    /// The positions of `half` that end in just `ply` plies; empty if none can.
    fn advance(&self, rows: &[Position], half: &mut Half, other: &Half, ply: usize) -> Vec<u128> {
        let due = half.exits_due.get_mut(ply).map(std::mem::take).unwrap_or_default();
        if ply > 0 && due.is_empty() && other.frontier.is_empty() {
            return Vec::new();
        }
        let due = due.into_iter().map(|at| (at as usize / MOST_CELLS, bit(at as u8)));
        let side = half.side;
        let predecessors = |number: usize, targets: &[u128], wanted: u128| {
            if wanted == 0 || targets.is_empty() {
                return 0;
            }
            self.retractor.predecessors(
                &Position { turn: side, ..rows[number] },
                number,
                targets,
                wanted,
            )
        };
        let numbers = (0..rows.len()).into_par_iter().with_min_len(ROWS_PER_TASK);
        if ply % 2 == 1 {
            let mut won: Vec<u128> = numbers
                .map(|number| predecessors(number, &other.frontier, half.open[number]))
                .collect();
            due.for_each(|(number, cell)| won[number] |= cell & half.open[number]);
            return won;
        }
        due.for_each(|(number, cell)| half.has_exit[number] &= !cell);
        let lost = |number: usize| {
            let candidates = half.open[number] & !half.has_exit[number];
            candidates & !predecessors(number, &other.not_won, candidates)
        };
        numbers.map(lost).collect()
    }

    /// Gives the positions `found` their value, and counts them.
    fn record(
        &self,
        half: &mut Half,
        mut found: Vec<u128>,
        checks: &[Checks],
        ply: usize,
    ) -> usize {
        let mut count = 0;
        for (number, set) in found.iter_mut().enumerate().filter(|(_, set)| **set != 0) {
            half.open[number] &= !*set;
            if ply % 2 == 1 {
                half.not_won[number] &= !*set;
            } else if ply == 0 && !self.rules.stalemate_loses {
                *set &= checks[number].checked[half.side.index()];
            }
            for cell in cells_of(*set) {
                half.values[number * self.layout.cells + usize::from(cell)] = Value::mate_in(ply);
                count += 1;
            }
        }
        half.frontier = if count == 0 { Vec::new() } else { found };
        count
    }
}

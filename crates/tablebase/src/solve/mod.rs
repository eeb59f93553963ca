//! Retrograde analysis, on sets of positions.
//!
//! A *slice* is the positions with the pawns on the same cells, or the whole table if there is none.
//! Within a slice every move can be taken back. A capture or a pawn's move *exits* to a position
//! whose value is known: slices are solved from the most advanced pawns down. Each row of a slice is
//! one `u128`, with a bit for each cell of Black's king, so one operation treats them all.

mod exits;
mod retract;
mod slice;

use std::sync::atomic::{AtomicUsize, Ordering};

use oddboard_game::Side;
use rayon::prelude::*;

use self::retract::Retractor;
use crate::layout::Layout;
use crate::position::Position;
use crate::rules::Rules;
use crate::value::Value;
use crate::{Error, Tables};

/// The fewest rows that are worth handing to another thread.
const ROWS_PER_TASK: usize = 512;

/// All that the slices of one table share.
struct Solver<'a> {
    tables: &'a Tables,
    rules: &'a Rules,
    layout: &'a Layout,
    retractor: &'a Retractor<'a>,
    /// The table, in which the slices with more advanced pawns are done.
    values: &'a [Value],
}

/// The values of a table. `tables` has every ending that it can turn into.
pub(crate) fn solve(
    tables: &Tables,
    layout: &Layout,
    progress: impl Fn(f64) + Sync,
) -> Result<Vec<Value>, Error> {
    let rules = &tables.rules;
    let pawns = layout.ending.men().filter(|man| rules.kind(man.kind).is_pawn).count();
    let length = if pawns == 0 { layout.half } else { layout.strides[pawns - 1] };
    let advance = |first: &usize| pawn_advance(rules, &layout.position(*first));
    let mut slices: Vec<usize> = (0..layout.half).step_by(length).collect();
    slices.sort_by_cached_key(|first| -advance(first));

    let settled = AtomicUsize::new(0);
    let report = |count: usize| {
        let sum = settled.fetch_add(count, Ordering::Relaxed) + count;
        progress(sum as f64 / layout.len() as f64);
    };
    let retractor = &Retractor::new(rules, layout);
    let mut values = vec![Value::ILLEGAL; layout.len()];
    for stage in slices.chunk_by(|a, b| advance(a) == advance(b)) {
        let solver = Solver { tables, rules, layout, retractor, values: &values };
        let solve = |&first: &usize| solver.solve_slice(first..first + length, report);
        let solved: Vec<_> = stage.par_iter().map(solve).collect::<Result<_, _>>()?;
        for (first, by_side) in stage.iter().zip(solved) {
            for (half, slice) in values.chunks_mut(layout.half).zip(by_side) {
                half[*first..][..length].copy_from_slice(&slice);
            }
        }
    }
    Ok(values)
}

/// A number that every move of a pawn raises.
fn pawn_advance(rules: &Rules, position: &Position) -> i32 {
    let pawns = position.slots().filter(|(_, man, _)| rules.kind(man.kind).is_pawn);
    let advances = pawns.map(|(_, man, cell)| {
        let (_, rank) = rules.cells[usize::from(cell)];
        if man.side == Side::White { rank } else { -rank }
    });
    advances.sum()
}

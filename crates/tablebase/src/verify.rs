//! Checking a table forwards, from each position to those after its moves, and counting its results.

use oddboard_game::{Placed, Side};
use rayon::prelude::*;

use crate::file::Table;
use crate::layout::Layout;
use crate::position::{Move, Position};
use crate::rules::{MOST_CELLS, bit, cells_of};
use crate::value::Value;
use crate::{Error, Tables};

/// The results of an ending's legal positions, but for those with a pawn behind its first rank.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Census {
    /// In an ending with two pieces that each keep to one colour: whether it is the same one in the
    /// positions counted here. Such an ending has two censuses.
    pub same_colour: Option<bool>,
    /// By side to move. White has the men before the `v` of the ending's name.
    pub tallies: [Tally; 2],
}

/// The results for one side to move.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// The positions that it wins.
    pub wins: u64,
    /// Those that are drawn.
    pub draws: u64,
    /// Those that it loses.
    pub losses: u64,
    /// The wins that mate within fifty moves.
    pub wins_within_fifty: u64,
    /// The plies of its longest win, and the pieces of one such position.
    pub longest: Option<(u32, Vec<Placed>)>,
}

impl Tally {
    #[inline]
    fn count(&mut self, position: &Position, plies: Option<usize>, times: u64) {
        match plies {
            None => self.draws += times,
            Some(plies) if plies % 2 == 0 => self.losses += times,
            Some(plies) => {
                self.wins += times;
                self.wins_within_fifty += if plies < 100 { times } else { 0 };
                if self.longest.as_ref().is_none_or(|longest| longest.0 < plies as u32) {
                    self.longest = Some((plies as u32, position.pieces()));
                }
            }
        }
    }

    fn halve(&mut self) {
        for count in
            [&mut self.wins, &mut self.draws, &mut self.losses, &mut self.wins_within_fifty]
        {
            *count /= 2;
        }
    }

    fn absorb(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
        self.wins_within_fifty += other.wins_within_fifty;
        self.longest = self.longest.take().max(other.longest);
    }
}

struct Verifier<'a> {
    tables: &'a Tables,
    layout: &'a Layout,
    values: Vec<Value>,
}

pub(crate) fn verify(tables: &Tables, table: &Table) -> Result<Vec<Census>, Error> {
    let rules = &tables.rules;
    let layout = &table.layout;
    let verifier = Verifier { tables, layout, values: table.values()? };
    let men = layout.ending.men().enumerate();
    let bound: Vec<usize> =
        men.filter(|it| rules.is_colourbound(it.1.kind)).map(|it| it.0).collect();
    let check_row = |row: usize| {
        let mut tallies = <[[Tally; 2]; 2]>::default();
        let first = row * layout.cells;
        let mut position = layout.position(first);
        let times = layout.multiplicity(position.cells[0]);
        let is_dark = |slot: usize| rules.is_dark(position.cells[slot]);
        let class =
            usize::from(matches!(bound[..], [one, other] if is_dark(one) == is_dark(other)));
        let is_counted = position.slots().all(|(_, man, cell)| rules.can_reach(man, cell));
        let expected = verifier.values_by_moves(&position)?;
        for (cell, &value) in (0..).zip(&verifier.values[first..][..layout.cells]) {
            position.cells[layout.men - 1] = cell;
            if expected[usize::from(cell)] != value {
                let index = first + usize::from(cell);
                let cause = format!("is wrong: entry {index} does not follow from its moves");
                return Err(Error::refused(&table.path, cause));
            }
            if is_counted && value != Value::ILLEGAL {
                let plies = value.plies().map(|plies| plies + rules.plies_after_mate);
                tallies[class][position.turn.index()].count(&position, plies, times);
            }
        }
        Ok(tallies)
    };
    let rows = (0..layout.len() / layout.cells).into_par_iter();
    let mut tallies = rows.map(check_row).try_reduce(Default::default, |mut sum, more| {
        for (sum, more) in sum.as_flattened_mut().iter_mut().zip(more.into_iter().flatten()) {
            sum.absorb(more);
        }
        Ok(sum)
    })?;
    // Two like men have an entry in each order.
    if layout.ending.0.windows(2).any(|pair| pair[0].is_some() && pair[0] == pair[1]) {
        tallies.as_flattened_mut().iter_mut().for_each(Tally::halve);
    }
    let [opposite, same] = tallies;
    Ok(match bound.len() {
        2 => vec![
            Census { same_colour: Some(false), tallies: opposite },
            Census { same_colour: Some(true), tallies: same },
        ],
        _ => vec![Census { same_colour: None, tallies: opposite }],
    })
}

impl Verifier<'_> {
    /// By the cell of Black's king: the value that the moves give each position of `row`.
    fn values_by_moves(&self, row: &Position) -> Result<[Value; MOST_CELLS], Error> {
        let rules = &self.tables.rules;
        let king = self.layout.men - 1;
        let mut best = [Value::ILLEGAL; MOST_CELLS];
        let mut without_king = *row;
        without_king.men[king] = None;
        let mut moves = Vec::new();
        rules.for_each_move(&without_king, |mv| moves.push(mv));
        for mv in &moves {
            self.try_move(row, mv, &mut best[..self.layout.cells])?;
        }
        let after_king_move =
            &self.values[self.first_index(&Position { turn: Side::White, ..*row })..];
        let mut position = *row;
        for (cell, best) in (0..).zip(&mut best[..self.layout.cells]) {
            position.cells[king] = cell;
            if !rules.is_legal(&position) {
                *best = Value::ILLEGAL;
                continue;
            }
            if position.turn == Side::Black {
                for step in rules.kind(rules.king).steps(Side::Black, cell) {
                    *best = best.best(after_king_move[usize::from(step.to)].backed_up());
                }
                *best = best.best(self.best_capture_by_king(&position)?);
            }
            if *best == Value::ILLEGAL {
                let is_lost = rules.stalemate_loses || rules.is_in_check(&position, position.turn);
                *best = if is_lost { Value::mate_in(0) } else { Value::DRAW };
            }
        }
        Ok(best)
    }

    /// The index at which the row of `position` begins.
    fn first_index(&self, position: &Position) -> usize {
        position.turn.index() * self.layout.half
            + self.layout.row_number(&position.cells) * self.layout.cells
    }

    /// Raises each of `best`, by the cell of Black's king, to the value of another man's move.
    fn try_move(&self, row: &Position, mv: &Move, best: &mut [Value]) -> Result<(), Error> {
        let rules = &self.tables.rules;
        let mut child = row.after(mv);
        let mut values = [Value::ILLEGAL; MOST_CELLS];
        let lookup = mv.converts().then(|| self.tables.lookup(&child)).transpose()?;
        if lookup.is_none() {
            let stored = &self.values[self.first_index(&child)..];
            let images = &self.layout.symmetries[self.layout.symmetry_for(child.cells[0])];
            for (value, &image) in values.iter_mut().zip(&images[..best.len()]) {
                *value = stored[usize::from(image)];
            }
        }
        if lookup.is_some()
            || mv.path != 0 && child.men[mv.slot].is_some_and(|it| rules.kind(it.kind).is_pawn)
        {
            for (cell, value) in (0..).zip(&mut values[..best.len()]) {
                child.cells[self.layout.men - 1] = cell;
                *value = match &lookup {
                    Some(lookup) => lookup.value(&child)?,
                    None => {
                        rules.with_en_passant(&child, mv, *value, |next| self.tables.value(next))?
                    }
                };
            }
        }
        cells_of(mv.path).for_each(|blocked| values[usize::from(blocked)] = Value::ILLEGAL);
        for (best, value) in best.iter_mut().zip(values) {
            *best = best.best(value.backed_up());
        }
        Ok(())
    }

    #[inline]
    fn best_capture_by_king(&self, position: &Position) -> Result<Value, Error> {
        let rules = &self.tables.rules;
        let slot = self.layout.men - 1;
        let reach = rules.kind(rules.king).attacks(Side::Black, position.cells[slot]);
        let mut best = Value::ILLEGAL;
        for (victim, man, to) in position.slots() {
            if reach & bit(to) != 0 && rules.may_take(Side::Black, man) {
                let capture = Move { slot, to, victim: Some(victim), promotion: None, path: 0 };
                best = best.best(self.tables.value(&position.after(&capture))?.backed_up());
            }
        }
        Ok(best)
    }
}

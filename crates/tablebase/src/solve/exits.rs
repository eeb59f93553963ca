//! What is known of a row before its slice is searched: which positions are legal, and where their
//! captures and pawn moves lead.

use oddboard_game::Side;

use super::Solver;
use crate::Error;
use crate::position::{Move, Position};
use crate::rules::{bit, cells_of};
use crate::value::Value;

/// Sets of cells of Black's king, by side.
#[derive(Clone, Copy, Default)]
pub(super) struct Checks {
    /// Where the position is legal with that side to move.
    pub legal: [u128; 2],
    /// Where that side is in check.
    pub checked: [u128; 2],
}

impl Solver<'_> {
    /// `row` has every man but Black's king.
    pub(super) fn checks(&self, row: &Position) -> Checks {
        let rules = self.rules;
        if !rules.is_well_placed(row) {
            return Checks::default();
        }
        let occupied = row.occupied();
        let white_king = row.slots().find(|it| it.1.kind == rules.king).map_or(0, |it| it.2);
        let mut white_checked = rules.kind(rules.king).attacks(Side::White, white_king);
        let mut black_checked = 0;
        for (_, man, from) in row.slots() {
            let kind = rules.kind(man.kind);
            if man.side == Side::White {
                let steps = kind.steps(man.side, from).iter();
                let attacks = steps.filter(|step| step.captures && step.path & occupied == 0);
                attacks.for_each(|step| black_checked |= bit(step.to));
            } else if let Some(path) = kind.path_to(man.side, from, white_king)
                && path & occupied == 0
            {
                white_checked |= !path;
            }
        }
        let free = u128::MAX >> (128 - self.layout.cells) & !occupied;
        Checks {
            legal: [free & !black_checked, free & !white_checked],
            checked: [white_checked, black_checked],
        }
    }

    /// Raises each of `best`, by the cell of Black's king, to the value of that position's best exit.
    pub(super) fn rate_exits(
        &self,
        row: &Position,
        legal: u128,
        best: &mut [Value],
    ) -> Result<(), Error> {
        let rules = self.rules;
        let king = self.layout.men - 1;
        let mut exits = Vec::new();
        rules.for_each_move(row, |mv| {
            if mv.converts() || row.men[mv.slot].is_some_and(|man| rules.kind(man.kind).is_pawn) {
                exits.push((mv, legal & !mv.path & !bit(mv.to)));
            }
        });
        if row.turn == Side::Black {
            for (victim, _, to) in row.slots().filter(|it| rules.may_take(Side::Black, it.1)) {
                let mv = Move { slot: king, to, victim: Some(victim), promotion: None, path: 0 };
                exits.push((mv, legal & rules.kind(rules.king).attacks(Side::Black, to)));
            }
        }
        let mut position = Position { men: self.layout.ending.0, ..*row };
        for (mv, starts) in exits {
            let lookup =
                mv.converts().then(|| self.tables.lookup(&position.after(&mv))).transpose()?;
            for cell in cells_of(starts) {
                position.cells[king] = cell;
                let child = position.after(&mv);
                let value = match &lookup {
                    Some(lookup) => lookup.value(&child)?,
                    None => {
                        let plain = self.values[self.layout.index(&child)];
                        rules.with_en_passant(&child, &mv, plain, |next| self.tables.value(next))?
                    }
                };
                let best = &mut best[usize::from(cell)];
                *best = best.best(value.backed_up());
            }
        }
        Ok(())
    }
}

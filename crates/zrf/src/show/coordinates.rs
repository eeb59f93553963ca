//! Moves as engines write them: `e2e4`, `e7e8q`, `N@f3`.

use oddboard_game::{Dialect, Move};

use super::Grid;
use crate::Position;
use crate::rules::NOWHERE;
use crate::run::MoveDelta;

impl Position {
    pub(super) fn renames_cells(&self, dialect: Dialect) -> bool {
        self.grid_for(dialect).is_some_and(|grid| grid.renames(dialect))
    }

    /// `None` in the standard dialect, off the grid, and where another legal move would read alike.
    pub(super) fn coordinate_text(&self, mv: Move, dialect: Dialect) -> Option<String> {
        let grid = self.grid_for(dialect)?;
        let delta = self.delta(mv);
        let text = self.first_leg_text(grid, &delta, dialect)?;
        let reads_alike = |(other, delta): &(Move, MoveDelta)| {
            *other != mv && self.first_leg_text(grid, delta, dialect).as_ref() == Some(&text)
        };
        let is_shared = self.rivals(&delta).iter().any(reads_alike);
        (!is_shared).then_some(text)
    }

    fn first_leg_text(&self, grid: &Grid, delta: &MoveDelta, dialect: Dialect) -> Option<String> {
        let rules = &*self.rules;
        let leg = delta.legs.first()?;
        let mut text = match leg.from {
            NOWHERE => format!("{}@", rules.kind(leg.piece.kind).letter),
            from => grid.name(rules, from, dialect)?,
        };
        text += &grid.name(rules, leg.to, dialect)?;
        let promotion = self.promotion(delta, leg);
        text.extend(promotion.map(|kind| rules.kind(kind).letter.to_ascii_lowercase()));
        Some(text)
    }
}

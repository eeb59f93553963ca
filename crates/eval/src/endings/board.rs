//! The sets of cells that endings turn on.

use oddboard_game::{Atlas, AtlasCell};

use crate::distance::{centrality, steps, straight_steps};

#[derive(Debug)]
pub(super) struct Board {
    pub atlas: Atlas,
    pub centrality: Vec<i32>,
    /// The cells that have no neighbour on their rank or file.
    pub havens: u128,
    /// The cells furthest from the centre.
    pub corners: u128,
    /// For each cell: those next to it, on its rank or file, on its diagonals, and of its colour.
    pub neighbours: Vec<u128>,
    pub lines: Vec<u128>,
    pub diagonals: Vec<u128>,
    pub colour: Vec<u128>,
}

/// The cells of a set, in order.
pub(super) fn cells_of(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        cell
    })
}

impl Board {
    pub(super) fn new(atlas: Atlas) -> Self {
        let cells = &atlas.cells;
        let set = |belongs: Vec<bool>| {
            (0..).zip(belongs).map(|(cell, it)| u128::from(it) << cell).sum::<u128>()
        };
        let sets = |belongs: fn(&AtlasCell, &AtlasCell) -> bool| -> Vec<u128> {
            cells.iter().map(|a| set(cells.iter().map(|b| belongs(a, b)).collect())).collect()
        };
        let centrality = centrality(&atlas);
        Self {
            havens: set(sets(|a, b| straight_steps(a, b) == 1).iter().map(|&it| it == 0).collect()),
            corners: set(centrality.iter().map(|&it| it == 0).collect()),
            neighbours: sets(|a, b| steps(a, b) == 1),
            lines: sets(|a, b| a.file == b.file || a.rank == b.rank),
            diagonals: sets(|a, b| straight_steps(a, b) == 2 * steps(a, b)),
            colour: sets(|a, b| straight_steps(a, b) % 2 == 0),
            centrality,
            atlas,
        }
    }

    /// The king's steps between two cells.
    pub(super) fn steps(&self, from: usize, to: usize) -> i32 {
        steps(&self.atlas.cells[from], &self.atlas.cells[to])
    }

    /// The steps between two cells along ranks and files.
    pub(super) fn straight_steps(&self, from: usize, to: usize) -> i32 {
        straight_steps(&self.atlas.cells[from], &self.atlas.cells[to])
    }
}

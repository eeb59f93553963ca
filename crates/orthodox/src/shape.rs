//! The squares of a board.

use oddboard_game::Side;
use oddboard_geometry::{Cell, Geometry, Landings, Offset, grid::Grid};

/// A grid, less its holes. A hole keeps its number, so that pawns still move by shifts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub grid: Grid,
    /// A bit for each cell that is missing.
    pub holes: u128,
    /// Whether squares are named from `a1` on the frame around the corners, and not by the grid.
    pub framed: bool,
}

impl Shape {
    pub(crate) const fn whole(grid: Grid) -> Self {
        Self { grid, holes: 0, framed: false }
    }

    pub(crate) fn has(self, cell: Cell) -> bool {
        cell < self.grid.size() && self.holes >> cell & 1 == 0
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.grid.size()).filter(move |&cell| self.has(cell))
    }

    pub(crate) fn cell(self, file: i32, rank: i32) -> Option<Cell> {
        self.grid.cell(file, rank).filter(|&cell| self.has(cell))
    }

    /// `rank` as `side` counts it.
    #[inline(always)]
    pub(crate) fn relative_rank(self, side: Side, rank: i32) -> i32 {
        if side == Side::White { rank } else { self.grid.ranks() - 1 - rank }
    }

    /// The files that have a letter, each with it.
    pub(crate) fn file_labels(self) -> Vec<(i32, String)> {
        let margin = self.named_margin();
        let files = -margin..self.grid.files() + margin;
        files.map(|file| (file, self.grid.file_name(file + margin).to_string())).collect()
    }

    /// The ranks that have a number, each with it.
    pub(crate) fn rank_labels(self) -> Vec<(i32, String)> {
        let margin = self.named_margin();
        let ranks = -margin..self.grid.ranks() + margin;
        ranks.map(|rank| (rank, self.grid.rank_name(rank + margin).to_string())).collect()
    }

    /// XBoard's name: on the frame, with ranks from 0 if there are just ten.
    pub(crate) fn xboard_name(self, cell: Cell) -> String {
        self.frame_name(cell, i32::from(self.grid.ranks() + 2 * self.grid.margin() != 10))
    }

    fn frame_name(self, cell: Cell, first_rank: i32) -> String {
        let (file, rank) = self.grid.coordinates(cell);
        let margin = self.grid.margin();
        format!("{}{}", self.grid.file_name(file + margin), rank + margin + first_rank)
    }

    fn named_margin(self) -> i32 {
        if self.framed { self.grid.margin() } else { 0 }
    }
}

impl Geometry for Shape {
    fn cell_count(&self) -> usize {
        self.grid.size()
    }

    fn name(&self, cell: Cell) -> String {
        if self.framed { self.frame_name(cell, 1) } else { self.grid.name(cell) }
    }

    fn step(&self, cell: Cell, offset: Offset) -> Landings {
        let (file, rank) = self.grid.coordinates(cell);
        self.cell(file + offset.files, rank + offset.ranks).into_iter().collect()
    }
}

//! Cells, their names and where an offset lands, on grids, stacks and wheels.
//!
//! ```
//! use oddboard_geometry::{Geometry, Offset, grid::Grid};
//!
//! let board = Grid::new(10, 10).ranks_from(0).with_corners();
//! let a0 = board.cell_named("a0").unwrap();
//! let beyond = board.step(a0, Offset::new(-1, -1));
//! assert_eq!(board.name(beyond[0]), "w1");
//! ```

pub mod grid;
pub mod stack;
pub mod wheel;

/// A place for one piece, numbered from 0.
pub type Cell = usize;

/// The cells that one step can reach.
pub type Landings = smallvec::SmallVec<[Cell; 4]>;

/// A displacement, seen from above by the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    /// Files to the right.
    pub files: i32,
    /// Ranks forward.
    pub ranks: i32,
}

impl Offset {
    /// This many files to the right and ranks forward.
    pub const fn new(files: i32, ranks: i32) -> Self {
        Self { files, ranks }
    }

    /// The same direction, `factor` times as far.
    #[must_use]
    pub const fn times(self, factor: i32) -> Self {
        Self::new(self.files * factor, self.ranks * factor)
    }
}

/// The shape of a board. It builds tables, pictures and test generators, and is never on a hot path.
pub trait Geometry {
    /// The cells are `0..cell_count()`.
    fn cell_count(&self) -> usize;

    /// The cell's name in moves.
    fn name(&self, cell: Cell) -> String;

    /// Where a leap by `offset` can land: at most one cell on a grid, one a level in a stack, and
    /// one a board from the hub of a wheel.
    fn step(&self, cell: Cell, offset: Offset) -> Landings;

    /// The cell with this name.
    fn cell_named(&self, name: &str) -> Option<Cell> {
        (0..self.cell_count()).find(|&cell| self.name(cell) == name)
    }
}

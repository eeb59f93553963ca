//! Moves on the view from above, which is a flat board of 6 by 10 cells.

use std::sync::LazyLock;

use oddboard_game::Side;
use oddboard_geometry::Cell;
use oddboard_geometry::grid::Grid;
use oddboard_pieces::{BISHOP, Bits, KING, KNIGHT, Lines, Piece, ROOK, Ride, leap_targets};

use crate::Kind;
use crate::square::FILES;

const GRID: Grid = Grid::new(FILES as i32, 10);
const FILE_Z: u64 = ((1 << GRID.size()) - 1) / ((1 << FILES) - 1);

/// Attack tables for the view from above. Sets of cells are `u64`, by [`Square::cell`].
///
/// [`Square::cell`]: crate::Square::cell
pub struct Above {
    knight: [u64; 64],
    king: [u64; 64],
    diagonals: [Ride<u64>; 64],
    orthogonals: [Ride<u64>; 64],
    between: Box<[[u64; 64]; 64]>,
}

impl Above {
    /// The tables, which are built on first use.
    #[inline(always)]
    pub fn tables() -> &'static Self {
        static TABLES: LazyLock<Above> = LazyLock::new(Above::new);
        &TABLES
    }

    fn new() -> Self {
        let exists = |cell| cell < GRID.size();
        let leaps = |piece: Piece| {
            let targets = |cell| leap_targets(&GRID, cell, piece.leaps.offsets());
            u64::per_cell(|cell| if exists(cell) { targets(cell) } else { 0 })
        };
        let lines = |piece: Piece| -> [Ride<u64>; 64] {
            let through = |cell| Lines::<u64>::new(&GRID, cell, piece.rides);
            std::array::from_fn(|cell| {
                Ride::new(if exists(cell) { through(cell) } else { Lines::NONE })
            })
        };
        let diagonals = lines(BISHOP);
        let orthogonals = lines(ROOK);
        let between = |a: Cell, b: Cell| {
            let shared = [&diagonals, &orthogonals].into_iter().find(|it| it[a].reach().has(b));
            shared.map_or(0, |it| it[a].attacks(u64::single(b)) & it[b].attacks(u64::single(a)))
        };
        let between = Box::new(u64::per_cell(|a| u64::per_cell(|b| between(a, b))));
        Self { knight: leaps(KNIGHT), king: leaps(KING), diagonals, orthogonals, between }
    }

    /// The cells that a piece in `cell` attacks, when the cells `occupied` block.
    #[inline(always)]
    pub fn attacks(&self, side: Side, kind: Kind, cell: Cell, occupied: u64) -> u64 {
        match kind {
            Kind::Pawn => Self::pawn_attacks(side, u64::single(cell)),
            Kind::Knight => self.knight(cell),
            Kind::Bishop => self.diagonals(cell).attacks(occupied),
            Kind::Rook => self.orthogonals(cell).attacks(occupied),
            Kind::Queen => {
                self.diagonals(cell).attacks(occupied) | self.orthogonals(cell).attacks(occupied)
            }
            Kind::King => self.king(cell),
        }
    }

    #[inline(always)]
    pub(crate) fn knight(&self, cell: Cell) -> u64 {
        self.knight[cell % 64]
    }

    #[inline(always)]
    pub(crate) fn king(&self, cell: Cell) -> u64 {
        self.king[cell % 64]
    }

    #[inline(always)]
    pub(crate) fn diagonals(&self, cell: Cell) -> &Ride<u64> {
        &self.diagonals[cell % 64]
    }

    #[inline(always)]
    pub(crate) fn orthogonals(&self, cell: Cell) -> &Ride<u64> {
        &self.orthogonals[cell % 64]
    }

    /// The cells strictly between two on one line; none if they share no line.
    #[inline(always)]
    pub(crate) fn between(&self, a: Cell, b: Cell) -> u64 {
        self.between[a % 64][b % 64]
    }

    /// The cells of a file, from 0 for `z`.
    #[inline(always)]
    pub const fn file(file: usize) -> u64 {
        FILE_Z << file
    }

    /// The cells of a rank.
    #[inline(always)]
    pub const fn rank(rank: usize) -> u64 {
        ((1 << FILES) - 1) << (FILES * rank)
    }

    /// `cells`, one rank nearer to the end that `side` plays towards.
    #[inline(always)]
    pub const fn forward(side: Side, cells: u64) -> u64 {
        match side {
            Side::White => cells << FILES,
            Side::Black => cells >> FILES,
        }
    }

    /// The cells that pawns of `side` in `cells` attack.
    #[inline(always)]
    pub const fn pawn_attacks(side: Side, cells: u64) -> u64 {
        Self::forward(side, Self::left(cells) | Self::right(cells))
    }

    /// `cells`, one file nearer to `z`.
    #[inline(always)]
    pub(crate) const fn left(cells: u64) -> u64 {
        (cells & !Self::file(0)) >> 1
    }

    /// `cells`, one file nearer to `e`.
    #[inline(always)]
    pub(crate) const fn right(cells: u64) -> u64 {
        (cells & !Self::file(FILES - 1)) << 1
    }
}

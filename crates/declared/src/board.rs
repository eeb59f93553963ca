//! A rectangle of squares, perhaps with holes.

use oddboard_game::Dialect;

use crate::limits::SIDE_OF_BOARD;

/// A square's number. Cells run along each rank from White's side and skip the holes, so every
/// straight line runs in the order of its cells.
pub(crate) type Cell = usize;

/// A file and a rank, both from 0, or the difference between two such.
pub(crate) type Point = (i32, i32);

/// A set of places on the largest board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Region([u16; SIDE_OF_BOARD as usize]);

impl Region {
    pub(crate) const NOWHERE: Self = Self([0; _]);
    pub(crate) const EVERYWHERE: Self = Self([u16::MAX; _]);

    pub(crate) fn of(holds: impl Fn(Point) -> bool) -> Self {
        Self(std::array::from_fn(|rank| {
            (0..SIDE_OF_BOARD).map(|file| u16::from(holds((file, rank as i32))) << file).sum()
        }))
    }

    pub(crate) fn rank(rank: i32) -> Self {
        Self::of(|point| point.1 == rank)
    }

    pub(crate) fn has(self, (file, rank): Point) -> bool {
        self.0[rank as usize] >> file & 1 == 1
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|rank| self.0[rank] | other.0[rank]))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub files: i32,
    pub ranks: i32,
    points: Vec<Point>,
    /// For each place of the rectangle, rank by rank.
    cells: Vec<Option<Cell>>,
}

impl Board {
    pub(crate) fn new(files: i32, ranks: i32, holes: Region) -> Self {
        let mut board = Self { files, ranks, points: Vec::new(), cells: Vec::new() };
        for point in (0..ranks).flat_map(|rank| (0..files).map(move |file| (file, rank))) {
            let exists = !holes.has(point);
            board.cells.push(exists.then_some(board.points.len()));
            board.points.extend(exists.then_some(point));
        }
        board
    }

    pub(crate) fn size(&self) -> usize {
        self.points.len()
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.points.len() < self.cells.len()
    }

    /// Whether `point` is a square or a hole.
    pub(crate) fn frames(&self, (file, rank): Point) -> bool {
        (0..self.files).contains(&file) && (0..self.ranks).contains(&rank)
    }

    pub(crate) fn cell(&self, point: Point) -> Option<Cell> {
        if self.frames(point) {
            self.cells[(point.1 * self.files + point.0) as usize]
        } else {
            None
        }
    }

    #[inline(always)]
    pub(crate) fn point(&self, cell: Cell) -> Point {
        self.points[cell]
    }

    pub(crate) fn cells_in(&self, region: Region) -> impl Iterator<Item = Cell> {
        (0..self.size()).filter(move |&cell| region.has(self.point(cell)))
    }

    /// The steps of a king from one cell to another.
    #[inline(always)]
    pub(crate) fn distance(&self, a: Cell, b: Cell) -> i32 {
        let from = self.point(a);
        let to = self.point(b);
        (from.0 - to.0).abs().max((from.1 - to.1).abs())
    }

    pub(crate) fn name(&self, cell: Cell, dialect: Dialect) -> String {
        let (file, rank) = self.point(cell);
        let first_rank = if dialect == Dialect::XBoard && self.ranks == 10 { 0 } else { 1 };
        format!("{}{}", file_letter(file), rank + first_rank)
    }

    pub(crate) fn cell_named(&self, name: &str, dialect: Dialect) -> Option<Cell> {
        (0..self.size()).find(|&cell| self.name(cell, dialect).eq_ignore_ascii_case(name))
    }
}

pub(crate) fn file_letter(file: i32) -> char {
    char::from(b'a' + file as u8)
}

//! A flat board: a rectangle, perhaps with a square beyond each corner.

use crate::{Cell, Geometry, Landings, Offset};

/// A flat board.
///
/// Cells run along each rank from the first player's side. With corners, the two near ones come
/// first and the two far ones last, so that every line runs in the order of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    files: i32,
    ranks: i32,
    first_rank: i32,
    corners: bool,
}

impl Grid {
    /// A rectangle with files from `a` and ranks from 1.
    ///
    /// # Panics
    /// Unless there are 1 to 20 files and ranks: the corners are named with a later letter.
    pub const fn new(files: i32, ranks: i32) -> Self {
        assert!(files >= 1 && files <= 20 && ranks >= 1 && ranks <= 20);
        Self { files, ranks, first_rank: 1, corners: false }
    }

    /// The same board, with its first rank named `first_rank`.
    #[must_use]
    pub const fn ranks_from(self, first_rank: i32) -> Self {
        Self { first_rank, ..self }
    }

    /// The same board with `w1` to `w4` diagonally beyond its corners, anticlockwise from near left.
    #[must_use]
    pub const fn with_corners(self) -> Self {
        Self { corners: true, ..self }
    }

    /// The width of the rectangle.
    pub const fn files(self) -> i32 {
        self.files
    }

    /// The height of the rectangle.
    pub const fn ranks(self) -> i32 {
        self.ranks
    }

    /// How far the board reaches beyond the rectangle: 1 with corners, else 0.
    pub const fn margin(self) -> i32 {
        self.corners as i32
    }

    /// The number of cells.
    pub const fn size(self) -> usize {
        (self.files * self.ranks + 4 * self.margin()) as usize
    }

    /// The cell at a file and rank, both from 0. Corners lie at -1 and just past the end.
    pub const fn cell(self, file: i32, rank: i32) -> Option<Cell> {
        if file >= 0 && file < self.files && rank >= 0 && rank < self.ranks {
            return Some((2 * self.margin() + rank * self.files + file) as Cell);
        }
        if !self.corners || (file != -1 && file != self.files) {
            return None;
        }
        let right = (file > 0) as Cell;
        match rank {
            -1 => Some(right),
            _ if rank == self.ranks => Some(self.size() - 2 + right),
            _ => None,
        }
    }

    /// The file and rank of a cell.
    pub const fn coordinates(self, cell: Cell) -> (i32, i32) {
        let index = cell as i32 - 2 * self.margin();
        let area = self.files * self.ranks;
        if index < 0 {
            (if index == -2 { -1 } else { self.files }, -1)
        } else if index >= area {
            (if index == area { -1 } else { self.files }, self.ranks)
        } else {
            (index % self.files, index / self.files)
        }
    }

    /// The cell with this name, in either letter case.
    pub const fn read(self, name: &str) -> Option<Cell> {
        let (letter, number) = match *name.as_bytes() {
            [letter, ones @ b'0'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                (letter, 10 * (tens - b'0') + (ones - b'0'))
            }
            _ => return None,
        };
        let file = letter.to_ascii_lowercase() as i32 - 'a' as i32;
        match (letter.to_ascii_lowercase(), number) {
            (b'w', 1) => self.cell(-1, -1),
            (b'w', 2) => self.cell(self.files, -1),
            (b'w', 3) => self.cell(self.files, self.ranks),
            (b'w', 4) => self.cell(-1, self.ranks),
            _ if file >= 0 && file < self.files => self.cell(file, number as i32 - self.first_rank),
            _ => None,
        }
    }

    /// The letter of a file of the rectangle.
    pub const fn file_name(self, file: i32) -> char {
        (b'a' + file as u8) as char
    }

    /// The number of a rank of the rectangle.
    pub const fn rank_name(self, rank: i32) -> i32 {
        rank + self.first_rank
    }
}

impl Geometry for Grid {
    fn cell_count(&self) -> usize {
        self.size()
    }

    fn name(&self, cell: Cell) -> String {
        match self.coordinates(cell) {
            (-1, -1) => "w1".to_owned(),
            (_, -1) => "w2".to_owned(),
            (-1, _) => "w4".to_owned(),
            (_, rank) if rank == self.ranks => "w3".to_owned(),
            (file, rank) => format!("{}{}", self.file_name(file), self.rank_name(rank)),
        }
    }

    fn step(&self, cell: Cell, offset: Offset) -> Landings {
        let (file, rank) = self.coordinates(cell);
        self.cell(file + offset.files, rank + offset.ranks).into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OMEGA: Grid = Grid::new(10, 10).ranks_from(0).with_corners();

    #[test]
    fn coordinates_and_names_round_trip() {
        for grid in [OMEGA, Grid::new(8, 8), Grid::new(10, 8)] {
            for cell in 0..grid.size() {
                let (file, rank) = grid.coordinates(cell);
                assert_eq!(grid.cell(file, rank), Some(cell));
                assert_eq!(grid.cell_named(&grid.name(cell)), Some(cell));
                assert_eq!(grid.read(&grid.name(cell).to_uppercase()), Some(cell));
            }
            for name in ["", "a", "a01", "a11", "k10", "w5", "`0", "é1"] {
                assert_eq!(grid.read(name), None, "{name}");
            }
        }
    }

    #[test]
    fn corners_lie_at_the_ends() {
        let names = [0, 1, 2, 101, 102, 103].map(|cell| OMEGA.name(cell));
        assert_eq!(names, ["w1", "w2", "a0", "j9", "w4", "w3"]);
        assert!(OMEGA.step(0, Offset::new(1, 0)).is_empty());
    }
}

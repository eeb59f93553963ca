//! From a position to its index in a table, and back.
//!
//! The index counts the side to move, and then the cell of each man. The board is first turned so
//! that the first man stands in one small part of it. A *row* is the positions that differ only in
//! the cell of the last man, who is Black's king.

use oddboard_game::Side;

use crate::ending::Ending;
use crate::position::{MOST_MEN, Position};
use crate::rules::{CellMap, Rules, cell_map};

pub(crate) struct Layout {
    pub ending: Ending,
    /// How many men there are, and how many cells.
    pub men: usize,
    pub cells: usize,
    /// The ways to turn the board that change no move of these men. The first changes nothing.
    pub symmetries: Vec<CellMap>,
    /// The cells to which the first man is brought.
    domain: Vec<u8>,
    /// By the cell of the first man: the symmetry to apply, and its place in the domain then.
    folds: Vec<(usize, usize)>,
    /// By slot: what one cell further adds to the index.
    pub strides: [usize; MOST_MEN],
    /// The positions with one side to move.
    pub half: usize,
}

impl Layout {
    pub(crate) fn new(rules: &Rules, ending: Ending) -> Self {
        let men = ending.men().count();
        let cells = rules.cells.len();
        let mut symmetries = board_symmetries(&rules.cells);
        symmetries.retain(|map| ending.men().all(|man| rules.kind(man.kind).has_symmetry(map)));
        let mut domain = Vec::new();
        let mut folds = Vec::new();
        for cell in 0..cells {
            let symmetry =
                (0..symmetries.len()).min_by_key(|&it| symmetries[it][cell]).unwrap_or(0);
            let image = symmetries[symmetry][cell];
            if usize::from(image) == cell {
                domain.push(image);
            }
            folds.push((symmetry, domain.partition_point(|&it| it < image)));
        }
        let stride = |slot| if slot < men { cells.pow((men - 1 - slot) as u32) } else { 0 };
        let strides = std::array::from_fn(stride);
        let half = domain.len() * strides[0];
        Self { ending, men, cells, symmetries, domain, folds, strides, half }
    }

    pub(crate) fn len(&self) -> usize {
        2 * self.half
    }

    #[inline(always)]
    pub(crate) fn index(&self, position: &Position) -> usize {
        let (symmetry, first) = self.folds[usize::from(position.cells[0])];
        let map = &self.symmetries[symmetry];
        let term =
            |slot: usize| usize::from(map[usize::from(position.cells[slot])]) * self.strides[slot];
        position.turn.index() * self.half
            + first * self.strides[0]
            + (1..MOST_MEN).map(term).sum::<usize>()
    }

    /// The number of the row with the men on `cells`, among those of one side to move.
    #[inline(always)]
    pub(crate) fn row_number(&self, cells: &[u8; MOST_MEN]) -> usize {
        let (symmetry, first) = self.folds[usize::from(cells[0])];
        let map = &self.symmetries[symmetry];
        let later = cells[1..self.men - 1].iter();
        later.fold(first, |row, &cell| row * self.cells + usize::from(map[usize::from(cell)]))
    }

    /// The symmetry that [`index`](Self::index) applies with the first man on `cell`.
    #[inline(always)]
    pub(crate) fn symmetry_for(&self, cell: u8) -> usize {
        self.folds[usize::from(cell)].0
    }

    pub(crate) fn position(&self, index: usize) -> Position {
        let within = index % self.half;
        let mut cells = [0; MOST_MEN];
        cells[0] = self.domain[within / self.strides[0]];
        for (cell, stride) in cells.iter_mut().zip(self.strides).take(self.men).skip(1) {
            *cell = (within / stride % self.cells) as u8;
        }
        Position { men: self.ending.0, cells, turn: Side::BOTH[index / self.half] }
    }

    /// How many positions on the board each entry with the first man on `cell` stands for.
    pub(crate) fn multiplicity(&self, cell: u8) -> u64 {
        let place = self.folds[usize::from(cell)].1;
        self.folds.iter().filter(|fold| fold.1 == place).count() as u64
    }
}

/// Those of the eight symmetries of a square that the board has.
fn board_symmetries(cells: &[(i32, i32)]) -> Vec<CellMap> {
    let ends = |axis: fn(&(i32, i32)) -> i32| {
        let values = || cells.iter().map(axis);
        (values().min().unwrap_or(0), values().max().unwrap_or(0))
    };
    let (left, right) = ends(|cell| cell.0);
    let (bottom, top) = ends(|cell| cell.1);
    let symmetry = |choice: u8| {
        cell_map(cells, |file, rank| {
            let across = if choice & 1 == 0 { file - left } else { right - file };
            let up = if choice & 2 == 0 { rank - bottom } else { top - rank };
            if choice & 4 == 0 {
                (left + across, bottom + up)
            } else {
                (left + up, bottom + across)
            }
        })
    };
    (0..8).filter_map(symmetry).collect()
}

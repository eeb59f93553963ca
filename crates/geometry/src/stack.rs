//! The Tri-D board: three fixed 4x4 boards, and 2x2 attack boards on twelve pins.
//!
//! Seen from above it has six files, `z` and `a` to `e`, and ten ranks; both count from 0.
//!
//! ```
//! use oddboard_geometry::{Geometry, Offset, stack::Stack};
//!
//! let board = Stack::with_boards_on([]);
//! let above_b3 = board.step(board.cell_named("b2W").unwrap(), Offset::new(0, 1));
//! assert_eq!(above_b3.iter().map(|&cell| board.name(cell)).collect::<Vec<_>>(), ["b3W", "b3N"]);
//! ```

use crate::{Cell, Geometry, Landings, Offset};

/// A peg at a corner of a main board, on which an attack board can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pin(u8);

impl Pin {
    /// How many pins there are.
    pub const COUNT: usize = 12;

    /// The pin with this [`index`](Self::index), which must be under [`COUNT`](Self::COUNT).
    #[inline(always)]
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Every pin, in the order QL1, KL1, QL2 and so on.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::new)
    }

    /// Its place among [`all`](Self::all).
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number in its name, 1 to 6.
    #[inline(always)]
    pub const fn number(self) -> usize {
        self.index() / 2 + 1
    }

    /// Whether it is a KL pin.
    #[inline(always)]
    pub const fn is_king_side(self) -> bool {
        self.0 % 2 == 1
    }

    /// Its name, such as `QL3`.
    pub const fn name(self) -> &'static str {
        ["QL1", "KL1", "QL2", "KL2", "QL3", "KL3", "QL4", "KL4", "QL5", "KL5", "QL6", "KL6"]
            [self.index()]
    }

    /// The main board that it is fixed to.
    pub const fn main_board(self) -> Level {
        Level::MAIN[self.index() / 4]
    }

    /// The file and rank of the main board's corner that it is fixed to.
    pub const fn corner(self) -> (i32, i32) {
        let (file, rank) = self.main_board().origin();
        (file + 3 * self.is_king_side() as i32, rank + 3 * self.number().is_multiple_of(2) as i32)
    }

    /// Whether a board can go from here to `other` in one move.
    pub const fn is_adjacent(self, other: Self) -> bool {
        let apart = self.number().abs_diff(other.number());
        if self.is_king_side() == other.is_king_side() {
            matches!(apart, 1 | 2)
        } else {
            apart == 0
        }
    }
}

/// One board of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// The lowest main board, `W`.
    White,
    /// The middle main board, `N`.
    Neutral,
    /// The highest main board, `B`.
    Black,
    /// The attack board on a pin.
    Attack(Pin),
}

impl Level {
    /// The main boards, lowest first.
    const MAIN: [Self; 3] = [Self::White, Self::Neutral, Self::Black];

    /// The main boards, and then every pin.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::MAIN.into_iter().chain(Pin::all().map(Self::Attack))
    }

    /// Its name in moves.
    pub const fn name(self) -> &'static str {
        match self {
            Self::White => "W",
            Self::Neutral => "N",
            Self::Black => "B",
            Self::Attack(pin) => pin.name(),
        }
    }

    /// Its width, which is its depth too.
    pub const fn size(self) -> i32 {
        if matches!(self, Self::Attack(_)) { 2 } else { 4 }
    }

    /// Its lowest file and rank.
    pub const fn origin(self) -> (i32, i32) {
        match self {
            Self::White => (1, 1),
            Self::Neutral => (1, 3),
            Self::Black => (1, 5),
            Self::Attack(pin) => {
                let (file, rank) = pin.corner();
                (file - !pin.is_king_side() as i32, rank - (pin.number() % 2) as i32)
            }
        }
    }

    /// Its cell at this file and rank, if it reaches there.
    pub const fn cell(self, file: i32, rank: i32) -> Option<Cell> {
        let (left, near) = self.origin();
        let across = file - left;
        let along = rank - near;
        let size = self.size();
        if across < 0 || across >= size || along < 0 || along >= size {
            return None;
        }
        Some(self.first_cell() + (along * size + across) as Cell)
    }

    /// Its cells, along each rank from White's side.
    pub const fn cells(self) -> std::ops::Range<Cell> {
        self.first_cell()..self.first_cell() + (self.size() * self.size()) as Cell
    }

    const fn first_cell(self) -> Cell {
        match self {
            Self::White => 0,
            Self::Neutral => 16,
            Self::Black => 32,
            Self::Attack(pin) => 48 + 4 * pin.index(),
        }
    }
}

/// The stack, with attack boards on some pins.
///
/// The cells of a free pin keep their numbers and names, but no step lands on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pins: u16,
}

impl Stack {
    /// The number of cells: those of the main boards, and four for each pin.
    pub const CELLS: usize = 96;
    /// The names of the files.
    pub const FILES: [&str; 6] = ["z", "a", "b", "c", "d", "e"];
    /// The names of the ranks.
    pub const RANKS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

    /// The stack with a board on each of `pins`.
    pub fn with_boards_on(pins: impl IntoIterator<Item = Pin>) -> Self {
        Self { pins: pins.into_iter().fold(0, |set, pin| set | 1 << pin.index()) }
    }

    /// Whether `level` is a main board, or a pin with a board on it.
    pub const fn has(self, level: Level) -> bool {
        match level {
            Level::Attack(pin) => self.pins >> pin.index() & 1 == 1,
            _ => true,
        }
    }

    /// The level, file and rank of a cell.
    pub const fn locate(cell: Cell) -> (Level, i32, i32) {
        let level =
            if cell < 48 { Level::MAIN[cell / 16] } else { Level::Attack(Pin::new(cell / 4 - 12)) };
        let place = (cell - level.first_cell()) as i32;
        let (left, near) = level.origin();
        (level, left + place % level.size(), near + place / level.size())
    }

    /// The cell that is to Black what `cell` is to White.
    pub fn flipped(cell: Cell) -> Cell {
        let (level, file, rank) = Self::locate(cell);
        let image = match level {
            Level::White => Level::Black,
            Level::Neutral => Level::Neutral,
            Level::Black => Level::White,
            Level::Attack(pin) => Level::Attack(Pin::new((Pin::COUNT - 1 - pin.index()) ^ 1)),
        };
        image.cell(file, 9 - rank).expect("the stack is the same from either end")
    }

    /// The cell with the queen's side and the king's side swapped.
    pub fn mirrored(cell: Cell) -> Cell {
        let (level, file, rank) = Self::locate(cell);
        let image = match level {
            Level::Attack(pin) => Level::Attack(Pin::new(pin.index() ^ 1)),
            main => main,
        };
        image.cell(5 - file, rank).expect("the stack is the same from either side")
    }
}

impl Geometry for Stack {
    fn cell_count(&self) -> usize {
        Self::CELLS
    }

    fn name(&self, cell: Cell) -> String {
        let (level, file, rank) = Self::locate(cell);
        [Self::FILES[file as usize], Self::RANKS[rank as usize], level.name()].concat()
    }

    fn step(&self, cell: Cell, offset: Offset) -> Landings {
        let (_, file, rank) = Self::locate(cell);
        let standing = Level::all().filter(|&level| self.has(level));
        standing.filter_map(|level| level.cell(file + offset.files, rank + offset.ranks)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pins_cover_their_ranks() {
        let near_ranks: Vec<_> =
            Pin::all().step_by(2).map(|pin| Level::Attack(pin).origin().1).collect();
        assert_eq!(near_ranks, [0, 4, 2, 6, 4, 8]);
    }

    #[test]
    fn adjacent_pins_are_near_or_across() {
        let next_to = |index| {
            let pins = Pin::all().filter(|&other| Pin::new(index).is_adjacent(other));
            pins.map(Pin::name).collect::<Vec<_>>()
        };
        assert_eq!(next_to(0), ["KL1", "QL2", "QL3"]);
        assert_eq!(next_to(5), ["KL1", "KL2", "QL3", "KL4", "KL5"]);
    }

    #[test]
    fn a_step_lands_on_every_level_that_stands_there() {
        let board = Stack::with_boards_on([Pin::new(2), Pin::new(8)]);
        let landings = board.step(board.cell_named("b4N").unwrap(), Offset::new(-1, 0));
        let names: Vec<_> = landings.iter().map(|&cell| board.name(cell)).collect();
        assert_eq!(names, ["a4W", "a4N", "a4QL2", "a4QL5"]);
    }

    #[test]
    fn names_and_symmetries_round_trip() {
        let board = Stack::with_boards_on([]);
        for cell in 0..Stack::CELLS {
            assert_eq!(board.cell_named(&board.name(cell)), Some(cell));
            assert_eq!(Stack::flipped(Stack::flipped(cell)), cell);
            assert_eq!(Stack::mirrored(Stack::mirrored(cell)), cell);
        }
        let cell = board.cell_named("a4QL2").unwrap();
        assert_eq!(board.name(Stack::flipped(cell)), "a5QL5");
        assert_eq!(board.name(Stack::mirrored(cell)), "d4KL2");
    }
}

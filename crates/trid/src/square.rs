//! One square of the stack.
//!
//! The fifteen levels pack into four *layers*, in none of which two levels overlap: W with B; N;
//! every pin but the fifth pair; and that pair. A square is a layer and a cell.

use std::fmt;
use std::str::FromStr;

use oddboard_game::{Side, UnknownSquare};
use oddboard_geometry::Cell;
use oddboard_geometry::stack::{Level, Pin, Stack};

pub(crate) const LAYERS: usize = 4;
/// The width of the view from above.
pub(crate) const FILES: usize = Stack::FILES.len();

/// A cell on one level, such as `b4N`. It prints as its name, and parses from it in either letter case.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u8);

static BY_INDEX: [Square; Stack::CELLS] = {
    let mut squares = [Square(0); Stack::CELLS];
    let mut index = 0;
    while index < Stack::CELLS {
        let (level, file, rank) = Stack::locate(index);
        squares[index] = Square::on(level, file, rank);
        index += 1;
    }
    squares
};

static INDICES: [u8; 256] = {
    let mut indices = [0; 256];
    let mut index = 0;
    while index < Stack::CELLS {
        indices[BY_INDEX[index].0 as usize] = index as u8;
        index += 1;
    }
    indices
};

static CORNERS: [Square; Pin::COUNT] = {
    let mut corners = [Square(0); Pin::COUNT];
    let mut index = 0;
    while index < Pin::COUNT {
        let (file, rank) = Pin::new(index).corner();
        corners[index] = Square::on(Level::Attack(Pin::new(index)), file, rank);
        index += 1;
    }
    corners
};

impl Square {
    #[inline(always)]
    pub(crate) const fn new(layer: usize, cell: Cell) -> Self {
        Self((layer << 6 | cell) as u8)
    }

    /// The square at a file and rank that `level` covers.
    pub(crate) const fn on(level: Level, file: i32, rank: i32) -> Self {
        let layer = match level {
            Level::White | Level::Black => 0,
            Level::Neutral => 1,
            Level::Attack(pin) => 2 + (pin.number() == 5) as usize,
        };
        Self::new(layer, rank as usize * FILES + file as usize)
    }

    /// The square of the board on `pin` that overlaps the main board's corner.
    #[inline(always)]
    pub(crate) const fn corner_of(pin: Pin) -> Self {
        CORNERS[pin.index()]
    }

    #[inline(always)]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    /// The square that [`Stack`] numbers `index`.
    pub(crate) const fn from_index(index: usize) -> Self {
        BY_INDEX[index]
    }

    /// Its number in [`Stack`].
    #[inline(always)]
    pub(crate) const fn index(self) -> u8 {
        INDICES[self.0 as usize]
    }

    /// The square with this name, whether or not a board stands there.
    pub const fn named(name: &str) -> Option<Self> {
        let [file, rank, level @ ..] = name.as_bytes() else { return None };
        let mut index = 0;
        while index < Stack::CELLS {
            let [its_file, its_rank, its_level] = BY_INDEX[index].name_parts();
            if its_file.as_bytes()[0] == file.to_ascii_lowercase()
                && its_rank.as_bytes()[0] == *rank
                && its_level.as_bytes().eq_ignore_ascii_case(level)
            {
                return Some(BY_INDEX[index]);
            }
            index += 1;
        }
        None
    }

    /// Every square of the main boards, and of a board on each pin.
    pub fn all() -> impl Iterator<Item = Self> {
        BY_INDEX.into_iter()
    }

    #[inline(always)]
    pub(crate) const fn layer(self) -> usize {
        (self.0 >> 6) as usize
    }

    /// Its cell in the view from above: six times its rank, plus its file.
    #[inline(always)]
    pub const fn cell(self) -> Cell {
        (self.0 & 63) as Cell
    }

    /// Its file, from 0 for `z` to 5 for `e`.
    #[inline(always)]
    pub const fn file(self) -> usize {
        self.cell() % FILES
    }

    /// Its rank, 0 to 9.
    #[inline(always)]
    pub const fn rank(self) -> usize {
        self.cell() / FILES
    }

    /// Its rank, counted from `side`'s end.
    #[inline(always)]
    pub const fn rank_from(self, side: Side) -> usize {
        match side {
            Side::White => self.rank(),
            Side::Black => 9 - self.rank(),
        }
    }

    /// The board that it is on.
    pub const fn level(self) -> Level {
        Stack::locate(self.index() as Cell).0
    }

    /// The pin of its board, unless that is a main board.
    #[inline(always)]
    pub(crate) const fn pin(self) -> Option<Pin> {
        match self.index().checked_sub(48) {
            Some(beyond) => Some(Pin::new(beyond as usize / 4)),
            None => None,
        }
    }

    /// Where this square of an attack board is, once the board stands on `pin`.
    #[inline(always)]
    pub(crate) const fn carried_to(self, pin: Pin) -> Self {
        Self::from_index(48 + 4 * pin.index() + self.index() as usize % 4)
    }

    /// The names of its file, rank and level.
    pub(crate) const fn name_parts(self) -> [&'static str; 3] {
        [Stack::FILES[self.file()], Stack::RANKS[self.rank()], self.level().name()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name_parts().into_iter().try_for_each(|part| f.write_str(part))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = UnknownSquare;

    fn from_str(name: &str) -> Result<Self, UnknownSquare> {
        Self::named(name.trim()).ok_or_else(|| UnknownSquare::new(name))
    }
}

#[cfg(feature = "serde")]
oddboard_game::serde_as_text!(Square);

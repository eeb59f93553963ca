//! Boards of 8x8 that all share their last rank, the hub.
//!
//! ```
//! use oddboard_geometry::{Geometry, Offset, wheel::Spokes};
//!
//! let wheel = Spokes::new(3);
//! let hub = wheel.cell_named("H5").unwrap();
//! let below: Vec<_> = wheel.step(hub, Offset::new(0, -1)).iter().map(|&it| wheel.name(it)).collect();
//! assert_eq!(below, ["1G5", "2G5", "3G5"]);
//! ```

use std::fmt;
use std::str::FromStr;

use oddboard_game::UnknownSquare;

use crate::{Cell, Geometry, Landings, Offset};

/// The most boards of a wheel.
pub const MAX_BOARDS: usize = 64;
/// The rank that all boards share, counted from 0.
pub const HUB_RANK: usize = 7;

const FILES: usize = 8;
const BOARD_CELLS: usize = 64;
const SPOKE_CELLS: usize = HUB_RANK * FILES;

/// A place on a wheel, such as `2C5` or `H5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Space(u16);

impl Space {
    /// The space of `board` at `square`, which is 8 times the rank plus the file, all from 0.
    /// A space of the hub is the same whichever board names it.
    #[inline(always)]
    pub const fn new(board: usize, square: usize) -> Self {
        debug_assert!(board < MAX_BOARDS && square < BOARD_CELLS);
        let board = if square >= SPOKE_CELLS { 0 } else { board };
        Self((board * BOARD_CELLS + square) as u16)
    }

    /// The space with these [`bits`](Self::bits). Only the low 12 count.
    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Self {
        Self::new(bits as usize / BOARD_CELLS % MAX_BOARDS, bits as usize % BOARD_CELLS)
    }

    /// A number under 4,096 that tells it from every other space.
    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Reads a name in either case. One without a board, such as `C5`, is on `home`.
    pub fn read(name: &str, home: Option<usize>) -> Option<Self> {
        let [digits @ .., rank, file @ b'1'..=b'8'] = name.as_bytes() else { return None };
        let rank = usize::from(rank.to_ascii_uppercase().checked_sub(b'A')?);
        if rank > HUB_RANK || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let board = match digits {
            [] if rank == HUB_RANK => 0,
            [] => home?,
            _ => name[..digits.len()].parse::<usize>().ok()?.checked_sub(1)?,
        };
        (board < MAX_BOARDS).then(|| Self::new(board, rank * FILES + usize::from(file - b'1')))
    }

    /// The space of the hub or of the first board that a letter and a digit name, such as `C5`.
    #[doc(hidden)]
    pub const fn named(name: &str) -> Option<Self> {
        let &[rank @ b'A'..=b'H', file @ b'1'..=b'8'] = name.as_bytes() else { return None };
        Some(Self::new(0, (rank - b'A') as usize * FILES + (file - b'1') as usize))
    }

    /// The same place on another board, counted from 0.
    ///
    /// # Panics
    /// Unless `board` is under [`MAX_BOARDS`].
    #[must_use]
    pub const fn on_board(self, board: usize) -> Self {
        assert!(board < MAX_BOARDS);
        Self::new(board, self.square())
    }

    /// Its board, from 0; `None` on the hub.
    #[inline(always)]
    pub const fn board(self) -> Option<usize> {
        if self.rank() == HUB_RANK { None } else { Some(self.0 as usize / BOARD_CELLS) }
    }

    /// Its place within a board: 8 times the rank plus the file.
    #[inline(always)]
    pub const fn square(self) -> usize {
        self.0 as usize % BOARD_CELLS
    }

    /// Its rank, from 0 for A.
    #[inline(always)]
    pub const fn rank(self) -> usize {
        self.square() / FILES
    }

    /// Its file, from 0.
    #[inline(always)]
    pub const fn file(self) -> usize {
        self.square() % FILES
    }

    /// Whether some one board has both spaces.
    #[inline(always)]
    pub fn shares_board(self, other: Self) -> bool {
        self.board().zip(other.board()).is_none_or(|(mine, theirs)| mine == theirs)
    }

    /// The fewest steps of a king from here to `other`, through the hub if need be.
    #[inline(always)]
    pub fn distance(self, other: Self) -> usize {
        let ranks = if self.shares_board(other) {
            self.rank().abs_diff(other.rank())
        } else {
            2 * HUB_RANK - self.rank() - other.rank()
        };
        ranks.max(self.file().abs_diff(other.file()))
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.board() {
            write!(f, "{}", board + 1)?;
        }
        write!(f, "{}{}", char::from(b'A' + self.rank() as u8), self.file() + 1)
    }
}

/// Shows the name, as [`Display`](fmt::Display) does.
impl fmt::Debug for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Space {
    type Err = UnknownSquare;

    fn from_str(name: &str) -> Result<Self, UnknownSquare> {
        Self::read(name.trim(), None).ok_or_else(|| UnknownSquare::new(name))
    }
}

#[cfg(feature = "serde")]
oddboard_game::serde_as_text!(Space);

/// A wheel of some boards. The first 64 cells are the squares of the first board, hub included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spokes {
    boards: usize,
}

impl Spokes {
    /// A wheel of 1 to [`MAX_BOARDS`] boards.
    ///
    /// # Panics
    /// With any other number.
    pub const fn new(boards: usize) -> Self {
        assert!(boards >= 1 && boards <= MAX_BOARDS);
        Self { boards }
    }

    /// The space that `cell` is.
    pub const fn space(self, cell: Cell) -> Space {
        match cell.checked_sub(BOARD_CELLS) {
            None => Space::new(0, cell),
            Some(past) => Space::new(1 + past / SPOKE_CELLS, past % SPOKE_CELLS),
        }
    }

    /// The cell that `space` is, if this wheel has its board.
    pub const fn cell(self, space: Space) -> Option<Cell> {
        match space.board() {
            None | Some(0) => Some(space.square()),
            Some(board) if board < self.boards => {
                Some(BOARD_CELLS + (board - 1) * SPOKE_CELLS + space.square())
            }
            Some(_) => None,
        }
    }
}

impl Geometry for Spokes {
    fn cell_count(&self) -> usize {
        FILES + self.boards * SPOKE_CELLS
    }

    fn name(&self, cell: Cell) -> String {
        self.space(cell).to_string()
    }

    fn step(&self, cell: Cell, offset: Offset) -> Landings {
        let from = self.space(cell);
        let moved = |start: usize, by: i32| {
            start.checked_add_signed(by as isize).filter(|&end| end < FILES)
        };
        let Some((rank, file)) =
            moved(from.rank(), offset.ranks).zip(moved(from.file(), offset.files))
        else {
            return Landings::new();
        };
        let boards = match from.board() {
            Some(board) => board..board + 1,
            None if rank == HUB_RANK => 0..1,
            None => 0..self.boards,
        };
        boards.filter_map(|board| self.cell(Space::new(board, rank * FILES + file))).collect()
    }

    fn cell_named(&self, name: &str) -> Option<Cell> {
        self.cell(Space::read(name, None)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_a_name_of_its_own() {
        let wheel = Spokes::new(MAX_BOARDS);
        for cell in 0..wheel.cell_count() {
            assert_eq!(wheel.cell_named(&wheel.name(cell)), Some(cell));
        }
        for name in ["", "C5", "0C5", "65C5", "+1C5", "1I5", "1C9", "1C0", "é5", "1é"] {
            assert_eq!(wheel.cell_named(name), None, "{name}");
        }
    }

    #[test]
    fn distance_is_the_length_of_the_shortest_walk() {
        let wheel = Spokes::new(3);
        let steps = || (0..9).map(|index| Offset::new(index % 3 - 1, index / 3 - 1));
        for start in 0..wheel.cell_count() {
            let mut walks = vec![(start, 0)];
            let mut next = 0;
            while let Some(&(cell, length)) = walks.get(next) {
                assert_eq!(wheel.space(start).distance(wheel.space(cell)), length);
                for landing in steps().flat_map(|step| wheel.step(cell, step)) {
                    if walks.iter().all(|&(seen, _)| seen != landing) {
                        walks.push((landing, length + 1));
                    }
                }
                next += 1;
            }
            assert_eq!(walks.len(), wheel.cell_count());
        }
    }
}

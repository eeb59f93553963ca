//! Questions about a position and its moves, in the words that every game uses.

use std::fmt;
use std::str::FromStr;

use oddboard_game::{Move, Side, UnknownSquare};

use crate::Position;
use crate::bits::Bits;
use crate::board::{Cell, file_letter};
use crate::limits::SIDE_OF_BOARD;
use crate::man::{Effect, MoveBits};
use crate::paths::Style;

/// A square from `a1` to `p16`. It prints as its name, and parses from it.
///
/// A position finds nothing on a square that its board lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    rank: i32,
    file: i32,
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", file_letter(self.file), self.rank + 1)
    }
}

impl FromStr for Square {
    type Err = UnknownSquare;

    fn from_str(name: &str) -> Result<Self, UnknownSquare> {
        let (letter, number) = name.split_at_checked(1).unwrap_or_default();
        let has_letter = |&file: &i32| {
            letter.starts_with(|it: char| it.eq_ignore_ascii_case(&file_letter(file)))
        };
        match ((0..SIDE_OF_BOARD).find(has_letter), number.parse()) {
            (Some(file), Ok(rank @ 1..=SIDE_OF_BOARD)) => Ok(Self { file, rank: rank - 1 }),
            _ => Err(UnknownSquare::new(name)),
        }
    }
}

/// These are the methods of [`Inspect`](oddboard_game::Inspect). That trait itself is for games
/// that are known without a file. A kind of piece is its letter, in upper case.
impl<const WORDS: usize> Position<WORDS> {
    fn square(&self, cell: Cell) -> Square {
        let (file, rank) = self.tables.board.point(cell);
        Square { file, rank }
    }

    fn squares(&self, cells: Bits<WORDS>) -> Vec<Square> {
        cells.cells().map(|cell| self.square(cell)).collect()
    }

    fn cell(&self, square: Square) -> Option<Cell> {
        self.tables.board.cell((square.file, square.rank))
    }

    /// The piece on `square`, and whose it is.
    pub fn piece_on(&self, square: Square) -> Option<(Side, char)> {
        let man = self.man(self.cell(square).filter(|&cell| self.occupied().has(cell))?);
        Some((man.side(), self.tables.piece(man.kind()).letter))
    }

    /// The squares of all pieces.
    pub fn occupied_squares(&self) -> Vec<Square> {
        self.squares(self.occupied())
    }

    /// The squares of `owner`'s pieces that attack or defend `square`, pinned or not.
    pub fn attackers(&self, square: Square, owner: Side) -> Vec<Square> {
        self.cell(square).map_or(Vec::new(), |cell| self.squares(self.attackers_of(cell, owner)))
    }

    /// The squares of the pieces that give check.
    pub fn checkers(&self) -> Vec<Square> {
        let royals = self.royals(self.side) & Bits::all_if(self.checked);
        let attackers = royals.cells().map(|royal| self.attackers_of(royal, !self.side));
        self.squares(attackers.fold(Bits::EMPTY, |all, more| all | more))
    }

    /// The squares of the mover's pieces that alone block an attack on one of its royal pieces.
    pub fn pinned(&self) -> Vec<Square> {
        let mut pinned = Bits::EMPTY;
        for royal in self.royals(self.side).cells() {
            for from in self.suspects(royal, !self.side).cells() {
                let man = self.man(from);
                self.tables.paths.for_each_approach(man, from, royal, |way, style| {
                    let blockers = way & self.occupied();
                    let without = |cell| self.occupied() ^ Bits::single(cell);
                    let shields = |&cell: &Cell| self.attacks(man, from, royal, without(cell));
                    if blockers.count() == if style == Style::Slide { 1 } else { 2 } {
                        pinned |= blockers.cells().filter(shields).collect();
                    }
                });
            }
        }
        self.squares(pinned & self.of(self.side))
    }

    /// The squares that the piece of the legal move `mv` leaves and reaches: the king's, when it
    /// castles.
    pub fn move_squares(&self, mv: Move) -> Option<(Square, Square)> {
        let to = match mv.effect() {
            Effect::Castling => self.castling_targets(mv.origin(), mv.target())?[0],
            _ => mv.target(),
        };
        Some((self.square(mv.origin()), self.square(to)))
    }

    /// The square of the piece that the legal move `mv` takes.
    pub fn captured_square(&self, mv: Move) -> Option<Square> {
        self.victim(mv).map(|cell| self.square(cell))
    }

    /// What a piece becomes by the legal move `mv`.
    pub fn promotion(&self, mv: Move) -> Option<char> {
        self.promoted_kind(mv).map(|kind| self.tables.piece(kind).letter)
    }

    /// Whether the legal move `mv` castles.
    pub fn is_castling(&self, mv: Move) -> bool {
        mv.effect() == Effect::Castling
    }

    /// Whether the legal move `mv` takes a piece.
    pub fn is_capture(&self, mv: Move) -> bool {
        self.victim(mv).is_some()
    }

    /// Whether the legal move `mv` takes a piece en passant.
    pub fn is_en_passant(&self, mv: Move) -> bool {
        mv.effect() == Effect::EnPassant
    }
}

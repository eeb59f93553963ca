//! The state of a game.

use std::fmt;
use std::marker::PhantomData;

use oddboard_game::{Dialect, Move, Notation, Side};
use oddboard_geometry::Cell;
use oddboard_pieces::{Bits, Piece};

use crate::kinds::{KING, Kinds, Man, PAWN, PAWNS, SETS};
use crate::moves::MoveBits;
use crate::{Rules, Tables};

/// A valid position of the variant `R`.
///
/// Playing it takes the traits of `oddboard_game`: `Game` for moves, and `Notation` for text.
pub struct Position<R: Rules> {
    /// The pieces of both sides, by way of moving.
    pub(crate) sets: [R::Bits; SETS],
    pub(crate) sides: [R::Bits; 2],
    pub(crate) checkers: R::Bits,
    /// The mover's pieces that alone shield its king from a rider.
    pub(crate) pinned: R::Bits,
    pub(crate) men: <R::Bits as Bits>::PerCell<Man>,
    pub(crate) tables: &'static Tables<R::Bits>,
    /// The hash of the pieces alone.
    pub(crate) piece_key: u64,
    pub(crate) pawn_key: u64,
    pub(crate) halfmoves: u32,
    pub(crate) move_number: u32,
    pub(crate) kings: [u8; 2],
    /// The pawn that can legally be taken en passant.
    pub(crate) passer: Option<u8>,
    pub(crate) rights: u8,
    pub(crate) side: Side,
    rules: PhantomData<fn() -> R>,
}

impl<R: Rules> Position<R> {
    /// The first position.
    ///
    /// # Panics
    /// If [`Rules::START`] is no valid position.
    pub fn start() -> Self {
        R::START.parse().unwrap_or_else(|error| panic!("the start of {}: {error}", R::TITLE))
    }

    /// A board without even kings, to be filled and validated.
    pub(crate) fn empty() -> Self {
        Self {
            sets: [R::Bits::EMPTY; SETS],
            sides: [R::Bits::EMPTY; 2],
            checkers: R::Bits::EMPTY,
            pinned: R::Bits::EMPTY,
            men: R::Bits::per_cell(|_| Man::NONE),
            tables: R::tables(),
            piece_key: 0,
            pawn_key: 0,
            halfmoves: 0,
            move_number: 1,
            kings: [0; 2],
            passer: None,
            rights: 0,
            side: Side::White,
            rules: PhantomData,
        }
    }

    /// The piece on `cell`, and whose it is.
    pub fn piece_at(&self, cell: Cell) -> Option<(Side, Piece)> {
        let man = *self.men.as_ref().get(cell).filter(|&&man| man != Man::NONE)?;
        Some((man.side(), Kinds::<R>::piece(man.kind())))
    }

    /// The cells of all pieces.
    #[inline(always)]
    pub fn occupied(&self) -> R::Bits {
        self.sides[0] | self.sides[1]
    }

    /// The cells of one side's pieces of one kind.
    #[inline]
    pub fn cells_of(&self, side: Side, piece: Piece) -> R::Bits {
        match Kinds::<R>::lettered(piece.letter) {
            None => R::Bits::EMPTY,
            Some(KING) => R::Bits::single(self.king(side)),
            Some(PAWN) => self.sets[PAWNS] & self.of(side),
            Some(kind) => {
                let alike =
                    self.sets[Kinds::<R>::PLAN.sets[kind as usize][0] as usize] & self.of(side);
                R::Bits::of(alike.cells().filter(|&cell| self.man(cell).kind() == kind))
            }
        }
    }

    /// The name of `cell`.
    ///
    /// # Panics
    /// If the board has no such cell.
    pub fn cell_name(&self, cell: Cell) -> &'static str {
        self.tables.name(cell, Dialect::Standard)
    }

    /// The cells that a move leaves and reaches; the king's, when it castles.
    #[inline(always)]
    pub fn move_ends(&self, mv: Move) -> (Cell, Cell) {
        (mv.origin(), mv.target())
    }

    /// Whether the legal move `mv` castles.
    #[inline(always)]
    pub fn is_castling(&self, mv: Move) -> bool {
        mv.is_castling()
    }

    #[inline(always)]
    pub(crate) fn man(&self, cell: Cell) -> Man {
        self.men.as_ref()[cell % R::Bits::CAPACITY]
    }

    #[inline(always)]
    pub(crate) fn of(&self, side: Side) -> R::Bits {
        self.sides[side.index()]
    }

    #[inline(always)]
    pub(crate) fn king(&self, side: Side) -> Cell {
        self.kings[side.index()].into()
    }
}

impl<R: Rules> Clone for Position<R> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<R: Rules> Default for Position<R> {
    fn default() -> Self {
        Self::start()
    }
}

impl<R: Rules> fmt::Display for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position_text())
    }
}

impl<R: Rules> fmt::Debug for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", R::TITLE)
    }
}

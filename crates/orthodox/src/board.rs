//! The bitboards of a position: all that finding its legal moves needs.

use oddboard_game::Side;
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::Tables;
use crate::kinds::SETS;
use crate::spec::{RuleSource, Spec};

/// Hot methods take the side to move as `us`, so that a caller can make it a constant.
pub(crate) struct Board<R: RuleSource> {
    /// The pieces of both sides, by way of moving.
    pub sets: [R::CellSet; SETS],
    pub sides: [R::CellSet; 2],
    pub checkers: R::CellSet,
    /// The mover's pieces that alone shield its king from a rider.
    pub pinned: R::CellSet,
    pub tables: &'static Tables<R::CellSet>,
    pub kings: [u8; 2],
    /// The pawn that can legally be taken en passant.
    pub en_passant_pawn: Option<u8>,
    pub rights: u8,
    pub side: Side,
}

impl<R: RuleSource> Board<R> {
    pub(crate) fn empty(tables: &'static Tables<R::CellSet>) -> Self {
        Self {
            sets: [Bits::EMPTY; SETS],
            sides: [Bits::EMPTY; 2],
            checkers: Bits::EMPTY,
            pinned: Bits::EMPTY,
            tables,
            kings: [0; 2],
            en_passant_pawn: None,
            rights: 0,
            side: Side::White,
        }
    }

    #[inline(always)]
    pub(crate) fn spec(&self) -> &'static Spec {
        R::spec(self.tables)
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> R::CellSet {
        self.sides[0] | self.sides[1]
    }

    #[inline(always)]
    pub(crate) fn of(&self, side: Side) -> R::CellSet {
        self.sides[side.index()]
    }

    #[inline(always)]
    pub(crate) fn king(&self, side: Side) -> Cell {
        self.kings[side.index()].into()
    }
}

impl<R: RuleSource> Clone for Board<R> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: RuleSource> Copy for Board<R> {}

/// The cells of some pieces, lowest first, a word at a time.
///
/// That costs a branch more than [`Bits::cells`] and saves half its instructions. It pays for pieces,
/// which keep to their half of the board from one position to the next.
#[inline(always)]
pub(crate) fn each_piece(pieces: impl Bits) -> EachPiece {
    let pieces: u128 = pieces.into();
    EachPiece { low: pieces as u64, high: (pieces >> 64) as u64 }
}

pub(crate) struct EachPiece {
    low: u64,
    high: u64,
}

impl Iterator for EachPiece {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.low != 0 {
            let cell = self.low.first();
            self.low = self.low.rest();
            Some(cell)
        } else if self.high != 0 {
            let cell = 64 + self.high.first();
            self.high = self.high.rest();
            Some(cell)
        } else {
            None
        }
    }
}

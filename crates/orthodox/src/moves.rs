//! The bits of a move: 7 for each end, 4 for a promotion, and one each for en passant and castling.

use oddboard_game::Move;
use oddboard_geometry::Cell;

use crate::kinds::{Kind, PAWN};

const EN_PASSANT: u32 = 1 << 18;
const CASTLING: u32 = 1 << 19;

/// Writing and reading the bits of a [`Move`].
pub(crate) trait MoveBits: Copy {
    fn plain(from: Cell, to: Cell) -> Self;
    fn promoting(self, kind: Kind) -> Self;
    fn en_passant(self) -> Self;
    fn castling(self) -> Self;
    fn origin(self) -> Cell;
    fn target(self) -> Cell;
    fn promotion(self) -> Option<Kind>;
    fn is_en_passant(self) -> bool;
    fn is_castling(self) -> bool;
}

impl MoveBits for Move {
    #[inline(always)]
    fn plain(from: Cell, to: Cell) -> Self {
        Self::from_bits((from | to << 7) as u32)
    }

    #[inline(always)]
    fn promoting(self, kind: Kind) -> Self {
        Self::from_bits(self.bits() | u32::from(kind) << 14)
    }

    #[inline(always)]
    fn en_passant(self) -> Self {
        Self::from_bits(self.bits() | EN_PASSANT)
    }

    #[inline(always)]
    fn castling(self) -> Self {
        Self::from_bits(self.bits() | CASTLING)
    }

    #[inline(always)]
    fn origin(self) -> Cell {
        (self.bits() & 127) as Cell
    }

    #[inline(always)]
    fn target(self) -> Cell {
        (self.bits() >> 7 & 127) as Cell
    }

    #[inline(always)]
    fn promotion(self) -> Option<Kind> {
        let kind = (self.bits() >> 14 & 15) as Kind;
        if kind == PAWN { None } else { Some(kind) }
    }

    #[inline(always)]
    fn is_en_passant(self) -> bool {
        self.bits() & EN_PASSANT != 0
    }

    #[inline(always)]
    fn is_castling(self) -> bool {
        self.bits() & CASTLING != 0
    }
}

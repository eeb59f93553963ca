//! The faces of the die, and how a move carries one.

use oddboard_chess::pieces::{self, Piece};
use oddboard_game::{Face, Move};

/// The kind of piece on each face.
pub(crate) const KINDS: [Piece; 6] =
    [pieces::KING, pieces::QUEEN, pieces::ROOK, pieces::BISHOP, pieces::KNIGHT, pieces::PAWN];
pub(crate) const KING: usize = 0;
pub(crate) const QUEEN: usize = 1;
pub(crate) const ROOK: usize = 2;
pub(crate) const PAWN: usize = 5;

/// The faces of the die: king, queen, rook, bishop, knight and pawn.
pub const FACES: [Face; 6] = [face(0), face(1), face(2), face(3), face(4), face(5)];

/// A move of chess leaves the bits from here free. They hold the face plus one, or zero in check.
const ROLL_SHIFT: u32 = 24;

const fn face(index: usize) -> Face {
    Face::new(KINDS[index].letter, KINDS[index].name)
}

#[inline(always)]
pub(crate) fn join(roll: Option<usize>, plain: Move) -> Move {
    Move::from_bits(plain.bits() | roll.map_or(0, |face| face as u32 + 1) << ROLL_SHIFT)
}

#[inline(always)]
pub(crate) fn plain(mv: Move) -> Move {
    Move::from_bits(mv.bits() & ((1 << ROLL_SHIFT) - 1))
}

#[inline(always)]
pub(crate) fn roll(mv: Move) -> Option<usize> {
    ((mv.bits() >> ROLL_SHIFT) as usize).checked_sub(1)
}

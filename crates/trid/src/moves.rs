//! The bits of a move: from (8), to (8), promotion (3) and action (3).
//!
//! A board's move names its pins by their corner squares.

use oddboard_game::Move;
use oddboard_geometry::stack::Pin;

use crate::{Kind, Square};

/// The sort of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// A piece goes to a square, and captures what is there.
    Plain,
    EnPassant,
    /// The king's part of castling.
    Castle,
    /// A board goes to another pin.
    Shift,
    /// A board turns over on its pin.
    Invert,
}

/// A move, unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnpackedMove {
    pub(crate) action: Action,
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Kind>,
}

impl UnpackedMove {
    #[inline(always)]
    pub(crate) const fn new(action: Action, from: Square, to: Square) -> Self {
        Self { action, from, to, promotion: None }
    }

    /// The board on `from` going to `to`, or inverting if they are the same.
    #[inline(always)]
    pub(crate) fn of_board(from: Pin, to: Pin) -> Self {
        let action = if from == to { Action::Invert } else { Action::Shift };
        Self::new(action, Square::corner_of(from), Square::corner_of(to))
    }

    #[inline(always)]
    pub(crate) const fn promoting(self, kind: Kind) -> Self {
        Self { promotion: Some(kind), ..self }
    }

    /// The pins that a board leaves and reaches; `None` for a piece's move.
    #[inline(always)]
    pub(crate) fn pins(self) -> Option<(Pin, Pin)> {
        if self.moves_board() { self.from.pin().zip(self.to.pin()) } else { None }
    }

    #[inline(always)]
    pub(crate) const fn moves_board(self) -> bool {
        matches!(self.action, Action::Shift | Action::Invert)
    }

    #[inline(always)]
    pub(crate) fn pack(self) -> Move {
        let promotion = self.promotion.map_or(0, Kind::index) as u32;
        let squares = u32::from(self.from.bits()) | u32::from(self.to.bits()) << 8;
        Move::from_bits(squares | promotion << 16 | (self.action as u32) << 19)
    }

    /// Any bits unpack, but only those of a real move pack back to themselves.
    #[inline(always)]
    pub(crate) fn unpack(mv: Move) -> Self {
        let [from, to, rest, _] = mv.bits().to_le_bytes();
        let promotion = match usize::from(rest & 7) {
            index @ 1..=4 => Some(Kind::ALL[index]),
            _ => None,
        };
        let action = match rest >> 3 {
            1 => Action::EnPassant,
            2 => Action::Castle,
            3 => Action::Shift,
            4 => Action::Invert,
            _ => Action::Plain,
        };
        Self { action, from: Square::from_bits(from), to: Square::from_bits(to), promotion }
    }
}

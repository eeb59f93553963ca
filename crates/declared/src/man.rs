//! Pieces and moves, as small numbers.

use oddboard_game::{Move, Side};

use crate::board::Cell;
use crate::rules::Kind;

/// A side's piece of some kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Man(u8);

/// Above the index of every [`Man`] that is not marked as promoted.
pub(crate) const MEN: usize = 64;

impl Man {
    pub(crate) const NONE: Self = Self(MEN as u8 - 1);

    #[inline(always)]
    pub(crate) fn new(side: Side, kind: Kind) -> Self {
        Self(kind as u8 * 2 + side as u8)
    }

    /// Both sides' men of `kinds` kinds, in the order of their indices.
    pub(crate) fn all(kinds: usize) -> impl Iterator<Item = Self> {
        (0..2 * kinds as u8).map(Self)
    }

    #[inline(always)]
    pub(crate) fn side(self) -> Side {
        if self.0 & 1 == 0 { Side::White } else { Side::Black }
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> Kind {
        self.index() / 2
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % MEN
    }

    /// The same man turned over, as in shogi. It keeps its letter, and moves as another kind.
    pub(crate) fn promoted(self) -> Self {
        Self(self.0 | MEN as u8)
    }

    #[inline(always)]
    pub(crate) fn is_promoted(self) -> bool {
        usize::from(self.0) >= MEN
    }
}

/// What a move does, beyond taking a piece from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Plain,
    EnPassant,
    /// The move's target is the rook's cell.
    Castling,
    /// The piece turns over, into the one kind that it can become.
    TurnOver,
    /// A pawn becomes this kind.
    Promotion(Kind),
}

/// A byte each for the origin, the target and the effect.
pub(crate) trait MoveBits: Copy {
    fn of(from: Cell, to: Cell, effect: Effect) -> Self;
    fn origin(self) -> Cell;
    fn target(self) -> Cell;
    fn effect(self) -> Effect;
}

impl MoveBits for Move {
    #[inline(always)]
    fn of(from: Cell, to: Cell, effect: Effect) -> Self {
        let code = match effect {
            Effect::Plain => 0,
            Effect::EnPassant => 1,
            Effect::Castling => 2,
            Effect::TurnOver => 3,
            Effect::Promotion(kind) => 4 + kind,
        };
        Self::from_bits((from | to << 8 | code << 16) as u32)
    }

    #[inline(always)]
    fn origin(self) -> Cell {
        self.bits() as u8 as Cell
    }

    #[inline(always)]
    fn target(self) -> Cell {
        (self.bits() >> 8) as u8 as Cell
    }

    #[inline(always)]
    fn effect(self) -> Effect {
        match self.bits() as usize >> 16 {
            0 => Effect::Plain,
            1 => Effect::EnPassant,
            2 => Effect::Castling,
            3 => Effect::TurnOver,
            code => Effect::Promotion(code - 4),
        }
    }
}

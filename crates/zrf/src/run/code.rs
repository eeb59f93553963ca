//! The bits of a [`Move`].
//!
//! A plain move has its ends and one small change in its bits, and is played from them. Any other
//! has the block that made it, and is found by running that block again.

use oddboard_game::Move;

use crate::rules::{Cell, NOWHERE, Piece, Rules};

const SCRIPTED: u32 = 1 << 31;
const DROPPED: u32 = 1 << 30;
const CELL_BITS: u32 = 12;
const CELL_MASK: u32 = (1 << CELL_BITS) - 1;

/// Changes from 1 turn over one attribute, and from here they name a promotion.
const FIRST_PROMOTION: u16 = 33;
const CHANGES: u16 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    /// A piece goes from one cell to another, and takes what is there.
    Plain {
        from: Cell,
        to: Cell,
        change: PieceChange,
    },
    /// A piece comes from the store.
    Drop {
        to: Cell,
        kind: u16,
    },
    /// `number` holds the block, and which of its moves from `start` this is.
    Scripted {
        start: Cell,
        is_drop: bool,
        number: u32,
    },
    Pass,
}

/// How the piece of a plain move changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceChange(u16);

impl PieceChange {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn toggle(attribute: u8) -> Self {
        Self(u16::from(attribute) + 1)
    }

    pub(crate) fn promotion(kind: u16) -> Option<Self> {
        Some(Self(kind + FIRST_PROMOTION)).filter(|change| change.0 < CHANGES)
    }

    /// The change that turns `before` into `after`, if there is one.
    pub(crate) fn between(rules: &Rules, before: Piece, after: Piece) -> Option<Self> {
        let change = match before.attributes ^ after.attributes {
            _ if before.kind != after.kind => Self::promotion(after.kind)?,
            0 => Self::NONE,
            changed => Self::toggle(changed.trailing_zeros() as u8),
        };
        (change.apply(rules, before) == after).then_some(change)
    }

    pub(crate) fn promotes(self) -> bool {
        self.0 >= FIRST_PROMOTION
    }

    #[inline]
    pub(crate) fn apply(self, rules: &Rules, piece: Piece) -> Piece {
        match self.0 {
            0 => piece,
            1..FIRST_PROMOTION => {
                Piece { attributes: piece.attributes ^ 1 << (self.0 - 1), ..piece }
            }
            _ => rules.promoted(piece, self.0 - FIRST_PROMOTION),
        }
    }
}

impl Code {
    /// One more than the highest number of a scripted move.
    pub(crate) const NUMBERS: u32 = 1 << (30 - CELL_BITS);

    pub(crate) fn drop(to: Cell, kind: u16) -> Option<Self> {
        (kind < CHANGES).then_some(Self::Drop { to, kind })
    }

    #[inline]
    pub(crate) fn pack(self) -> Move {
        let ends = |from: Cell, to: Cell, rest: u16| {
            u32::from(from) | u32::from(to) << CELL_BITS | u32::from(rest) << (2 * CELL_BITS)
        };
        Move::from_bits(match self {
            Self::Plain { from, to, change } => ends(from, to, change.0),
            Self::Drop { to, kind } => ends(NOWHERE, to, kind),
            Self::Pass => ends(NOWHERE, NOWHERE, 0),
            Self::Scripted { start, is_drop, number } => {
                SCRIPTED
                    | if is_drop { DROPPED } else { 0 }
                    | number << CELL_BITS
                    | u32::from(start)
            }
        })
    }

    #[inline]
    pub(crate) fn of(mv: Move) -> Self {
        let bits = mv.bits();
        let from = (bits & CELL_MASK) as Cell;
        let to = (bits >> CELL_BITS & CELL_MASK) as Cell;
        let rest = (bits >> (2 * CELL_BITS)) as u16;
        if bits & SCRIPTED != 0 {
            let number = (bits >> CELL_BITS) % Self::NUMBERS;
            Self::Scripted { start: from, is_drop: bits & DROPPED != 0, number }
        } else if from != NOWHERE {
            Self::Plain { from, to, change: PieceChange(rest) }
        } else if to != NOWHERE {
            Self::Drop { to, kind: rest }
        } else {
            Self::Pass
        }
    }
}

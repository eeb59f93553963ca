//! The ways in which a game ends.

use super::{Cell, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Win,
    Loss,
    Draw,
    /// Whoever has most pieces wins.
    Count,
}

pub(crate) struct Condition {
    pub ending: Ending,
    /// The players that it is tested for, one bit each.
    pub players: u32,
    pub trigger: Trigger,
}

pub(crate) enum Trigger {
    Stalemated,
    Repetition,
    Captured(Vec<u16>),
    Checkmated(Vec<u16>),
    Reached(Goal),
}

/// What can be told from the board alone.
pub(crate) enum Goal {
    All(Vec<Goal>),
    Any(Vec<Goal>),
    Not(Box<Goal>),
    Count {
        count: u32,
        kind: Option<u16>,
        everyone: bool,
    },
    /// Each of the areas has one of the occupants.
    Absolute {
        occupants: Vec<Occupant>,
        areas: Vec<Vec<(Cell, u32)>>,
    },
    /// Somewhere there is this chain: each occupant is reached by its steps from the one before.
    Relative(Vec<(Vec<u16>, Occupant)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whose {
    Own,
    Opponent,
    Anyone,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Occupant {
    pub kind: u16,
    pub whose: Whose,
    pub negated: bool,
}

impl Occupant {
    pub(crate) fn fits(self, piece: Piece, player: u8) -> bool {
        let owned = match self.whose {
            Whose::Own => piece.owner == player,
            Whose::Opponent => piece.owner != player,
            Whose::Anyone => true,
        };
        (owned && !piece.is_none() && piece.kind == self.kind) != self.negated
    }
}

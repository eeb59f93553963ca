use crate::{Placement, Side};

/// A duel on a flat board, with a king a side, that can tell what its pieces attack.
///
/// Sets of cells are bits, by their index in the [`Atlas`](crate::Atlas).
pub trait Attacks: Placement {
    /// The cells of all of a side's pieces.
    fn men(&self, side: Side) -> u128;

    /// The cells of a side's pawns. [`Duel::structure_key`](crate::Duel::structure_key) hashes them.
    fn pawns(&self, side: Side) -> u128;

    /// The cell of a side's king.
    fn king_cell(&self, side: Side) -> usize;

    /// Calls `visit` for each of a side's pieces other than king and pawns.
    fn for_each_officer(&self, side: Side, visit: impl FnMut(Officer));
}

/// A piece other than king and pawn, and its reach.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Officer {
    /// Its kind.
    pub kind: usize,
    /// Its cell.
    pub cell: usize,
    /// The cells that it attacks or defends.
    pub attacks: u128,
    /// The cells from which it would give check.
    pub checks: u128,
}

impl Officer {
    /// An officer with this reach.
    #[inline(always)]
    pub const fn new(kind: usize, cell: usize, attacks: u128, checks: u128) -> Self {
        Self { kind, cell, attacks, checks }
    }
}

//! The piece on each cell, and the Zobrist keys of them all.

use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::Tables;
use crate::kinds::{Man, PAWN};

#[derive(Clone, Copy)]
pub(crate) struct Mailbox<B: Bits> {
    pub men: B::PerCell<Man>,
    pub piece_key: u64,
    pub pawn_key: u64,
}

impl<B: Bits> Mailbox<B> {
    pub(crate) fn empty() -> Self {
        Self { men: B::per_cell(|_| Man::NONE), piece_key: 0, pawn_key: 0 }
    }

    #[inline(always)]
    fn toggle_keys(&mut self, tables: &Tables<B>, man: Man, cell: Cell) {
        let key = tables.key(man, cell);
        self.piece_key ^= key;
        self.pawn_key ^= if man.kind() == PAWN { key } else { 0 };
    }
}

/// What tells the bitboards which piece stands on a cell, and hears what a move changes.
pub(crate) trait Ledger<B: Bits> {
    /// Whether the position is kept, and so lies in memory and not in registers.
    fn is_kept(&self) -> bool;
    fn man(&self, cell: Cell) -> Man;
    fn put(&mut self, tables: &Tables<B>, man: Man, cell: Cell);
    fn remove(&mut self, tables: &Tables<B>, man: Man, cell: Cell);
}

impl<B: Bits> Ledger<B> for Mailbox<B> {
    #[inline(always)]
    fn is_kept(&self) -> bool {
        true
    }

    #[inline(always)]
    fn man(&self, cell: Cell) -> Man {
        self.men.as_ref()[cell % B::CAPACITY]
    }

    #[inline(always)]
    fn put(&mut self, tables: &Tables<B>, man: Man, cell: Cell) {
        self.toggle_keys(tables, man, cell);
        self.men.as_mut()[cell % B::CAPACITY] = man;
    }

    #[inline(always)]
    fn remove(&mut self, tables: &Tables<B>, man: Man, cell: Cell) {
        self.toggle_keys(tables, man, cell);
        self.men.as_mut()[cell % B::CAPACITY] = Man::NONE;
    }
}

/// A mailbox that is only read, for a last move after which nobody needs one.
pub(crate) struct ReadOnly<'a, B: Bits>(pub &'a Mailbox<B>);

impl<B: Bits> Ledger<B> for ReadOnly<'_, B> {
    #[inline(always)]
    fn is_kept(&self) -> bool {
        false
    }

    #[inline(always)]
    fn man(&self, cell: Cell) -> Man {
        self.0.man(cell)
    }

    #[inline(always)]
    fn put(&mut self, _: &Tables<B>, _: Man, _: Cell) {}

    #[inline(always)]
    fn remove(&mut self, _: &Tables<B>, _: Man, _: Cell) {}
}

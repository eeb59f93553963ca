//! All that changes in a game.

use oddboard_game::{Outcome, scramble};
use smallvec::SmallVec;

use crate::rules::{Cell, NOWHERE, Piece, Rules, Turn};

/// A move that is under way: the piece on `cell` goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Partial {
    pub cell: Cell,
    pub move_type: Option<u8>,
}

/// How many pieces of one kind an owner has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stock {
    pub placed: u32,
    pub stored: u32,
}

/// Copying it allocates nothing in a game of the usual size.
pub(crate) struct State {
    cells: SmallVec<[Piece; 128]>,
    /// By owner, then by kind.
    stock: SmallVec<[Stock; 32]>,
    /// By owner: a bit for each cell that it holds.
    held: SmallVec<[u64; 4]>,
    words: u16,
    kinds: u16,
    /// The cells of the pieces that can be checkmated.
    royals: SmallVec<[Cell; 8]>,
    board_key: u64,
    pub turn: u16,
    /// The seat that made the last move.
    pub mover: u8,
    /// The ends of the last move.
    pub last: [Cell; 2],
    pub partial: Option<Partial>,
    /// The seats that have lost while others play on, one bit each.
    pub out: u32,
    /// The result, once a goal has ended the game.
    pub verdict: Option<Outcome>,
}

impl Clone for State {
    /// The derived one would copy item by item.
    #[inline(always)]
    fn clone(&self) -> Self {
        Self {
            cells: SmallVec::from_slice(&self.cells),
            stock: SmallVec::from_slice(&self.stock),
            held: SmallVec::from_slice(&self.held),
            royals: SmallVec::from_slice(&self.royals),
            ..*self
        }
    }
}

impl State {
    pub(crate) fn empty(rules: &Rules) -> Self {
        let cells = rules.board.sites.len();
        let owners = rules.order.owners.len();
        let words = cells.div_ceil(64);
        Self {
            cells: SmallVec::from_elem(Piece::NONE, cells),
            stock: SmallVec::from_elem(Stock::default(), owners * rules.kinds.len()),
            held: SmallVec::from_elem(0, owners * words),
            words: words as u16,
            kinds: rules.kinds.len() as u16,
            royals: SmallVec::new(),
            board_key: 0,
            turn: 0,
            mover: rules.order.turns[0].seat,
            last: [NOWHERE; 2],
            partial: None,
            out: 0,
            verdict: None,
        }
    }

    pub(crate) fn start(rules: &Rules) -> Self {
        let mut state = Self::empty(rules);
        for &(cell, piece) in &rules.setup.placed {
            state.put(rules, cell, piece);
        }
        for &(piece, count) in &rules.setup.stored {
            state.change_store(piece, count.into());
        }
        state
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Piece {
        self.cells[usize::from(cell)]
    }

    /// What stands on each cell.
    #[inline(always)]
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.cells
    }

    #[inline]
    pub(crate) fn stock(&self, owner: u8, kind: u16) -> Stock {
        self.stock[self.stock_index(owner, kind)]
    }

    fn stock_index(&self, owner: u8, kind: u16) -> usize {
        usize::from(owner) * usize::from(self.kinds) + usize::from(kind)
    }

    /// The cells on which `owner` has a piece.
    #[inline]
    pub(crate) fn cells_of(&self, owner: u8) -> Cells<'_> {
        let words = usize::from(self.words);
        let held = &self.held[usize::from(owner) * words..][..words];
        Cells { bits: held[0], later: &held[1..], base: 0 }
    }

    /// The same with the pieces, which spares a look-up for each.
    #[inline(always)]
    pub(crate) fn pieces_of(&self, owner: u8) -> impl Iterator<Item = (Cell, Piece)> {
        let pieces = self.pieces();
        self.cells_of(owner).map(|cell| (cell, pieces[usize::from(cell)]))
    }

    /// The cells of `owner`, on a board that has charts.
    #[inline(always)]
    pub(crate) fn bitboard(&self, owner: u8) -> u128 {
        let words = usize::from(self.words);
        bitboard(&self.held[usize::from(owner) * words..][..words])
    }

    /// The cells of all owners, on a board that has charts.
    #[inline(always)]
    pub(crate) fn occupied(&self) -> u128 {
        match self.words {
            1 => self.held.iter().fold(0, |all, word| all | word).into(),
            _ => self.held.as_chunks::<2>().0.iter().fold(0, |all, words| all | bitboard(words)),
        }
    }

    #[inline]
    pub(crate) fn royals(&self) -> &[Cell] {
        &self.royals
    }

    /// Makes `piece`, which may be none, stand on `cell`.
    #[inline]
    pub(crate) fn put(&mut self, rules: &Rules, cell: Cell, piece: Piece) {
        let old = std::mem::replace(&mut self.cells[usize::from(cell)], piece);
        for (piece, change) in [(old, -1), (piece, 1)] {
            if piece.is_none() {
                continue;
            }
            self.board_key ^= piece.key(cell);
            let word = usize::from(piece.owner) * usize::from(self.words) + usize::from(cell / 64);
            self.held[word] ^= 1 << (cell % 64);
            let index = self.stock_index(piece.owner, piece.kind);
            self.stock[index].placed = self.stock[index].placed.wrapping_add_signed(change);
            match (rules.is_royal(piece), change) {
                (true, 1) => self.royals.push(cell),
                (true, _) => self.royals.retain(|royal| *royal != cell),
                (false, _) => {}
            }
        }
    }

    pub(crate) fn change_store(&mut self, piece: Piece, change: i64) {
        let index = self.stock_index(piece.owner, piece.kind);
        let stored = &mut self.stock[index].stored;
        *stored = (i64::from(*stored) + change).clamp(0, u32::MAX.into()) as u32;
    }

    /// Who moves now, and by which types of move.
    #[inline]
    pub(crate) fn acting(&self, rules: &Rules) -> Turn {
        let turn = rules.order.turns[usize::from(self.turn)];
        match self.partial {
            Some(Partial { move_type: Some(only), .. }) => Turn { types: 1 << only, ..turn },
            _ => turn,
        }
    }

    pub(crate) fn is_out(&self, seat: u8) -> bool {
        self.out >> seat & 1 != 0
    }

    /// The turn after `turn` of a seat that is still in the game.
    #[inline]
    pub(crate) fn turn_after(&self, rules: &Rules, turn: u16) -> u16 {
        let order = &rules.order;
        let first = order.after(turn.into());
        let later = std::iter::successors(Some(first), |&turn| Some(order.after(turn)));
        let playing = |&turn: &usize| !self.is_out(order.turns[turn].seat);
        later.take(order.turns.len()).find(playing).unwrap_or(first) as u16
    }

    /// As in Zillions, neither the store nor the last move tells two positions apart.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        let partial = self.partial.map_or(0, |partial| {
            u64::from(partial.cell + 1) << 7 | u64::from(partial.move_type.unwrap_or(0))
        });
        let rest = u64::from(self.out) << 32 | partial << 12 | u64::from(self.turn);
        self.board_key ^ scramble(rest).rotate_left(23)
    }

    pub(crate) fn has_same_pieces(&self, other: &Self) -> bool {
        self.cells == other.cells && self.stock == other.stock
    }
}

#[inline(always)]
fn bitboard(words: &[u64]) -> u128 {
    u128::from(words[0]) | u128::from(words.get(1).copied().unwrap_or(0)) << 64
}

/// The cells of a bit set, in order.
pub(crate) struct Cells<'a> {
    bits: u64,
    later: &'a [u64],
    base: Cell,
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.bits == 0 {
            let (&bits, later) = self.later.split_first()?;
            self.bits = bits;
            self.later = later;
            self.base += 64;
        }
        let cell = self.base + self.bits.trailing_zeros() as Cell;
        self.bits &= self.bits - 1;
        Some(cell)
    }
}

//! Castling, by the rules of Chess960, of which the usual ones are a case.

use oddboard_game::{Move, Side};

use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::generate::Sink;
use crate::man::{Effect, MoveBits};

impl<const WORDS: usize> Position<WORDS> {
    /// The piece of `side` that may still castle as its king.
    pub(crate) fn castling_king(&self, side: Side) -> Option<Cell> {
        let is_king =
            |&cell: &Cell| self.tables.piece(self.man(cell).kind()).castles_as_king[side.index()];
        (self.castlers & self.of(side)).cells().find(is_king)
    }

    /// Where the king and the rook on these cells land, if those squares exist.
    pub(crate) fn castling_targets(&self, king: Cell, rook: Cell) -> Option<[Cell; 2]> {
        let board = &self.tables.board;
        let file = self.tables.rules.castling.target_files[usize::from(rook < king)];
        let inward = if rook < king { 1 } else { -1 };
        let rank = board.point(king).1;
        Some([board.cell((file, rank))?, board.cell((file + inward, rank))?])
    }

    /// The cells of a rank from `a` to `b`, with both. `None` if there is a hole between.
    pub(crate) fn stretch(&self, a: Cell, b: Cell) -> Option<Bits<WORDS>> {
        let is_whole = self.tables.board.distance(a, b) as usize == a.abs_diff(b);
        is_whole.then(|| {
            Bits::single(a.min(b)).down_to_highest() & Bits::single(a.max(b)).up_to_lowest()
        })
    }

    #[inline(never)]
    pub(crate) fn add_castling(&self, from: Bits<WORDS>, to: Bits<WORDS>, sink: &mut impl Sink) {
        let Some(king) = self.castling_king(self.side).filter(|&king| from.has(king)) else {
            return;
        };
        for rook in (self.castlers & self.of(self.side) & to).cells() {
            if rook != king && self.may_castle(king, rook) == Some(true) {
                self.add_if_safe(Move::of(king, rook, Effect::Castling), sink);
            }
        }
    }

    /// All the conditions, but that the king is safe where it lands.
    fn may_castle(&self, king: Cell, rook: Cell) -> Option<bool> {
        let [king_to, rook_to] = self.castling_targets(king, rook)?;
        let walk = self.stretch(king, king_to)?;
        let others = self.occupied() ^ Bits::single(king) ^ Bits::single(rook);
        if (walk | self.stretch(rook, rook_to)?).meets(others) {
            return Some(false);
        }
        let is_royal = self.royals(self.side).has(king);
        let is_attacked = |cell| self.is_attacked(cell, !self.side);
        let meets_check = is_royal && walk.cells().any(is_attacked);
        Some(!meets_check && !self.king_is_attacked(self.side))
    }

    /// Ends the rights that depend on the piece on `cell`, which is about to move or be taken.
    #[cold]
    pub(crate) fn revoke_castling(&mut self, cell: Cell) {
        let side = self.man(cell).side();
        let own = self.castlers & self.of(side);
        let ends_all = own.count() == 2 || self.castling_king(side) == Some(cell);
        self.toggle_castlers(if ends_all { own } else { Bits::single(cell) });
    }
}

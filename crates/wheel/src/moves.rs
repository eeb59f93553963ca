//! Piece actions.
//!
//! A move holds its two spaces, 12 bits each. A king takes whatever it lands on, so only the pawn
//! has to look at the other pieces.

use oddboard_game::{Game, Move, MoveList};
use oddboard_geometry::wheel::{HUB_RANK, Space};
use oddboard_pieces::Bits;

use crate::kind::pawn_step_squares;
use crate::{Kind, Wheel};

pub(crate) const PASS: Move = Move::from_bits(1 << 24);
const HUB_SQUARES: u64 = 0xff << (8 * HUB_RANK);

#[inline]
pub(crate) fn step(from: Space, to: Space) -> Move {
    Move::from_bits(u32::from(from.bits()) << 12 | u32::from(to.bits()))
}

/// Where a move begins and ends; `None` for a pass.
#[inline]
pub(crate) fn ends(mv: Move) -> Option<(Space, Space)> {
    let bits = mv.bits();
    (bits < PASS.bits())
        .then(|| (Space::from_bits((bits >> 12) as u16), Space::from_bits(bits as u16)))
}

impl Wheel {
    pub(crate) fn add_piece_actions(&self, moves: &mut MoveList) {
        let mut add = |from: Space, board: usize, squares: u64| {
            moves.extend(squares.cells().map(|square| step(from, Space::new(board, square))));
        };
        // The pawn comes first, so that a search's idle move leaves the king where it is.
        if let Some(pawn) = self.space_of(self.turn(), Kind::Pawn) {
            self.pawn_targets(pawn, |board, squares| add(pawn, board, squares));
        }
        if let Some(king) = self.space_of(self.turn(), Kind::King) {
            self.king_targets(king, |board, squares| add(king, board, squares));
        }
    }

    #[inline]
    pub(crate) fn count_piece_actions(&self) -> usize {
        let mut count = 0;
        let mut add = |_, squares: u64| count += squares.count_ones() as usize;
        if let Some(king) = self.space_of(self.turn(), Kind::King) {
            self.king_targets(king, &mut add);
        }
        if let Some(pawn) = self.space_of(self.turn(), Kind::Pawn) {
            self.pawn_targets(pawn, &mut add);
        }
        count
    }

    /// Gives `visit` each board that the king reaches, with the squares there.
    #[inline]
    fn king_targets(&self, king: Space, mut visit: impl FnMut(usize, u64)) {
        let squares = Kind::King.attack_squares(king);
        visit(king.board().unwrap_or(0), squares);
        if king.board().is_none() {
            (1..self.players()).for_each(|board| visit(board, squares & !HUB_SQUARES));
        }
    }

    /// Gives `visit` each board that the pawn reaches, with the squares there.
    #[inline]
    fn pawn_targets(&self, pawn: Space, mut visit: impl FnMut(usize, u64)) {
        let steps = pawn_step_squares(pawn);
        let attacks = Kind::Pawn.attack_squares(pawn);
        let targets = |occupied: u64| steps & !occupied | attacks & occupied;
        let spaces = self.men().map(|man| man.space);
        if let Some(board) = pawn.board() {
            let bit = |space: Space| u64::from(space.shares_board(pawn)) << space.square();
            return visit(board, targets(spaces.fold(0, |occupied, space| occupied | bit(space))));
        }
        let mut occupied = [0; crate::MAX_BOARDS];
        spaces.for_each(|space| occupied[space.board().unwrap_or(0)] |= 1 << space.square());
        (0..self.players()).for_each(|board| visit(board, targets(occupied[board])));
    }
}

//! The position as an [`Inspect`].

use oddboard_game::{Inspect, Move, PositionError, Side};
use oddboard_pieces::{Bits, Piece};

use crate::moves::MoveBits;
use crate::{Position, Rules, Setup, Square};

fn squares<R: Rules>(cells: R::Bits) -> Vec<Square<R>> {
    cells.cells().map(Square::at).collect()
}

impl<R: Rules> Inspect for Position<R> {
    type Square = Square<R>;
    type Owner = Side;
    type Kind = Piece;
    type Setup = Setup;

    fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        Position::from_setup(setup)
    }

    fn to_setup(&self) -> Setup {
        let placed = |cell| self.piece_at(cell).map(|(side, piece)| (cell, side, piece));
        let has_right = |index: usize| self.board.rights >> index & 1 == 1;
        Setup {
            pieces: self.occupied().cells().filter_map(placed).collect(),
            side: self.board.side,
            castling: [[0, 1], [2, 3]].map(|rights| rights.map(has_right)),
            en_passant: self.en_passant_cell(),
            halfmoves: self.halfmoves,
            move_number: self.move_number,
        }
    }

    fn piece_on(&self, square: Square<R>) -> Option<(Side, Piece)> {
        self.piece_at(square.cell())
    }

    fn occupied_squares(&self) -> Vec<Square<R>> {
        squares(self.occupied())
    }

    fn attackers(&self, square: Square<R>, owner: Side) -> Vec<Square<R>> {
        squares(self.board.attackers(square.cell(), owner, self.occupied()))
    }

    fn checkers(&self) -> Vec<Square<R>> {
        squares(self.board.checkers)
    }

    fn pinned(&self) -> Vec<Square<R>> {
        squares(self.board.pinned)
    }

    fn move_squares(&self, mv: Move) -> Option<(Square<R>, Square<R>)> {
        Some((Square::at(mv.origin()), Square::at(mv.target())))
    }

    fn captured_square(&self, mv: Move) -> Option<Square<R>> {
        if mv.is_en_passant() {
            return self.board.en_passant_pawn.map(|pawn| Square::at(pawn.into()));
        }
        self.board.of(!self.board.side).has(mv.target()).then(|| Square::at(mv.target()))
    }

    fn promotion(&self, mv: Move) -> Option<Piece> {
        mv.promotion().map(|kind| self.piece(kind))
    }

    fn is_castling(&self, mv: Move) -> bool {
        mv.is_castling()
    }
}

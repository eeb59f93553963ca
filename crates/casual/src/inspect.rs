//! The position as an [`Inspect`]: the die changes none of chess's answers.

use std::fmt;

use oddboard_chess::pieces::Piece;
use oddboard_chess::{Chess, Setup, Square};
use oddboard_game::{Inspect, Move, PositionError, Side};

use crate::Casual;
use crate::roll::plain;

impl Inspect for Casual {
    type Square = Square;
    type Owner = Side;
    type Kind = Piece;
    type Setup = Setup;

    fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        Chess::from_setup(setup).map(Self)
    }

    fn to_setup(&self) -> Setup {
        self.0.to_setup()
    }

    fn piece_on(&self, square: Square) -> Option<(Side, Piece)> {
        self.0.piece_on(square)
    }

    fn occupied_squares(&self) -> Vec<Square> {
        self.0.occupied_squares()
    }

    fn attackers(&self, square: Square, owner: Side) -> Vec<Square> {
        self.0.attackers(square, owner)
    }

    fn checkers(&self) -> Vec<Square> {
        self.0.checkers()
    }

    fn pinned(&self) -> Vec<Square> {
        self.0.pinned()
    }

    fn move_squares(&self, mv: Move) -> Option<(Square, Square)> {
        self.0.move_squares(plain(mv))
    }

    fn captured_square(&self, mv: Move) -> Option<Square> {
        self.0.captured_square(plain(mv))
    }

    fn promotion(&self, mv: Move) -> Option<Piece> {
        self.0.promotion(plain(mv))
    }

    fn is_castling(&self, mv: Move) -> bool {
        self.0.is_castling(plain(mv))
    }
}

impl fmt::Display for Casual {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(feature = "serde")]
oddboard_game::serde_as_text!(Casual);

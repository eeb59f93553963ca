//! The kinds of piece.

use oddboard_geometry::Offset;

use crate::movement::shapes;
use crate::{Leaps, Rides};

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// Its name, in lower case.
    pub name: &'static str,
    /// Its letter, in upper case.
    pub letter: char,
    /// Its customary worth, in centipawns.
    pub value: i32,
    /// How it jumps.
    pub leaps: Leaps,
    /// How it slides.
    pub rides: Rides,
}

impl Piece {
    /// A piece that cannot move yet.
    pub const fn new(name: &'static str, letter: char, value: i32) -> Self {
        Self { name, letter, value, leaps: Leaps::empty(), rides: Rides::empty() }
    }

    /// The same piece, with these leaps too.
    #[must_use]
    pub const fn leaping(self, leaps: Leaps) -> Self {
        Self { leaps: self.leaps.union(leaps), ..self }
    }

    /// The same piece, with these rides too.
    #[must_use]
    pub const fn riding(self, rides: Rides) -> Self {
        Self { rides: self.rides.union(rides), ..self }
    }

    /// The same piece, with the moves of `other` too.
    #[must_use]
    pub const fn moving_as(self, other: Self) -> Self {
        self.leaping(other.leaps).riding(other.rides)
    }

    /// The same piece under another name and letter.
    #[must_use]
    pub const fn named(self, name: &'static str, letter: char) -> Self {
        Self { name, letter, ..self }
    }

    /// Its moves in Betza notation.
    pub fn betza(self) -> String {
        shapes(self.leaps, self.rides).map(|&(_, letter, _)| letter).collect()
    }

    /// Its moves in words, to follow its name.
    pub fn description(self) -> String {
        let ways: Vec<_> = shapes(self.leaps, self.rides).map(|&(.., words)| words).collect();
        ways.join(", or ")
    }
}

/// The pawn. It has a direction, so its moves are [`pawn_step`] and [`pawn_captures`].
pub const PAWN: Piece = Piece::new("pawn", 'P', 100);
/// The king.
pub const KING: Piece = Piece::new("king", 'K', 0).leaping(Leaps::WAZIR).leaping(Leaps::FERZ);
/// The knight.
pub const KNIGHT: Piece = Piece::new("knight", 'N', 320).leaping(Leaps::KNIGHT);
/// The bishop.
pub const BISHOP: Piece = Piece::new("bishop", 'B', 330).riding(Rides::DIAGONAL);
/// The rook.
pub const ROOK: Piece = Piece::new("rook", 'R', 500).riding(Rides::ORTHOGONAL);
/// Rook and bishop in one.
pub const QUEEN: Piece = Piece::new("queen", 'Q', 900).moving_as(ROOK).moving_as(BISHOP);
/// Bishop and knight in one.
pub const ARCHBISHOP: Piece =
    Piece::new("archbishop", 'A', 780).moving_as(BISHOP).moving_as(KNIGHT);
/// Rook and knight in one.
pub const MARSHALL: Piece = Piece::new("marshall", 'M', 860).moving_as(ROOK).moving_as(KNIGHT);
/// The champion of Omega Chess.
pub const CHAMPION: Piece = Piece::new("champion", 'C', 450)
    .leaping(Leaps::WAZIR)
    .leaping(Leaps::ALFIL)
    .leaping(Leaps::DABBABA);
/// The wizard of Omega Chess.
pub const WIZARD: Piece = Piece::new("wizard", 'W', 350).leaping(Leaps::FERZ).leaping(Leaps::CAMEL);

/// A pawn's step to an empty square. `forward` is 1 or -1.
pub const fn pawn_step(forward: i32) -> Offset {
    Offset::new(0, forward)
}

/// A pawn's two captures. `forward` is 1 or -1.
pub const fn pawn_captures(forward: i32) -> [Offset; 2] {
    [Offset::new(-1, forward), Offset::new(1, forward)]
}

//! The six kinds of piece.

use oddboard_pieces::{BISHOP, KING, KNIGHT, PAWN, Piece, QUEEN, ROOK};

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// The pawn.
    Pawn,
    /// The knight.
    Knight,
    /// The bishop.
    Bishop,
    /// The rook.
    Rook,
    /// The queen.
    Queen,
    /// The king.
    King,
}

static PIECES: [Piece; 6] = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING];

impl Kind {
    /// Every kind, cheapest first and the king last.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// Its place in [`ALL`](Self::ALL).
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its name, worth and moves.
    #[inline(always)]
    pub const fn piece(self) -> &'static Piece {
        &PIECES[self.index()]
    }

    pub(crate) const fn letter(self) -> &'static str {
        ["P", "N", "B", "R", "Q", "K"][self.index()]
    }

    /// The movement sets that it is in, a bit each: pawn, knight, diagonal, orthogonal.
    #[inline(always)]
    pub(crate) const fn movements(self) -> usize {
        [0b0001, 0b0010, 0b0100, 0b1000, 0b1100, 0][self.index()]
    }

    /// The inverse of [`movements`](Self::movements).
    #[inline(always)]
    pub(crate) const fn with_movements(movements: usize) -> Self {
        const KINDS: [Kind; 16] = {
            let mut kinds = [Kind::King; 16];
            let mut index = 0;
            while index < Kind::ALL.len() {
                kinds[Kind::ALL[index].movements()] = Kind::ALL[index];
                index += 1;
            }
            kinds
        };
        KINDS[movements % 16]
    }
}

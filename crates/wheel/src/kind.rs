//! The king and the pawn, and where they reach within one board.

use std::sync::LazyLock;

use oddboard_geometry::Offset;
use oddboard_geometry::wheel::{Space, Spokes};
use oddboard_pieces::{KING, PAWN, Piece, leap_targets, pawn_captures, pawn_step};

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Steps to any adjacent space, and takes there.
    King,
    /// Steps along its file either way, and takes on any diagonal.
    Pawn,
}

impl Kind {
    /// The king, then the pawn.
    pub const BOTH: [Self; 2] = [Self::King, Self::Pawn];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        self.piece().name
    }

    /// Its letter, in upper case.
    pub const fn letter(self) -> char {
        self.piece().letter
    }

    /// Whether such a piece on `from` could take one on `to`.
    #[inline]
    pub fn attacks(self, from: Space, to: Space) -> bool {
        self.attack_squares(from) >> to.square() & 1 == 1 && from.shares_board(to)
    }

    /// A bit for each [`Space::square`] that it attacks from `from`, on any board that has `from`.
    #[inline]
    pub fn attack_squares(self, from: Space) -> u64 {
        REACH.attacks[self as usize][from.square()]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    const fn piece(self) -> Piece {
        match self {
            Self::King => KING,
            Self::Pawn => PAWN,
        }
    }
}

/// The squares to which a pawn on `from` may step if they are empty.
#[inline]
pub(crate) fn pawn_step_squares(from: Space) -> u64 {
    REACH.pawn_steps[from.square()]
}

struct Reach {
    attacks: [[u64; 64]; 2],
    pawn_steps: [u64; 64],
}

static REACH: LazyLock<Reach> = LazyLock::new(|| {
    let table = |offsets: &[Offset]| {
        std::array::from_fn(|cell| leap_targets(&Spokes::new(1), cell, offsets.iter().copied()))
    };
    let king: Vec<_> = KING.leaps.offsets().collect();
    Reach {
        attacks: [table(&king), table([1, -1].map(pawn_captures).as_flattened())],
        pawn_steps: table(&[1, -1].map(pawn_step)),
    }
});

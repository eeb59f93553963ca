//! What a variant declares.

use oddboard_geometry::grid::Grid;
use oddboard_pieces::{Bits, Piece};

use crate::Tables;

/// The rules of one variant, all known at compile time.
///
/// Ranks and files count from 0, on White's side; Black's are their reflection.
pub trait Rules: Sized + 'static {
    /// `u64` for up to 64 squares, `u128` for up to 128.
    type Bits: Bits;

    /// The game's full name.
    const TITLE: &str;
    /// Who invented it.
    const CREDIT: &str = "";
    /// The game in one sentence.
    const SUMMARY: &str = "";
    /// The board.
    const GRID: Grid;
    /// The pieces other than king and pawn: at most 13, with at most four different sets of leaps.
    /// No piece may leap to a square that it also rides to.
    const OFFICERS: &[Piece];
    /// What a pawn may become, the usual choice first.
    const PROMOTIONS: &[Piece] = Self::OFFICERS;
    /// The rank on which White's pawns start.
    const PAWN_RANK: i32 = 1;
    /// The most squares that a pawn steps from there.
    const PAWN_REACH: i32 = 2;
    /// Castling towards the last file, and towards the first.
    const CASTLING: Option<[Castling; 2]> = None;
    /// The material with which no mate can be set up.
    const DEAD_MATERIAL: DeadMaterial = DeadMaterial::BareKings;
    /// The first position, as a FEN.
    const START: &str;

    /// The variant's [`Tables`], built once. A generic function cannot own a static, so this does.
    fn tables() -> &'static Tables<Self::Bits>;
}

/// One way to castle, by files of the first rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    /// The file that the king leaves, and the one that it reaches.
    pub king: (i32, i32),
    /// The file that the rook leaves, and the one that it reaches.
    pub rook: (i32, i32),
}

/// The material that ends a game as a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeadMaterial {
    /// Only the two kings.
    BareKings,
    /// Also a lone knight, or any pieces that all keep to one colour. That holds on a rectangle.
    MinorPieces,
}

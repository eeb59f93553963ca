use crate::{Duel, Side};

/// A duel seen as pieces on cells, which is all that a generic evaluation needs.
pub trait Placement: Duel {
    /// The kinds and cells of this game. It is the same in every position.
    fn atlas(&self) -> Atlas;

    /// Calls `visit` for each piece.
    fn for_each_piece(&self, visit: impl FnMut(Placed));

    /// Calls `visit` for each difference from here to `next`, which is one move on.
    fn for_each_change(&self, next: &Self, visit: impl FnMut(Change));
}

/// A piece on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placed {
    /// Whose it is.
    pub side: Side,
    /// An index into [`Atlas::kinds`].
    pub kind: u8,
    /// An index into [`Atlas::cells`].
    pub cell: u16,
}

/// One difference between two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The piece has appeared.
    Added(Placed),
    /// The piece has gone.
    Removed(Placed),
}

/// The kinds of piece and the cells of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Atlas {
    /// Every kind of piece.
    pub kinds: Vec<AtlasKind>,
    /// Every cell.
    pub cells: Vec<AtlasCell>,
}

impl Atlas {
    /// An atlas of these kinds and cells.
    pub fn new(kinds: Vec<AtlasKind>, cells: Vec<AtlasCell>) -> Self {
        Self { kinds, cells }
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AtlasKind {
    /// Its letter: `K` is the king, and `P` the pawn.
    pub letter: char,
    /// Its worth in centipawns; zero for the king.
    pub value: i32,
}

impl AtlasKind {
    /// A kind with this letter and worth.
    pub const fn new(letter: char, value: i32) -> Self {
        Self { letter, value }
    }
}

/// A cell and its images under the board's symmetries.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AtlasCell {
    /// The file, seen from above, growing to White's right.
    pub file: i32,
    /// The rank, seen from above, growing away from White.
    pub rank: i32,
    /// The cell that is to Black what this one is to White.
    pub flipped: u16,
    /// The cell with left and right swapped.
    pub mirrored: u16,
}

impl AtlasCell {
    /// A cell at this file and rank, with these images.
    pub const fn new(file: i32, rank: i32, flipped: u16, mirrored: u16) -> Self {
        Self { file, rank, flipped, mirrored }
    }
}

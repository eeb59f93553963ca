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

    /// The index of the first kind that has `role`.
    pub fn kind_with(&self, role: Role) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.role == role)
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AtlasKind {
    /// Its letter, in upper case.
    pub letter: char,
    /// Its worth in centipawns; zero for the king.
    pub value: i32,
    /// The part that it plays.
    pub role: Role,
}

impl AtlasKind {
    /// A kind with this letter and worth. `K` is a king, `P` a pawn and any other an officer, unless
    /// [`with_role`](Self::with_role) says otherwise.
    pub const fn new(letter: char, value: i32) -> Self {
        let role = match letter {
            'K' => Role::King,
            'P' => Role::Pawn,
            _ => Role::Officer,
        };
        Self { letter, value, role }
    }

    /// The same kind in another role.
    #[must_use]
    pub const fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

/// The part that a kind of piece plays in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The piece whose loss ends the game.
    King,
    /// A piece that walks forward to promote.
    Pawn,
    /// Any other piece.
    Officer,
    /// A movable board, which stands for its holder.
    Board,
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

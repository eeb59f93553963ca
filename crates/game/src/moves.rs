use smallvec::SmallVec;

/// A move. Its bits mean something only in the position that generated it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u32);

impl Move {
    /// Stands for "no move", and for the null move of records. No game generates it.
    pub const NULL: Self = Self(u32::MAX);

    /// The move with these bits, legal or not.
    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The bits, laid out as the game pleases.
    #[inline(always)]
    pub const fn bits(self) -> u32 {
        self.0
    }
}

/// A list of moves, on the stack for all but freak positions.
pub type MoveList = SmallVec<[Move; 256]>;

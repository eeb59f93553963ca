use std::fmt;

/// The longest position text that a built-in game reads.
pub const MAX_POSITION_BYTES: usize = 4096;

bitflags::bitflags! {
    /// The kinds of thing that can be wrong with a position.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Faults: u32 {
        /// The text is not of the game's form.
        const SYNTAX = 1;
        /// A side has no king, or several.
        const KINGS = 1 << 1;
        /// The side that is not to move is in check.
        const WAITING_SIDE_IN_CHECK = 1 << 2;
        /// A pawn stands where it should have promoted.
        const UNPROMOTED_PAWN = 1 << 3;
        /// A castling right lacks its king or rook.
        const CASTLING = 1 << 4;
        /// No pawn can just have passed the en passant square.
        const EN_PASSANT = 1 << 5;
        /// A piece is on a square that is missing or already taken.
        const PLACEMENT = 1 << 6;
        /// The boards, or the players, are not as the game has them.
        const BOARDS = 1 << 7;
    }
}

/// Everything that is wrong with a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PositionError {
    faults: Faults,
    messages: Vec<String>,
}

impl PositionError {
    /// An error in the text's form. The message names the field and the cause.
    pub fn syntax(message: impl Into<String>) -> Self {
        Self { faults: Faults::SYNTAX, messages: vec![message.into()] }
    }

    /// Refuses a text of more than [`MAX_POSITION_BYTES`].
    pub fn check_length(text: &str) -> Result<(), Self> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(Self::syntax(format!("it is longer than {MAX_POSITION_BYTES} bytes")));
        }
        Ok(())
    }

    /// Adds a fault. Start from `PositionError::default()` to collect them.
    pub fn add(&mut self, fault: Faults, message: impl Into<String>) {
        self.faults |= fault;
        self.messages.push(message.into());
    }

    /// `Ok` if no fault was added.
    pub fn into_result(self) -> Result<(), Self> {
        if self.faults.is_empty() { Ok(()) } else { Err(self) }
    }

    /// The kinds of fault found.
    pub fn faults(&self) -> Faults {
        self.faults
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bad position: {}", crate::printable(&self.messages.join("; ")))
    }
}

impl std::error::Error for PositionError {}

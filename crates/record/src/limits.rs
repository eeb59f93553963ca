//! The sizes past which a game is refused.

/// The text of one game, in bytes.
pub(crate) const GAME_BYTES: u64 = 16 << 20;

/// One tag, or the comment on one move, in bytes.
pub(crate) const TOKEN_BYTES: usize = 128 << 10;

/// The moves of one game, with its variations. No game of chess can have 18,000.
pub(crate) const PLIES: usize = 100_000;

/// The tags of one game.
pub(crate) const TAGS: usize = 1000;

/// Variations inside one another.
pub(crate) const DEPTH: usize = 128;

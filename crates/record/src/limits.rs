//! The sizes past which a game is refused.

/// The text of one game, in bytes.
pub(crate) const GAME_BYTES: u64 = 16 << 20;

/// One tag, or the comment on one move, in bytes.
pub(crate) const TOKEN_BYTES: usize = 128 << 10;

/// The tags of one game.
pub(crate) const TAGS: usize = 1000;

/// Variations inside one another.
pub(crate) const DEPTH: usize = 128;

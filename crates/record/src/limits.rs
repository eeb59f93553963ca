//! The sizes past which a game is refused.

use crate::Fault;

/// The most moves of one record, with its variations. No game of chess can have 18,000.
pub const MAX_PLIES: usize = 100_000;

/// The text of one game, in bytes.
pub(crate) const GAME_BYTES: u64 = 16 << 20;

/// One tag, or the comment on one move, in bytes.
pub(crate) const TOKEN_BYTES: usize = 128 << 10;

/// The tags of one game, besides those that a writer adds.
pub(crate) const TAGS: usize = 1000;

/// Variations inside one another.
pub(crate) const DEPTH: usize = 128;

pub(crate) fn check_comment(comment: &str) -> Result<(), Fault> {
    if comment.len() >= TOKEN_BYTES { Err(Fault::LONG_COMMENT) } else { Ok(()) }
}

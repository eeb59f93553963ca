//! The most that a file may hold. `docs/limits.md` states them.

/// The longest text of a file of declared games, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Files, and ranks.
pub(crate) const SIDE_OF_BOARD: i32 = 16;
/// A section's parent, that one's parent, and so on.
pub(crate) const ANCESTORS: usize = 64;
/// The bytes of a section's name, and of a piece's.
pub(crate) const NAME_BYTES: usize = 100;
/// The bytes of one piece's Betza notation.
pub(crate) const BETZA_BYTES: usize = 200;
/// The ways of one piece, counting each direction.
pub(crate) const WAYS: usize = 96;
/// The checks that win a game.
pub(crate) const CHECKS: u32 = 100;
/// The moves of the rule that draws a game without progress.
pub(crate) const IDLE_MOVES: u32 = 10_000;
/// The bytes of the tables of all the games that one process has loaded.
pub(crate) const TABLE_BYTES: usize = 512 << 20;

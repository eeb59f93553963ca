//! Every limit, each above what real files need. `docs/limits.md` lists them.

/// Bytes in a rules file and all that it includes, and in a saved game.
pub(crate) const FILE_BYTES: usize = 16 << 20;
pub(crate) const INCLUDES: usize = 256;
pub(crate) const INCLUDE_DEPTH: usize = 16;
/// Brackets within brackets, before and after macros are expanded.
pub(crate) const NESTING: usize = 128;
pub(crate) const MACRO_DEPTH: usize = 64;
/// Words and lists that expanding one game may make.
pub(crate) const EXPANDED_ITEMS: usize = 8_000_000;
/// The same for a title, of which a file may have many.
pub(crate) const TITLE_ITEMS: usize = 1000;

/// A move has twelve bits for a position, and one value stands for "nowhere".
pub(crate) const POSITIONS: usize = 4095;
/// Cells visited in building a board, and again in building the goals.
pub(crate) const BOARD_STEPS: usize = 20_000_000;
pub(crate) const DIRECTIONS: usize = 256;
pub(crate) const ZONES: usize = 256;
pub(crate) const PLAYERS: usize = 32;
pub(crate) const KINDS: usize = 2048;
pub(crate) const ATTRIBUTES: usize = 32;
pub(crate) const MOVE_TYPES: usize = 127;
pub(crate) const TURNS: usize = 4096;
/// Flags in one block.
pub(crate) const FLAGS: usize = 64;
pub(crate) const POSITION_FLAGS: usize = 32;
/// Bytes in the name of a position, piece, player or attribute.
pub(crate) const NAME_BYTES: usize = 100;

pub(crate) const BLOCK_STEPS: u32 = 1_000_000;
/// Steps spent on the moves of one position, with all looking ahead.
pub(crate) const POSITION_STEPS: i64 = 100_000_000;
pub(crate) const CASCADES: usize = 1024;
pub(crate) const EFFECTS: usize = 8192;
pub(crate) const MOVES: usize = 65_536;
/// Partial moves in a row that are looked through, for check and for maximal captures.
pub(crate) const PARTIAL_DEPTH: usize = 64;

pub(crate) const POSITION_BYTES: usize = 1 << 20;

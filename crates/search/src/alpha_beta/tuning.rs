//! Every number that shapes the selective search. Margins are in centipawns.

/// The first depth with an aspiration window, and its first half-width.
pub(super) const ASPIRATION_DEPTH: i32 = 4;
pub(super) const ASPIRATION_WINDOW: i32 = 18;

/// Reverse futility: up to this depth, a lead of this much a ply, and a squared ply, stands. The
/// square lets a sacrifice be searched deeply enough to show its point.
pub(super) const STAND_DEPTH: i32 = 8;
pub(super) const STAND_MARGIN: i32 = 62;
pub(super) const STAND_SQUARE_MARGIN: i32 = 11;

/// Null move: its first depth, and its reduction.
pub(super) const NULL_DEPTH: i32 = 3;
pub(super) const NULL_REDUCTION: i32 = 3;
pub(super) const NULL_DEPTH_DIVISOR: i32 = 3;

/// The history that a quiet check is worth, in ordering.
pub(super) const CHECK_RANK: i32 = 14_000;

/// From this depth, a node without a hash move is searched a ply less.
pub(super) const UNGUIDED_DEPTH: i32 = 4;

/// Late-move pruning: quiet moves tried before the square of the depth is added.
pub(super) const LATE_MOVES: i32 = 4;

/// Futility: up to this depth, quiet moves cannot make up this deficit.
pub(super) const FUTILITY_DEPTH: i32 = 8;
pub(super) const FUTILITY_BASE: i32 = 110;
pub(super) const FUTILITY_MARGIN: i32 = 95;

/// History pruning: up to this depth, below this history a ply.
pub(super) const HISTORY_PRUNING_DEPTH: i32 = 4;
pub(super) const HISTORY_PRUNING_MARGIN: i32 = 3_000;

/// Exchange pruning: the loss allowed a ply for a capture, and a squared ply for a quiet move.
pub(super) const NOISY_EXCHANGE_MARGIN: i32 = 95;
pub(super) const QUIET_EXCHANGE_MARGIN: i32 = 24;

/// Singular extension: its first depth, and the further gap that earns a second ply.
pub(super) const SINGULAR_DEPTH: i32 = 6;
pub(super) const DOUBLE_EXTENSION_MARGIN: i32 = 22;
pub(super) const MOST_DOUBLE_EXTENSIONS: u8 = 6;

/// Late-move reduction, in 1024ths of a ply: `BASE + SLOPE * ln(depth) * ln(number)`.
pub(super) const PLY: i32 = 1024;
pub(super) const REDUCTION_BASE: i32 = 820;
pub(super) const REDUCTION_SLOPE: f64 = 410.0;
pub(super) const REDUCTION_AT_CUT_NODE: i32 = 1_300;
pub(super) const REDUCTION_NOT_IMPROVING: i32 = 600;
pub(super) const REDUCTION_HASH_CAPTURE: i32 = 700;
pub(super) const RELIEF_PRINCIPAL: i32 = 900;
pub(super) const RELIEF_CHECK: i32 = 900;
pub(super) const RELIEF_NOISY: i32 = 1_100;
/// The history that is worth a 1024th of a ply.
pub(super) const HISTORY_PER_RELIEF: i32 = 9;
/// A reduced move that beats the best by this much is searched a ply deeper.
pub(super) const DEEPER_MARGIN: i32 = 55;

/// In the capture search, what a capture may gain beyond its victim.
pub(super) const CAPTURE_FUTILITY_MARGIN: i32 = 170;

/// Lazy evaluation: how much one move is trusted not to change, beyond what it takes.
pub(super) const LAZY_MARGIN: i32 = 100;

/// A search of at least so many nodes first proves mates in two. One held to a depth that is too small
/// to make up for pruning proves mates in three too, in at most so many steps.
pub(super) const MATE_PROOF_NODES: u64 = 10_000;
pub(super) const MATE_PROOF_DEPTH: u32 = 10;
pub(super) const MATE_PROOF_STEPS: u64 = 400_000;

/// Histories stay within this, and move by this much a ply, up to the cap.
pub(super) const HISTORY_LIMIT: i32 = 16_384;
pub(super) const HISTORY_BONUS: i32 = 230;
pub(super) const HISTORY_BONUS_CAP: i32 = 2_100;

/// Corrections are kept in this fraction of a centipawn.
pub(super) const CORRECTION_GRAIN: i32 = 192;

/// The evaluation fades to nothing over this many plies without progress.
pub(super) const FADE_PLIES: i32 = 220;

/// The share of the clock, by how many depths the best move has lasted.
pub(super) const STABILITY_EFFORT: [f64; 5] = [1.9, 1.3, 1.05, 0.9, 0.8];

/// The beginner overlooks the reply this often, and misjudges each move by up to this much.
pub(super) const NOVICE_CARELESSNESS: f64 = 0.6;
pub(super) const NOVICE_DOUBT: i32 = 45;

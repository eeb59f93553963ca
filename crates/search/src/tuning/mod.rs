//! Every number that shapes a search. Margins are in centipawns, and depths in plies.

mod alpha_beta;
mod tunable;

use std::time::Duration;

pub use self::alpha_beta::Tuning;
pub use self::tunable::Tunable;
use crate::LevelNodes;
use crate::beginner::Flaws;

/// Fractions, such as those of a ply, are in parts of this.
pub(crate) const ONE: i32 = 1024;

// Levels.

/// No level below `max` thinks longer, however slow the game or wild the position.
pub(crate) const LEVEL_TIME: Duration = Duration::from_secs(1);
/// The nodes of `club`, `expert` and `master`. A level keeps its strength from release to release, so
/// they fall when a search gets stronger.
pub(crate) const LEVEL_NODES: LevelNodes = [2_500, 8_000, 30_000];
pub(crate) const DUEL_LEVEL_NODES: LevelNodes = [1_300, 3_800, 14_000];
/// A ply of expectimax costs several times more. These keep them above the levels that count plies.
pub(crate) const DICE_LEVEL_NODES: LevelNodes = [40_000, 128_000, 480_000];

/// The beginner of each search. Luck and a crowd forgive more, so there it is more careless.
pub(crate) const DUEL_BEGINNER: Flaws = Flaws { carelessness: 0.6, doubt: 45 };
pub(crate) const DICE_BEGINNER: Flaws = Flaws { carelessness: 1.0, doubt: 120 };
pub(crate) const MULTI_BEGINNER: Flaws = Flaws { carelessness: 1.0, doubt: 30 };
/// Among many players, the most that a beginner sees in a move beyond what it takes.
pub(crate) const MULTI_BEGINNER_SENSE: i32 = 20;

// Time management.

/// The moves that a clock is assumed to have to last.
pub(crate) const CLOCK_HORIZON: u32 = 26;
/// The percentage of the increment that counts towards a move's share.
pub(crate) const INCREMENT_PERCENT: u32 = 75;
/// The percentage of its share after which a move begins no new depth.
pub(crate) const SOFT_LIMIT_PERCENT: u32 = 70;
/// How many times that one hard move may take.
pub(crate) const HARD_LIMIT_FACTOR: u32 = 4;
/// The most of the clock that a move may take; and the last one before a time control.
pub(crate) const CLOCK_CEILING_PERCENT: u32 = 40;
pub(crate) const LAST_MOVE_CEILING_PERCENT: u32 = 80;
/// The soft limit is scaled by how many depths the best move has lasted,
pub(crate) const STABILITY_EFFORT: [f64; 5] = [1.9, 1.3, 1.05, 0.9, 0.8];
/// by the share of the nodes that went to other moves,
pub(crate) const NODE_EFFORT_BASE: f64 = 0.65;
pub(crate) const NODE_EFFORT_SLOPE: f64 = 1.3;
/// and by a fall in the score, within these bounds.
pub(crate) const EFFORT_PER_FALL: f64 = 0.01;
pub(crate) const LEAST_FALL: f64 = -15.0;
pub(crate) const MOST_FALL: f64 = 50.0;
/// On a clock, an only move is searched this deep.
pub(crate) const FORCED_MOVE_DEPTH: i32 = 4;
/// A mate is sure this far past twice its length.
pub(crate) const SURE_MATE_DEPTH: i32 = 4;
/// The first look at the moves gets this many nodes, and this long, whatever the limits.
pub(crate) const GRACE_NODES: u64 = 1_000;
pub(crate) const GRACE_TIME: Duration = Duration::from_millis(20);
/// A task beside the search, such as a proof of mate, takes at most this part of its time at once.
pub(crate) const ASIDE_TIME_DIVISOR: u32 = 4;

// Alpha-beta, beside the numbers of `Tuning`.

/// Aspiration windows: their first depth, and the most that failing high takes off the depth.
pub(crate) const ASPIRATION_DEPTH: i32 = 4;
pub(crate) const ASPIRATION_MOST_REDUCTION: i32 = 3;

/// Transposition table: an entry outlives one that is this much shallower, and loses this much depth
/// with each search. From this reading of the fifty-move clock it gives no cut-off.
pub(crate) const TRANSPOSITION_KEPT_DEPTH: i32 = 4;
pub(crate) const TRANSPOSITION_AGE_DEPTH: i32 = 4;
pub(crate) const TRANSPOSITION_CLOCK_LIMIT: usize = 90;
/// No more of an evaluation than this fades. The table keeps values that had faded less, and in a won
/// ending they would draw the winner back to where it has been.
pub(crate) const FADE_CAP: i32 = 400;

/// The greatest depth of each of these kinds of pruning.
pub(crate) const REVERSE_FUTILITY_DEPTH: i32 = 8;
pub(crate) const FUTILITY_DEPTH: i32 = 8;
pub(crate) const HISTORY_PRUNING_DEPTH: i32 = 4;

/// The first depth of a null move, and the most plies that a lead takes off its search.
pub(crate) const NULL_DEPTH: i32 = 3;
pub(crate) const NULL_MOST_LEAD_PLIES: i32 = 3;

/// ProbCut: its first depth, and how much shallower its searches are.
pub(crate) const PROBCUT_DEPTH: i32 = 5;
pub(crate) const PROBCUT_REDUCTION: i32 = 4;

/// Internal iterative reduction: from this depth, a node without a hash move is searched a ply less.
pub(crate) const INTERNAL_REDUCTION_DEPTH: i32 = 4;

/// Singular extension: its first depth, how much shallower the hash entry may be, and how often a
/// line may get a second ply.
pub(crate) const SINGULAR_DEPTH: i32 = 6;
pub(crate) const SINGULAR_ENTRY_SLACK: i32 = 3;
pub(crate) const MOST_DOUBLE_EXTENSIONS: u8 = 8;
/// Its test has this part of the depth, and no line is extended past this many times the root's.
pub(crate) const SINGULAR_DEPTH_DIVISOR: i32 = 2;
pub(crate) const EXTENSION_REACH: usize = 2;

/// Late-move reduction: its first depth, the moves that a PV node spares, and the cut-offs among a
/// node's children after which the rest are reduced more.
pub(crate) const LMR_DEPTH: i32 = 2;
pub(crate) const LMR_SPARED_AT_PV_NODE: i32 = 2;
pub(crate) const LMR_MANY_CUTOFFS: u32 = 3;
/// Hindsight gives a ply back to a move that was reduced by this many.
pub(crate) const HINDSIGHT_REDUCTION: i32 = 3;

/// Move ordering: the history that a centipawn of a capture's victim is worth.
pub(crate) const VICTIM_RANK: i32 = 16;

/// A search of at least so many nodes first proves mates in two. One for several lines, or held to a
/// depth that is too small to make up for pruning, proves mates in three too, in so many steps.
pub(crate) const MATE_PROOF_NODES: u64 = 10_000;
pub(crate) const MATE_PROOF_MOVES: u32 = 2;
pub(crate) const MATE_PROOF_MOST_MOVES: u32 = 3;
pub(crate) const MATE_PROOF_DEPTH: u32 = 10;
pub(crate) const MATE_PROOF_STEPS: u64 = 400_000;
/// When a mate is asked for, the solver gets this many of its cheaper steps for each node.
pub(crate) const MATE_STEPS_PER_NODE: u64 = 8;

/// Where a position has stood twice, tables look this far past a move for its third time.
pub(crate) const TABLEBASE_REPETITION_PLIES: u32 = 2;

/// Every history stays within this.
pub(crate) const HISTORY_LIMIT: i32 = 16_384;
/// One search moves a correction history by this much at most.
pub(crate) const CORRECTION_BONUS_CAP: i32 = 4_096;

// Expectimax.

/// The lead that multiplies the odds by e. The die makes a lead less safe than in plain chess.
pub(crate) const DICE_CENTIPAWNS_PER_LOGIT: f32 = 360.0;
/// The next depth takes many times longer, so it is begun only early in the move's share of time.
pub(crate) const DICE_EFFORT: f64 = 0.6;
/// Checks are answered at this depth and above.
pub(crate) const DICE_EVASION_DEPTH: i32 = -2;
/// Captures are played at this depth and above, and estimated below it. Each further ply needs
/// another lucky roll, so it counts for far less than in chess.
pub(crate) const DICE_CAPTURE_DEPTH: i32 = 0;
/// From this reading of the fifty-move clock a lead fades, to nothing over this many plies.
pub(crate) const DICE_FADE_FROM: usize = 30;
pub(crate) const DICE_FADE_PLIES: f32 = 200.0;
/// The share of rolls on which a piece that has just captured can leave again.
pub(crate) const DICE_RETREAT: f32 = 0.3;
/// The part of a race's worth that is left after the defences which a threat does not list.
pub(crate) const DICE_UNPARRIED: f32 = 0.8;
/// History stays below this, and goes this part of the way at each step.
pub(crate) const DICE_HISTORY_LIMIT: i32 = 1 << 14;
pub(crate) const DICE_HISTORY_DIVISOR: i32 = 4;
/// The history that a losing capture is worth.
pub(crate) const DICE_BAD_CAPTURE_RANK: i32 = 2_048;

// The many-player search.

/// Late-move reduction: from this depth, quiet moves after this many are first searched a ply less.
pub(crate) const MULTI_LMR_DEPTH: u32 = 3;
pub(crate) const MULTI_LMR_SPARED: usize = 3;
/// How many captures running are followed past the last full ply.
pub(crate) const MULTI_CAPTURE_PLIES: u32 = 4;
/// History stays within this, and moves by this much a squared ply, up to the cap.
pub(crate) const MULTI_HISTORY_LIMIT: i32 = 1 << 14;
pub(crate) const MULTI_HISTORY_BONUS: u32 = 32;
pub(crate) const MULTI_HISTORY_BONUS_CAP: u32 = 2_048;
/// Where repetition ends nothing, each return to a position costs this, up to less than a pawn.
pub(crate) const MULTI_BOREDOM: i32 = 10;
pub(crate) const MULTI_MOST_RETURNS: usize = 6;
/// The most positions tried to show that a threat cannot be carried out. Past that it counts as real.
pub(crate) const MULTI_THREAT_TRIES: u32 = 4_096;

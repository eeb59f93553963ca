//! Every number of the evaluation. They are estimates, and have not been fitted to games.
//!
//! Lists by kind run pawn, knight, bishop, rook, queen.

use crate::score::Score;

pub(crate) const MATERIAL: [Score; 5] =
    [Score(85, 105), Score(330, 310), Score(330, 320), Score(460, 540), Score(980, 980)];
/// How much each kind makes the position a middlegame.
pub(crate) const PHASE: [i32; 5] = [0, 1, 1, 2, 4];
pub(crate) const FULL_PHASE: i32 = 24;
pub(crate) const TEMPO: Score = Score(14, 8);

/// For each safe cell that a piece reaches, beyond the usual number.
pub(crate) const MOBILITY: [Score; 5] =
    [Score(0, 0), Score(9, 8), Score(8, 8), Score(5, 7), Score(3, 5)];
pub(crate) const USUAL_CELLS: [i32; 5] = [0, 4, 4, 5, 9];
/// For each further level that it may choose in those cells.
pub(crate) const CHOICE_OF_LEVEL: Score = Score(2, 1);
pub(crate) const BISHOP_PAIR: Score = Score(20, 40);
pub(crate) const ROOK_ON_OPEN_FILE: Score = Score(18, 8);
pub(crate) const ATTACKED_BY_PAWN: Score = Score(-38, -30);
pub(crate) const MINOR_ATTACKS_MAJOR: Score = Score(26, 20);

/// How much each kind adds to an attack, for each cell beside the king that it bears on.
pub(crate) const PRESSURE: [i32; 5] = [0, 3, 2, 3, 4];
/// The same, for a kind that can give check from a cell that no pawn guards.
pub(crate) const CHECK_PRESSURE: [i32; 5] = [0, 3, 2, 3, 4];
pub(crate) const MOST_PRESSURE: i32 = 40;
/// For each cell from which a queen would check the king.
pub(crate) const KING_EXPOSURE: Score = Score(-5, 0);
pub(crate) const KING_SHELTER: Score = Score(10, 0);
/// For each rank that the king has advanced.
pub(crate) const KING_ADVANCE: Score = Score(-14, 0);
/// For each half step between the king and the centre.
pub(crate) const KING_OFF_CENTRE: Score = Score(0, -4);
/// For each step between the kings, when the other one is bare.
pub(crate) const HUNT_DISTANCE: Score = Score(-10, -10);

/// By the steps that a pawn needs to promote.
pub(crate) const WALK: [Score; 8] = [
    Score(0, 0),
    Score(40, 70),
    Score(24, 40),
    Score(16, 22),
    Score(12, 12),
    Score(5, 5),
    Score(0, 0),
    Score(0, 0),
];
/// The same, added when no pawn can take it on the way.
pub(crate) const PASSED: [Score; 8] = [
    Score(0, 0),
    Score(60, 130),
    Score(36, 80),
    Score(18, 46),
    Score(8, 26),
    Score(3, 14),
    Score(0, 8),
    Score(0, 6),
];
/// For each step by which the other king is further than ours from a passed pawn.
pub(crate) const ESCORT: Score = Score(0, 6);
pub(crate) const DEFENDED_PAWN: Score = Score(7, 7);
/// A pawn on file z or e, which has no main board to walk on.
pub(crate) const OVERHANGING_PAWN: Score = Score(-25, -25);
/// By the moves that a board needs to bring its pawn to promotion.
pub(crate) const RIDE: [Score; 7] = [
    Score(0, 0),
    Score(130, 260),
    Score(60, 140),
    Score(32, 75),
    Score(16, 38),
    Score(8, 18),
    Score(3, 8),
];
pub(crate) const BOARD_HELD: Score = Score(10, 12);

//! Every number of the evaluation. They are estimates, and have not been fitted to games.
//!
//! Lists by kind run pawn, knight, bishop, rook, queen.

use oddboard_game::Tapered;

pub(crate) const MATERIAL: [Tapered; 5] =
    [Tapered(85, 105), Tapered(330, 310), Tapered(330, 320), Tapered(460, 540), Tapered(980, 980)];
/// How much each kind makes the position a middlegame.
pub(crate) const PHASE: [i32; 5] = [0, 1, 1, 2, 4];
pub(crate) const FULL_PHASE: i32 = 24;
pub(crate) const TEMPO: Tapered = Tapered(14, 8);

/// For each safe cell that a piece reaches, beyond the usual number.
pub(crate) const MOBILITY: [Tapered; 5] =
    [Tapered(0, 0), Tapered(9, 8), Tapered(8, 8), Tapered(5, 7), Tapered(3, 5)];
pub(crate) const USUAL_CELLS: [i32; 5] = [0, 4, 4, 5, 9];
/// For each further level that it may choose in those cells.
pub(crate) const CHOICE_OF_LEVEL: Tapered = Tapered(2, 1);
pub(crate) const BISHOP_PAIR: Tapered = Tapered(20, 40);
pub(crate) const ROOK_ON_OPEN_FILE: Tapered = Tapered(18, 8);
pub(crate) const ATTACKED_BY_PAWN: Tapered = Tapered(-38, -30);
pub(crate) const MINOR_ATTACKS_MAJOR: Tapered = Tapered(26, 20);

/// How much each kind adds to an attack, for each cell beside the king that it bears on.
pub(crate) const PRESSURE: [i32; 5] = [0, 3, 2, 3, 4];
/// The same, for a kind that can give check from a cell that no pawn guards.
pub(crate) const CHECK_PRESSURE: [i32; 5] = [0, 3, 2, 3, 4];
pub(crate) const MOST_PRESSURE: i32 = 40;
/// For each cell from which a queen would check the king.
pub(crate) const KING_EXPOSURE: Tapered = Tapered(-5, 0);
pub(crate) const KING_SHELTER: Tapered = Tapered(10, 0);
/// For each rank that the king has advanced.
pub(crate) const KING_ADVANCE: Tapered = Tapered(-14, 0);
/// For each half step between the king and the centre.
pub(crate) const KING_OFF_CENTRE: Tapered = Tapered(0, -4);
/// For each step between the kings, when the other one is bare.
pub(crate) const HUNT_DISTANCE: Tapered = Tapered(-10, -10);

/// By the steps that a pawn needs to promote.
pub(crate) const WALK: [Tapered; 8] = [
    Tapered(0, 0),
    Tapered(40, 70),
    Tapered(24, 40),
    Tapered(16, 22),
    Tapered(12, 12),
    Tapered(5, 5),
    Tapered(0, 0),
    Tapered(0, 0),
];
/// The same, added when no pawn can take it on the way.
pub(crate) const PASSED: [Tapered; 8] = [
    Tapered(0, 0),
    Tapered(60, 130),
    Tapered(36, 80),
    Tapered(18, 46),
    Tapered(8, 26),
    Tapered(3, 14),
    Tapered(0, 8),
    Tapered(0, 6),
];
/// For each step by which the other king is further than ours from a passed pawn.
pub(crate) const ESCORT: Tapered = Tapered(0, 6);
pub(crate) const DEFENDED_PAWN: Tapered = Tapered(7, 7);
/// A pawn on file z or e, which has no main board to walk on.
pub(crate) const OVERHANGING_PAWN: Tapered = Tapered(-25, -25);
/// By the moves that a board needs to bring its pawn to promotion.
pub(crate) const RIDE: [Tapered; 7] = [
    Tapered(0, 0),
    Tapered(130, 260),
    Tapered(60, 140),
    Tapered(32, 75),
    Tapered(16, 38),
    Tapered(8, 18),
    Tapered(3, 8),
];
pub(crate) const BOARD_HELD: Tapered = Tapered(10, 12);

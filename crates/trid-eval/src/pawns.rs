//! Pawns and their ways to promote, and the attack boards that carry them.

use oddboard_game::{Side, Tapered};
use oddboard_trid::{Above, AttackBoard, Kind, RuleSet, Square};

use crate::king::distance;
use crate::{View, weights};

/// The pawns' worth, and their prospects of walking to promotion.
#[inline(always)]
pub(crate) fn on_foot(view: &View) -> Tapered {
    let &View { position, us, .. } = view;
    let pawns = position.pieces(us, Kind::Pawn);
    let defended = pawns.within(Above::pawn_attacks(us, pawns.cells())).count() as i32;
    let mut score = weights::DEFENDED_PAWN * defended;
    let zone = position.promotion_cells(us);
    let contested = onward(!us, view.pawn_guarded);
    for pawn in pawns {
        score += weights::MATERIAL[Kind::Pawn.index()];
        if matches!(pawn.file(), 0 | 5) {
            score += weights::OVERHANGING_PAWN;
            continue;
        }
        let is_covered = zone & Above::file(pawn.file()) & relative_rank(us, 8) == 0;
        let steps = (8 + usize::from(is_covered)).saturating_sub(pawn.rank_from(us)).min(7);
        score += weights::WALK[steps];
        // A pawn on its own file hardly stops it, since it can pass on another level.
        if contested >> pawn.cell() & 1 == 0 {
            let lead = distance(pawn, position.king(!us)) - distance(pawn, position.king(us));
            score += weights::PASSED[steps] + weights::ESCORT * lead;
        }
    }
    score
}

/// The boards that we hold, and the prospects of the pawns on them.
#[inline(always)]
pub(crate) fn boards(view: &View) -> Tapered {
    let mut score = Tapered::default();
    for board in view.position.attack_boards() {
        if board.holder != view.us {
            continue;
        }
        score += weights::BOARD_HELD;
        let mut fewest = usize::MAX;
        for pawn in board.riders & view.position.pieces(view.us, Kind::Pawn) {
            fewest = fewest.min(ride_length(view, &board, pawn));
        }
        score += weights::RIDE.get(fewest).copied().unwrap_or_default();
    }
    score
}

/// About how many moves `pawn` needs to promote by riding `board`.
#[inline(always)]
fn ride_length(&View { position, us, .. }: &View, board: &AttackBoard, pawn: Square) -> usize {
    let rank = pawn.rank_from(us);
    let pin = if us == Side::White { board.pin.number() } else { 7 - board.pin.number() };
    // A board's move raises the number of its pin by at most two.
    let shifts = (6 - pin).div_ceil(2);
    let last_step = usize::from(position.rules() == RuleSet::Meder && rank.is_multiple_of(2));
    let far_end = position.floor().cells() & relative_rank(us, 9);
    let is_taken = |is_king_side| far_end & Above::file(if is_king_side { 5 } else { 0 }) != 0;
    let wing = board.pin.is_king_side();
    let detour = match (is_taken(wing), is_taken(!wing)) {
        (true, false) if shifts > 0 => 1,
        (true, true) if shifts > 0 => 3,
        _ => 0,
    };
    shifts + last_step + detour + board.riders.count() - 1
}

#[inline(always)]
fn relative_rank(side: Side, rank: usize) -> u64 {
    Above::rank(if side == Side::White { rank } else { 9 - rank })
}

/// `cells`, and all that lie before them for `side`.
#[inline(always)]
fn onward(side: Side, mut cells: u64) -> u64 {
    for _ in 0..8 {
        cells |= Above::forward(side, cells);
    }
    cells
}

//! Piece moves straight from the definitions, for reference generators.

use oddboard_geometry::{Cell, Geometry};
use oddboard_pieces::Piece;

/// The longest line of any board.
const LONGEST_RIDE: i32 = 32;

/// The cells that `piece` on `from` attacks, whoever stands on them.
///
/// A ride crosses places without a cell, and ends where any cell of the place is occupied.
pub fn naive_targets(
    board: &impl Geometry,
    piece: Piece,
    from: Cell,
    is_occupied: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    let mut targets: Vec<Cell> =
        piece.leaps.offsets().flat_map(|leap| board.step(from, leap)).collect();
    for direction in piece.rides.offsets() {
        for distance in 1..=LONGEST_RIDE {
            let landings = board.step(from, direction.times(distance));
            targets.extend(&landings);
            if landings.into_iter().any(&is_occupied) {
                break;
            }
        }
    }
    targets
}

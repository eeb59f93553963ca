//! What a piece on one cell attacks, as bit sets.

use oddboard_geometry::{Cell, Geometry, Offset};

use crate::{Bits, Rides};

/// The cells that a leap from `cell` by any of `offsets` reaches.
pub fn leap_targets<B: Bits>(
    board: &impl Geometry,
    cell: Cell,
    offsets: impl IntoIterator<Item = Offset>,
) -> B {
    B::of(offsets.into_iter().flat_map(|offset| board.step(cell, offset)))
}

/// The two lines through a cell along which a rook, or a bishop, slides.
///
/// Attacks come by obstruction difference, which needs no large table and no special instruction.
/// Every line must run in the order of its cells.
#[derive(Clone, Copy, Debug)]
pub struct Lines<B> {
    /// For each line, the cells below and above this one.
    halves: [[B; 2]; 2],
}

impl<B: Bits> Lines<B> {
    /// No lines at all, for a cell that does not exist.
    pub const NONE: Self = Self { halves: [[B::EMPTY; 2]; 2] };

    /// The lines through `cell` of a flat board, for one kind of ride.
    pub fn new(board: &impl Geometry, cell: Cell, ride: Rides) -> Self {
        let ray = |offset| {
            let next = move |&from: &Cell| board.step(from, offset).first().copied();
            B::of(std::iter::successors(next(&cell), next))
        };
        let mut lines = Self::NONE;
        let upward = ride.offsets().filter(|offset| (offset.ranks, offset.files) > (0, 0));
        for (halves, offset) in lines.halves.iter_mut().zip(upward) {
            *halves = [ray(offset.times(-1)), ray(offset)];
        }
        lines
    }

    /// Each of the two lines alone.
    pub fn split(&self) -> [Self; 2] {
        self.halves.map(|line| Self { halves: [line, [B::EMPTY; 2]] })
    }

    /// The cells attacked on an empty board.
    #[inline(always)]
    pub fn reach(&self) -> B {
        let [[a, b], [c, d]] = self.halves;
        a | b | c | d
    }

    /// The cells attacked, up to and including the first occupied one each way.
    #[inline(always)]
    pub fn attacks(&self, occupied: B) -> B {
        line_attacks(&self.halves[0], occupied) | line_attacks(&self.halves[1], occupied)
    }
}

#[inline(always)]
fn line_attacks<B: Bits>(&[below, above]: &[B; 2], occupied: B) -> B {
    let nearest_below = B::single(((occupied & below) | B::single(0)).last());
    let blockers_above = occupied & above;
    (blockers_above ^ blockers_above.minus(nearest_below)) & (below | above)
}

//! A rider's attacks by PEXT look-up: one for a piece on a board of one word, and one for each line
//! on a board of two, whose whole tables would outgrow the cache.

use oddboard_cpu::{Lookup, unlikely};

use crate::{Bits, Lines};

/// What a rook, or a bishop, attacks from one cell.
#[derive(Clone, Debug)]
pub struct Ride<B> {
    reach: B,
    /// The second is used only on a board of two words. Without them, `lines` do the work.
    tables: Option<[LineTable<B>; 2]>,
    lines: Box<Lines<B>>,
}

#[derive(Clone, Debug)]
struct LineTable<B> {
    /// The cells that can block.
    blockers: B,
    attacks: Lookup<B>,
}

impl<B: Bits> Ride<B> {
    /// Tabulates `lines`, where the processor and the board allow it.
    pub fn new(lines: Lines<B>) -> Self {
        let [first, second] = if B::CAPACITY > 64 { lines.split() } else { [lines, Lines::NONE] };
        let tables = LineTable::new(first).zip(LineTable::new(second)).map(Into::into);
        Self { reach: lines.reach(), tables, lines: Box::new(lines) }
    }

    /// The cells attacked on an empty board.
    #[inline(always)]
    pub fn reach(&self) -> B {
        self.reach
    }

    /// The cells attacked, up to and including the first occupied one each way.
    #[inline(always)]
    pub fn attacks(&self, occupied: B) -> B {
        match &self.tables {
            Some([both, _]) if B::CAPACITY <= 64 => both.attacks(occupied),
            Some([first, second]) => first.attacks(occupied) | second.attacks(occupied),
            None => {
                unlikely();
                self.lines.attacks(occupied)
            }
        }
    }
}

impl<B: Bits> LineTable<B> {
    fn new(lines: Lines<B>) -> Option<Self> {
        let reach = lines.reach();
        let blockers = B::of(reach.cells().filter(|&cell| lines.attacks(B::single(cell)) != reach));
        // On some widths two cells of a line fold onto one bit.
        if fold(blockers).count() != blockers.count() {
            return None;
        }
        let mut attacks = Lookup::new(fold(blockers), B::EMPTY)?;
        let mut occupied = blockers;
        for _ in 0..1 << blockers.count() {
            attacks.set(pattern(blockers, occupied), lines.attacks(occupied));
            occupied = occupied.minus(blockers) & blockers;
        }
        Some(Self { blockers, attacks })
    }

    #[inline(always)]
    fn attacks(&self, occupied: B) -> B {
        self.attacks.get(pattern(self.blockers, occupied))
    }
}

/// A word that tells which of `blockers` are occupied.
#[inline(always)]
fn pattern<B: Bits>(blockers: B, occupied: B) -> u64 {
    // The vacant cells tell as much, and the generator has them at hand for the pawns.
    fold(if B::CAPACITY > 64 { blockers & !occupied } else { occupied })
}

/// The two words of a set, laid over each other.
#[inline(always)]
fn fold(cells: impl Bits) -> u64 {
    let cells: u128 = cells.into();
    cells as u64 | (cells >> 64) as u64
}

#[cfg(test)]
mod tests {
    use oddboard_game::scramble;
    use oddboard_geometry::grid::Grid;

    use super::*;
    use crate::Rides;

    #[test]
    fn tables_agree_with_obstruction_difference_on_any_width() {
        for grid in [Grid::new(10, 10).with_corners(), Grid::new(8, 16), Grid::new(18, 7)] {
            for (cell, rides) in
                (0..grid.size()).flat_map(|it| Rides::all().iter().map(move |ride| (it, ride)))
            {
                let lines = Lines::<u128>::new(&grid, cell, rides);
                let ride = Ride::new(lines);
                for seed in 0..16 {
                    let occupied = u128::from(scramble(seed)) * u128::from(scramble(!seed));
                    assert_eq!(ride.attacks(occupied), lines.attacks(occupied));
                }
            }
        }
    }
}

//! Who attacks what.

use oddboard_game::Side;
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::kinds::{DIAGONAL, FIRST_LEAPERS, KING, Kinds, Man, ORTHOGONAL, PAWN, PAWNS, SETS};
use crate::{Position, Rules};

impl<R: Rules> Position<R> {
    /// The cells that the piece on `cell` attacks or defends.
    #[inline(always)]
    pub fn attacks_from(&self, cell: Cell) -> R::Bits {
        self.attacks_through(cell, self.occupied())
    }

    /// The same, were only `occupied` in its way.
    #[inline(always)]
    pub(crate) fn attacks_through(&self, cell: Cell, occupied: R::Bits) -> R::Bits {
        let (man, at) = (self.man(cell), self.tables.at(cell));
        match man.kind() {
            _ if man == Man::NONE => return R::Bits::EMPTY,
            PAWN => return at.pawn[man.side().index()],
            KING => return at.king,
            _ => {}
        }
        let mut attacks = R::Bits::EMPTY;
        for &set in &Kinds::<R>::PLAN.sets[man.kind() as usize] {
            attacks |= match set as usize {
                ORTHOGONAL => self.tables.orthogonal(at, occupied),
                DIAGONAL => self.tables.diagonal(at, occupied),
                set => at.leaps.get(set - FIRST_LEAPERS).copied().unwrap_or(R::Bits::EMPTY),
            };
        }
        attacks
    }

    /// The officers of both sides that leap to `cell`.
    #[inline(always)]
    fn leapers_to(&self, cell: Cell) -> R::Bits {
        let at = self.tables.at(cell);
        let mut leapers = R::Bits::EMPTY;
        for group in 0..Kinds::<R>::PLAN.leaper_count {
            leapers |= at.leaps[group] & self.sets[FIRST_LEAPERS + group];
        }
        leapers
    }

    /// The pieces of `by` that attack `cell` without riding, but for the king.
    #[inline(always)]
    fn near_attackers(&self, cell: Cell, by: Side) -> R::Bits {
        (self.leapers_to(cell) | (self.tables.at(cell).pawn[(!by).index()] & self.sets[PAWNS]))
            & self.of(by)
    }

    /// The riders of both sides that would attack `cell` on an empty board.
    #[inline(always)]
    pub(crate) fn riders_aimed_at(&self, cell: Cell) -> R::Bits {
        let at = self.tables.at(cell);
        (at.orthogonal_reach & self.sets[ORTHOGONAL]) | (at.diagonal_reach & self.sets[DIAGONAL])
    }

    /// Those of `riders`, all aimed at `cell`, that nothing in `occupied` blocks.
    #[inline(always)]
    pub(crate) fn unblocked(&self, riders: R::Bits, cell: Cell, occupied: R::Bits) -> R::Bits {
        let mut free = R::Bits::EMPTY;
        for rider in riders.cells() {
            if !(self.tables.between(cell, rider) & occupied).any() {
                free |= R::Bits::single(rider);
            }
        }
        free
    }

    /// The pieces of both sides that attack `cell` without riding.
    #[inline(always)]
    pub(crate) fn all_near_attackers(&self, cell: Cell) -> R::Bits {
        let at = self.tables.at(cell);
        let pawns = (at.pawn[1] & self.sides[0]) | (at.pawn[0] & self.sides[1]);
        let kings =
            R::Bits::single(self.king(Side::White)) | R::Bits::single(self.king(Side::Black));
        self.leapers_to(cell) | (pawns & self.sets[PAWNS]) | (at.king & kings)
    }

    /// The pieces of `by` that attack `cell`, with `occupied` in the riders' way.
    #[inline(always)]
    pub(crate) fn attackers(&self, cell: Cell, by: Side, occupied: R::Bits) -> R::Bits {
        let riders = self.unblocked(self.riders_aimed_at(cell) & self.of(by), cell, occupied);
        self.near_attackers(cell, by)
            | riders
            | (self.tables.at(cell).king & R::Bits::single(self.king(by)))
    }

    /// Whether a piece of `by` other than its king attacks `cell`.
    #[inline(always)]
    pub(crate) fn is_attacked(&self, cell: Cell, by: Side, occupied: R::Bits) -> bool {
        if self.near_attackers(cell, by).any() {
            return true;
        }
        for rider in (self.riders_aimed_at(cell) & self.of(by)).cells() {
            if !(self.tables.between(cell, rider) & occupied).any() {
                return true;
            }
        }
        false
    }

    /// For each kind, the cells from which it would attack the waiting side's king.
    #[inline(always)]
    pub(crate) fn checking_cells(&self) -> [R::Bits; 16] {
        let (throne, occupied) = (self.tables.at(self.king(!self.side)), self.occupied());
        let mut by_set = [R::Bits::EMPTY; SETS];
        by_set[PAWNS] = throne.pawn[(!self.side).index()];
        by_set[ORTHOGONAL] = self.tables.orthogonal(throne, occupied);
        by_set[DIAGONAL] = self.tables.diagonal(throne, occupied);
        by_set[FIRST_LEAPERS..][..throne.leaps.len()].copy_from_slice(&throne.leaps);
        let mut cells = [R::Bits::EMPTY; 16];
        for (cells, sets) in cells.iter_mut().zip(&Kinds::<R>::PLAN.sets[..Kinds::<R>::COUNT]) {
            for &set in sets {
                *cells |= by_set[usize::from(set)];
            }
        }
        cells
    }

    /// Finds the checks and pins against the side to move.
    #[inline(always)]
    pub(crate) fn find_checks_and_pins(&mut self) {
        let (king, occupied) = (self.king(self.side), self.occupied());
        let mut checkers = self.near_attackers(king, !self.side);
        let mut pinned = R::Bits::EMPTY;
        for rider in (self.riders_aimed_at(king) & self.of(!self.side)).cells() {
            let blockers = self.tables.between(king, rider) & occupied;
            if !blockers.any() {
                checkers |= R::Bits::single(rider);
            } else if !blockers.rest().any() {
                pinned |= blockers;
            }
        }
        self.checkers = checkers;
        self.pinned = pinned & self.of(self.side);
    }

    /// Where the piece on `cell` may go without uncovering its king.
    ///
    /// That is a segment and not the whole line, since a champion can leap over either end.
    #[inline(always)]
    pub(crate) fn pin_segment(&self, cell: Cell) -> R::Bits {
        let king = self.king(self.side);
        for rider in (self.riders_aimed_at(king) & self.of(!self.side)).cells() {
            let between = self.tables.between(king, rider);
            if between & self.occupied() == R::Bits::single(cell) {
                return between | R::Bits::single(rider);
            }
        }
        !R::Bits::EMPTY
    }
}

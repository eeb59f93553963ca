//! Who attacks what.

use oddboard_cpu::unlikely;
use oddboard_game::Side;
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::RuleSource;
use crate::board::{Board, each_piece};
use crate::kinds::{DIAGONAL, FIRST_LEAPERS, ORTHOGONAL, PAWNS, SETS};

impl<R: RuleSource> Board<R> {
    /// The cells that the officer on `cell` attacks or defends, were only `occupied` in its way.
    #[inline(always)]
    pub(crate) fn officer_attacks(&self, cell: Cell, occupied: R::CellSet) -> R::CellSet {
        let at = self.tables.at(cell);
        let mut attacks = R::CellSet::EMPTY;
        if self.sets[ORTHOGONAL].has(cell) {
            attacks |= at.orthogonal.attacks(occupied);
        }
        if self.sets[DIAGONAL].has(cell) {
            attacks |= at.diagonal.attacks(occupied);
        }
        for group in self.spec().kinds.leaper_groups() {
            if self.sets[FIRST_LEAPERS + group].has(cell) {
                attacks |= at.leaps[group];
            }
        }
        attacks
    }

    /// The officers of both sides that leap to `cell`.
    #[inline(always)]
    fn leapers_to(&self, cell: Cell) -> R::CellSet {
        let at = self.tables.at(cell);
        let mut leapers = R::CellSet::EMPTY;
        for group in self.spec().kinds.leaper_groups() {
            leapers |= at.leaps[group] & self.sets[FIRST_LEAPERS + group];
        }
        leapers
    }

    /// The pieces of `by` that attack `cell` without riding, but for the king.
    #[inline(always)]
    fn near_attackers(&self, cell: Cell, by: Side) -> R::CellSet {
        let pawns = self.tables.at(cell).pawn[(!by).index()] & self.sets[PAWNS];
        (self.leapers_to(cell) | pawns) & self.of(by)
    }

    /// The riders of both sides that would attack `cell` on an empty board.
    #[inline(always)]
    pub(crate) fn riders_aimed_at(&self, cell: Cell) -> R::CellSet {
        let at = self.tables.at(cell);
        (at.orthogonal.reach() & self.sets[ORTHOGONAL])
            | (at.diagonal.reach() & self.sets[DIAGONAL])
    }

    /// Those of `riders`, all aimed at `cell`, that nothing in `occupied` blocks.
    #[inline(always)]
    pub(crate) fn unblocked(
        &self,
        riders: R::CellSet,
        cell: Cell,
        occupied: R::CellSet,
    ) -> R::CellSet {
        let mut free = R::CellSet::EMPTY;
        for rider in riders.cells() {
            if !(self.tables.between(cell, rider) & occupied).any() {
                free |= Bits::single(rider);
            }
        }
        free
    }

    /// The pieces of both sides that attack `cell` without riding.
    #[inline(always)]
    pub(crate) fn all_near_attackers(&self, cell: Cell) -> R::CellSet {
        let at = self.tables.at(cell);
        let pawns = (at.pawn[1] & self.sides[0]) | (at.pawn[0] & self.sides[1]);
        let kings =
            R::CellSet::single(self.king(Side::White)) | Bits::single(self.king(Side::Black));
        self.leapers_to(cell) | (pawns & self.sets[PAWNS]) | (at.king & kings)
    }

    /// The pieces of `by` that attack `cell`, with `occupied` in the riders' way.
    #[inline(always)]
    pub(crate) fn attackers(&self, cell: Cell, by: Side, occupied: R::CellSet) -> R::CellSet {
        let riders = self.unblocked(self.riders_aimed_at(cell) & self.of(by), cell, occupied);
        let king = self.tables.at(cell).king & Bits::single(self.king(by));
        self.near_attackers(cell, by) | riders | king
    }

    /// The cells that the king of `us` may not enter. It is exact only where the king could step
    /// or castle, since pieces that cannot bear on those cells are skipped.
    #[inline(always)]
    pub(crate) fn king_danger(&self, us: Side) -> R::CellSet {
        let tables = self.tables;
        let theirs = self.of(!us);
        let zone = tables.king_zone(self.king(us));
        let occupied = self.occupied() ^ Bits::single(self.king(us));
        let mut danger = tables.at(self.king(!us)).king;
        for from in each_piece(theirs & self.sets[PAWNS] & zone[PAWNS]) {
            danger |= tables.at(from).pawn[(!us).index()];
        }
        for group in self.spec().kinds.leaper_groups() {
            let set = FIRST_LEAPERS + group;
            for from in each_piece(theirs & self.sets[set] & zone[set]) {
                danger |= tables.at(from).leaps[group];
            }
        }
        for from in each_piece(theirs & self.sets[DIAGONAL] & zone[DIAGONAL]) {
            danger |= tables.at(from).diagonal.attacks(occupied);
        }
        for from in each_piece(theirs & self.sets[ORTHOGONAL] & zone[ORTHOGONAL]) {
            danger |= tables.at(from).orthogonal.attacks(occupied);
        }
        danger
    }

    /// The cells that `side` attacks, but for those of a pawn in a corner.
    #[inline(always)]
    pub(crate) fn attacked_by(&self, side: Side) -> R::CellSet {
        let tables = self.tables;
        let men = self.of(side);
        let [left, right] = self.pawn_attacks(side, men & self.sets[PAWNS] & !tables.corners);
        let mut attacked = left | right | tables.at(self.king(side)).king;
        for group in self.spec().kinds.leaper_groups() {
            for from in each_piece(men & self.sets[FIRST_LEAPERS + group]) {
                attacked |= tables.at(from).leaps[group];
            }
        }
        for from in each_piece(men & self.sets[DIAGONAL]) {
            attacked |= tables.at(from).diagonal.attacks(self.occupied());
        }
        for from in each_piece(men & self.sets[ORTHOGONAL]) {
            attacked |= tables.at(from).orthogonal.attacks(self.occupied());
        }
        attacked
    }

    /// For each kind, the cells from which it would attack the waiting side's king.
    #[inline(always)]
    pub(crate) fn checking_cells(&self) -> [R::CellSet; 16] {
        let kinds = &self.spec().kinds;
        let king = self.tables.at(self.king(!self.side));
        let mut by_set = [R::CellSet::EMPTY; SETS];
        by_set[PAWNS] = king.pawn[(!self.side).index()];
        by_set[ORTHOGONAL] = king.orthogonal.attacks(self.occupied());
        by_set[DIAGONAL] = king.diagonal.attacks(self.occupied());
        by_set[FIRST_LEAPERS..][..king.leaps.len()].copy_from_slice(&king.leaps);
        let mut cells = [R::CellSet::EMPTY; 16];
        for (cells, sets) in cells.iter_mut().zip(&kinds.sets[..kinds.count]) {
            for &set in sets {
                *cells |= by_set[usize::from(set) % SETS];
            }
        }
        cells
    }

    /// Finds the checks and pins against `us`, the side to move.
    #[inline(always)]
    pub(crate) fn find_checks_and_pins(&mut self, us: Side) {
        let king = self.king(us);
        let occupied = self.occupied();
        let mut checkers = self.near_attackers(king, !us);
        let mut pinned = R::CellSet::EMPTY;
        for rider in each_piece(self.riders_aimed_at(king) & self.of(!us)) {
            let blockers = self.tables.between(king, rider) & occupied;
            if !blockers.any() {
                checkers |= Bits::single(rider);
            } else if !blockers.rest().any() {
                // All moves depend on the pins, and should not wait for them.
                unlikely();
                pinned |= blockers;
            }
        }
        self.checkers = checkers;
        self.pinned = pinned & self.of(us);
    }

    /// Where the piece of `us` on `cell` may go without uncovering its king.
    ///
    /// That is a segment and not the whole line, since a champion can leap over either end.
    #[inline(always)]
    pub(crate) fn pin_segment(&self, us: Side, cell: Cell) -> R::CellSet {
        let king = self.king(us);
        for rider in (self.riders_aimed_at(king) & self.of(!us)).cells() {
            let between = self.tables.between(king, rider);
            if between & self.occupied() == Bits::single(cell) {
                return between | Bits::single(rider);
            }
        }
        !R::CellSet::EMPTY
    }
}

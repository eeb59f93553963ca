//! Attacks, checks and pins, all worked out on the view from above.

use oddboard_cpu::unlikely;
use oddboard_game::Side;
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::{Above, Kind, Square, Squares, TriD};

/// What bears on the king of the side to move.
pub(crate) struct Threats {
    pub(crate) above: &'static Above,
    /// The cells that block.
    pub(crate) occupied: u64,
    /// The cells of the pieces that give check.
    pub(crate) checkers: u64,
    /// The cells of our pieces that alone shield the king.
    pub(crate) pinned: u64,
    /// The cells of the sliders behind them.
    pub(crate) pinners: u64,
}

impl TriD {
    #[inline(always)]
    pub(crate) fn threats(&self) -> Threats {
        let above = Above::tables();
        let us = self.side;
        let king = self.king(us).cell();
        let enemy = self.army(!us);
        let all = self.occupied();
        let occupied = all.cells();
        let checkers = ((enemy & self.knights()).cells() & above.knight(king))
            | ((enemy & self.pawns()).cells() & Above::pawn_attacks(us, u64::single(king)));
        let mut threats = Threats { above, occupied, checkers, pinned: 0, pinners: 0 };
        let snipers = ((enemy & self.diagonal()).cells() & above.diagonals(king).reach())
            | ((enemy & self.orthogonal()).cells() & above.orthogonals(king).reach());
        let ours_alone = self.army(us).cells() & !all.crowded_cells();
        for sniper in snipers.cells() {
            let shield = above.between(king, sniper) & occupied;
            if shield == 0 {
                threats.checkers |= u64::single(sniper);
            } else if shield.rest() == 0 && shield & ours_alone != 0 {
                unlikely();
                threats.pinned |= shield;
                threats.pinners |= u64::single(sniper);
            }
        }
        threats
    }

    /// The cells that `side` attacks.
    #[inline(always)]
    pub(crate) fn attacked_cells(&self, side: Side) -> u64 {
        let above = Above::tables();
        let army = self.army(side);
        let occupied = self.occupied().cells();
        let mut attacked = Above::pawn_attacks(side, (army & self.pawns()).cells());
        attacked |= above.king(self.king(side).cell());
        for cell in (army & self.knights()).cells().cells() {
            attacked |= above.knight(cell);
        }
        for cell in (army & self.diagonal()).cells().cells() {
            attacked |= above.diagonals(cell).attacks(occupied);
        }
        for cell in (army & self.orthogonal()).cells().cells() {
            attacked |= above.orthogonals(cell).attacks(occupied);
        }
        attacked
    }

    /// The squares on which a piece ends the check or keeps the pin that comes from `cell`.
    ///
    /// Landing on another level of that cell does neither, nor does taking one of two attackers.
    #[inline(always)]
    pub(crate) fn check_mask(&self, above: &Above, cell: Cell) -> Squares {
        let king = self.king(self.side).cell();
        let attackers = self.cell_attackers(above, !self.side, king, 0).within(u64::single(cell));
        let between = Squares::over(above.between(king, cell));
        if attackers.crowded_cells() == 0 { between | attackers } else { between }
    }

    /// The pieces of `side` that attack `cell`, when the cells `occupied` block.
    #[inline(always)]
    pub(crate) fn cell_attackers(
        &self,
        above: &Above,
        side: Side,
        cell: Cell,
        occupied: u64,
    ) -> Squares {
        let all = self.pawns().within(Above::pawn_attacks(!side, u64::single(cell)))
            | self.knights().within(above.knight(cell))
            | self.diagonal().within(above.diagonals(cell).attacks(occupied))
            | self.orthogonal().within(above.orthogonals(cell).attacks(occupied))
            | Squares::single(self.king(side)).within(above.king(cell));
        all & self.army(side)
    }

    #[inline(always)]
    pub(crate) fn is_in_check(&self, side: Side) -> bool {
        self.cell_attackers(Above::tables(), !side, self.king(side).cell(), self.occupied().cells())
            .any()
    }

    /// Those of `cells` in which the king of the side to move would be attacked.
    #[inline(always)]
    pub(crate) fn unsafe_cells(&self, above: &Above, cells: u64) -> u64 {
        let them = !self.side;
        let enemy = self.army(!self.side);
        let king = u64::single(self.king(self.side).cell());
        // The king's cell goes on blocking if another piece shares it.
        let occupied = (self.occupied().cells() ^ king) | self.occupied().crowded_cells();
        let mut attacked = Above::pawn_attacks(them, (enemy & self.pawns()).cells())
            | above.king(self.king(them).cell());
        for cell in (enemy & self.knights()).cells().cells() {
            attacked |= above.knight(cell);
        }
        for cell in (enemy & self.diagonal()).cells().cells() {
            attacked |= above.diagonals(cell).attacks(occupied);
        }
        for cell in (enemy & self.orthogonal()).cells().cells() {
            attacked |= above.orthogonals(cell).attacks(occupied);
        }
        attacked & cells
    }

    /// The cell that `victim`, a pawn of the side that has just moved, stepped over.
    #[inline(always)]
    pub(crate) fn passed_cell(&self, victim: Square) -> u64 {
        Above::forward(self.side, u64::single(victim.cell()))
    }

    /// The pawns that can legally take `victim` en passant. The level that they land on makes no
    /// difference to that.
    #[inline(never)]
    pub(crate) fn en_passant_takers(&self, victim: Square) -> Squares {
        let us = self.side;
        let passed = self.passed_cell(victim);
        let mut takers = Squares::EMPTY;
        if !self.floor.within(passed).any() {
            return takers;
        }
        for pawn in self.pieces(us, Kind::Pawn).within(Above::pawn_attacks(!us, passed)) {
            let left = self.occupied() ^ Squares::single(pawn) ^ Squares::single(victim);
            let king = self.king(us).cell();
            let occupied = left.cells() | passed;
            if !(self.cell_attackers(Above::tables(), !us, king, occupied) & left).any() {
                takers.toggle(pawn);
            }
        }
        takers
    }
}

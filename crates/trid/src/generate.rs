//! The legal moves of pieces.
//!
//! Each slides or leaps on the view from above, and the cells that it reaches are then spread over
//! the levels.

use oddboard_game::Side;
use oddboard_pieces::Bits;

use crate::castling::Castling;
use crate::moves::{Action, UnpackedMove};
use crate::sink::Sink;
use crate::square::FILES;
use crate::square_set::Sheet;
use crate::threats::Threats;
use crate::{Above, Square, Squares, TriD};

impl TriD {
    /// Feeds the legal moves to `sink`.
    #[inline(always)]
    pub(crate) fn generate<S: Sink>(&self, sink: &mut S) {
        let threats = self.threats();
        if threats.checkers.rest() == 0 {
            self.add_army_moves(&threats, sink);
        }
        if let Some(victim) = self.en_passant.filter(|_| S::NOISY) {
            self.add_en_passant(victim, sink);
        }
        if sink.movers().has(self.king(self.side)) {
            self.add_king_moves(&threats, sink);
        }
        if sink.needs_boards() {
            self.add_board_moves(&threats, sink);
        }
    }

    /// The squares on which a piece other than a pawn makes a move that `S` takes.
    #[inline(always)]
    fn landings<S: Sink>(&self) -> Squares {
        match (S::NOISY, S::QUIET) {
            (true, true) => self.floor ^ self.army(self.side),
            (true, false) => self.army(!self.side),
            (false, _) => self.floor ^ self.occupied(),
        }
    }

    /// Moves of all but the king: the free pieces together, and then each pinned one.
    #[inline(always)]
    fn add_army_moves(&self, threats: &Threats, sink: &mut impl Sink) {
        let above = threats.above;
        let ours = self.army(self.side) & sink.movers();
        let mut movers = ours.within(!threats.pinned);
        let mut allowed = Squares::ALL;
        let mut pinners = threats.pinners;
        // The cells that end a check lie on another line than any pin, so no pinned piece helps.
        if threats.checkers != 0 {
            allowed = self.check_mask(above, threats.checkers.first());
            pinners = 0;
        }
        loop {
            self.add_pawn_moves(threats, movers & self.pawns(), allowed, sink);
            self.add_officer_moves(threats, movers, allowed, sink);
            if pinners == 0 {
                return;
            }
            movers = ours.within(above.between(self.king(self.side).cell(), pinners.first()));
            allowed = self.check_mask(above, pinners.first());
            pinners = pinners.rest();
        }
    }

    #[inline(always)]
    fn add_officer_moves<S: Sink>(
        &self,
        &Threats { above, occupied, .. }: &Threats,
        movers: Squares,
        allowed: Squares,
        sink: &mut S,
    ) {
        let targets = self.landings::<S>() & allowed;
        for from in movers & self.knights() {
            sink.piece(from, targets.within(above.knight(from.cell())));
        }
        for from in movers & self.diagonal() {
            sink.piece(from, targets.within(above.diagonals(from.cell()).attacks(occupied)));
        }
        for from in movers & self.orthogonal() {
            sink.piece(from, targets.within(above.orthogonals(from.cell()).attacks(occupied)));
        }
    }

    #[inline(always)]
    fn add_pawn_moves<S: Sink>(
        &self,
        threats: &Threats,
        mut pawns: Squares,
        allowed: Squares,
        sink: &mut S,
    ) {
        let us = self.side;
        let empty = (self.floor ^ self.occupied()) & allowed;
        let enemy = self.army(!us) & allowed;
        let step = if us == Side::White { FILES as isize } else { -(FILES as isize) };
        let zone = self.promotion_cells(us);
        let mut unmoved = pawns & self.unmoved();
        while pawns.any() {
            let sheet = pawns.peel();
            let advance = |distance, cells| Advance { sheet, distance, cells, zone };
            let ahead = Above::forward(us, sheet.cells);
            advance(step, ahead).add(empty, S::QUIET, sink);
            if S::NOISY {
                let left = Above::forward(us, Above::left(sheet.cells));
                let right = Above::forward(us, Above::right(sheet.cells));
                advance(step - 1, left).add(enemy, true, sink);
                advance(step + 1, right).add(enemy, true, sink);
            }
        }
        while unmoved.any() {
            let sheet = unmoved.peel();
            let cells = Above::forward(us, Above::forward(us, sheet.cells) & !threats.occupied);
            Advance { sheet, distance: 2 * step, cells, zone }.add(empty, S::QUIET, sink);
        }
    }

    #[inline(always)]
    fn add_en_passant(&self, victim: Square, sink: &mut impl Sink) {
        let passed = self.passed_cell(victim);
        for from in self.en_passant_takers(victim) {
            for to in self.floor.within(passed) {
                let mv = UnpackedMove::new(Action::EnPassant, from, to);
                if passed & self.promotion_cells(self.side) == 0 {
                    sink.one(mv);
                } else {
                    sink.promotions(mv);
                }
            }
        }
    }

    #[inline(always)]
    fn add_king_moves<S: Sink>(&self, threats: &Threats, sink: &mut S) {
        let king = self.king(self.side);
        let steps = self.landings::<S>().within(threats.above.king(king.cell()));
        let may_castle = S::QUIET && threats.checkers == 0 && self.move_number > 1;
        let mut castles = 0;
        if may_castle && self.castling != 0 {
            for castling in Castling::both(self.side) {
                let is_clear = !(castling.long && threats.occupied.has(castling.king_to.cell()));
                castles |= u64::from(self.castling & castling.right != 0 && is_clear)
                    << castling.king_to.cell();
            }
        }
        if steps.cells() | castles == 0 {
            return;
        }
        let safe = !self.unsafe_cells(threats.above, steps.cells() | castles);
        sink.piece(king, steps.within(safe));
        if castles & safe != 0 {
            for castling in Castling::both(self.side) {
                if (castles & safe).has(castling.king_to.cell()) {
                    sink.one(castling.king_move());
                }
            }
        }
    }
}

/// The pawns of one sheet, all going the same way.
struct Advance {
    sheet: Sheet,
    /// How much a pawn's cell grows.
    distance: isize,
    /// The cells that they reach.
    cells: u64,
    /// The cells that promote.
    zone: u64,
}

impl Advance {
    /// Feeds `sink` the moves onto `squares`: promotions if it takes them, the rest if `ordinary`.
    #[inline(always)]
    fn add<S: Sink>(self, squares: Squares, ordinary: bool, sink: &mut S) {
        if ordinary {
            sink.pawns(self.sheet, self.distance, squares.within(self.cells & !self.zone));
        }
        if S::NOISY && self.cells & self.zone != 0 {
            for to in squares.within(self.cells & self.zone) {
                let from = self.sheet.square(to.cell().wrapping_add_signed(-self.distance));
                sink.promotions(UnpackedMove::new(Action::Plain, from, to));
            }
        }
    }
}

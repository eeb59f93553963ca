//! Making a move.

use oddboard_game::Side;
use oddboard_geometry::stack::Pin;
use oddboard_pieces::Bits;

use crate::boards::bit;
use crate::castling::{Castling, rights_at};
use crate::moves::{Action, UnpackedMove};
use crate::square::FILES;
use crate::{Above, Kind, Square, Squares, TriD};

impl TriD {
    #[inline(always)]
    pub(crate) fn apply(&mut self, mv: UnpackedMove) {
        let us = self.side;
        let en_passant_pawn = self.en_passant;
        self.pass();
        match mv.action {
            Action::Plain => {
                let victim = if self.army(!us).has(mv.to) { Some(mv.to) } else { None };
                self.move_piece(us, mv, victim);
            }
            _ => self.apply_rare(us, mv, en_passant_pawn),
        }
    }

    /// Hands the turn over.
    #[inline(always)]
    pub(crate) fn pass(&mut self) {
        self.en_passant = None;
        self.clock = self.clock.saturating_add(1);
        self.move_number = self.move_number.saturating_add(self.side.index() as u32);
        self.side = !self.side;
    }

    #[inline(never)]
    fn apply_rare(&mut self, us: Side, mv: UnpackedMove, en_passant_pawn: Option<Square>) {
        match mv.pins() {
            Some((from, to)) => self.move_board(us, from, to, mv.promotion),
            None if mv.action == Action::Castle => self.castle(Castling::of(us, mv)),
            None => self.move_piece(us, mv, en_passant_pawn),
        }
    }

    #[inline(always)]
    fn move_piece(&mut self, us: Side, mv: UnpackedMove, victim: Option<Square>) {
        if let Some(square) = victim {
            self.lift(!us, square);
            self.clock = 0;
        }
        let kind = self.lift(us, mv.from);
        self.put(us, mv.promotion.unwrap_or(kind), mv.to);
        self.castling &= !(rights_at(mv.from) | rights_at(mv.to));
        if self.boards.captured != 0 || (victim.is_some() && self.boards.moved != 0) {
            self.settle_holders(us, mv, victim);
        }
        if kind == Kind::Pawn {
            self.clock = 0;
            if mv.from.cell().abs_diff(mv.to.cell()) == 2 * FILES && mv.promotion.is_none() {
                self.offer_en_passant(mv.to);
            }
        }
    }

    /// Lets the side to move take `pawn` en passant, if it legally can.
    #[inline(always)]
    pub(crate) fn offer_en_passant(&mut self, pawn: Square) {
        let cell = u64::single(pawn.cell());
        let beside =
            self.pieces(self.side, Kind::Pawn).within(Above::left(cell) | Above::right(cell));
        if beside.any() && self.en_passant_takers(pawn).any() {
            self.en_passant = Some(pawn);
        }
    }

    /// Gives a board to the piece that has just captured its way to being alone on it, and gives
    /// an emptied one back.
    fn settle_holders(&mut self, us: Side, mv: UnpackedMove, victim: Option<Square>) {
        let raided = victim.and_then(Square::pin);
        for pin in [mv.from.pin(), raided].into_iter().flatten() {
            let riders = self.riders(pin);
            let is_taken = raided == Some(pin)
                && self.boards.moved & bit(pin) != 0
                && riders == Squares::single(mv.to);
            if is_taken && self.boards.first_owner(pin) != us {
                self.boards.captured |= bit(pin);
            } else if is_taken || !riders.any() {
                self.boards.captured &= !bit(pin);
            }
        }
    }

    fn castle(&mut self, castling: &Castling) {
        let &Castling { side, king, rook, king_to, .. } = castling;
        self.lift(side, king);
        self.lift(side, rook);
        self.put(side, Kind::King, king_to);
        self.put(side, Kind::Rook, king);
        self.castling &= !rights_at(king);
    }

    fn move_board(&mut self, us: Side, from: Pin, to: Pin, promotion: Option<Kind>) {
        let rider = self.riders(from).into_iter().next();
        let waiting = self.waiting_pawn(from);
        if from == to {
            self.boards.hanging ^= bit(from);
        } else {
            self.boards.shift(from, to);
            self.floor = self.floor ^ Squares::on_pin(from) ^ Squares::on_pin(to);
            if self.rules.facts().boards_are_captured {
                self.boards.moved |= bit(to);
            }
        }
        if let Some(square) = rider {
            let kind = self.lift(us, square);
            self.put(us, kind, square.carried_to(to));
            self.castling &= !rights_at(square);
        }
        // A board never both frees a waiting pawn and carries one to promotion.
        let carried = rider.filter(|_| promotion.is_some()).map(|it| (us, it.carried_to(to)));
        if let Some((side, square)) = waiting.or(carried) {
            self.lift(side, square);
            self.put(side, promotion.unwrap_or(Kind::Queen), square);
            self.clock = 0;
        }
    }
}

//! Making a move.

use oddboard_game::{Move, Side};
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::generate::Wanted;
use crate::kinds::{KING, Kinds, Man, PAWN, PAWNS, SETS};
use crate::moves::MoveBits;
use crate::sink::Counter;
use crate::{Position, Rules};

impl<R: Rules> Position<R> {
    #[inline(always)]
    pub(crate) fn make(&mut self, mv: Move) {
        let (from, to) = (mv.origin(), mv.target());
        let (man, captured) = (self.man(from), self.man(to));
        let passer = self.passer.take();
        self.halfmoves = self.halfmoves.saturating_add(1);
        if mv.is_castling() {
            self.castle(to < from);
        } else {
            if captured != Man::NONE {
                self.remove(captured, to);
                self.halfmoves = 0;
            }
            self.relocate(man, from, to);
        }
        if R::CASTLING.is_some() {
            self.rights &= self.tables.rights_kept(from) & self.tables.rights_kept(to);
        }
        self.hand_over();
        if man.kind() == PAWN {
            self.finish_pawn_move(mv, man, passer);
        } else if man.kind() == KING {
            self.kings[man.side().index()] = to as u8;
        }
        self.find_checks_and_pins();
    }

    #[inline(always)]
    fn finish_pawn_move(&mut self, mv: Move, pawn: Man, passer: Option<u8>) {
        let (from, to) = (mv.origin(), mv.target());
        self.halfmoves = 0;
        self.pawn_key ^= self.tables.key(pawn, from) ^ self.tables.key(pawn, to);
        if let Some(kind) = mv.promotion() {
            self.remove(pawn, to);
            self.put(Man::new(pawn.side(), kind), to);
        } else if let Some(passer) = passer.filter(|_| mv.is_en_passant()) {
            self.remove(Man::new(self.side, PAWN), passer.into());
        } else if from.abs_diff(to) >= 2 * R::GRID.files() as usize {
            self.offer_en_passant(to);
        }
    }

    /// Notes the pawn on `passer` only if it can legally be taken, so that repetitions are exact.
    #[inline(always)]
    pub(crate) fn offer_en_passant(&mut self, passer: Cell) {
        if R::PAWN_REACH == 2 {
            let beside = R::Bits::single(passer.wrapping_sub(1)) | R::Bits::single(passer + 1);
            if !(beside & self.sets[PAWNS] & self.of(self.side)).any() {
                return;
            }
        }
        let mut captures = Counter(0);
        self.en_passant_moves(passer, Wanted::all(), &mut captures);
        self.passer = (captures.0 > 0).then_some(passer as u8);
    }

    #[inline(always)]
    fn castle(&mut self, long: bool) {
        let castle = &self.tables.castles[2 * self.side.index() + usize::from(long)];
        let rook = self.man(castle.rook.0);
        self.remove(rook, castle.rook.0);
        self.relocate(Man::new(self.side, KING), castle.king.0, castle.king.1);
        self.put(rook, castle.rook.1);
    }

    #[inline(always)]
    pub(crate) fn make_null(&mut self) {
        self.passer = None;
        self.halfmoves = self.halfmoves.saturating_add(1);
        self.hand_over();
        self.find_checks_and_pins();
    }

    #[inline(always)]
    fn hand_over(&mut self) {
        self.move_number = self.move_number.saturating_add(u32::from(self.side == Side::Black));
        self.side = !self.side;
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, man: Man, cell: Cell) {
        self.toggle(man, cell);
        self.set_man(cell, man);
    }

    #[inline(always)]
    fn remove(&mut self, man: Man, cell: Cell) {
        self.toggle(man, cell);
        self.set_man(cell, Man::NONE);
    }

    /// Moves `man`, and leaves the pawn key to the caller.
    #[inline(always)]
    fn relocate(&mut self, man: Man, from: Cell, to: Cell) {
        self.toggle_bits(man, R::Bits::single(from) | R::Bits::single(to));
        self.piece_key ^= self.tables.key(man, from) ^ self.tables.key(man, to);
        self.set_man(from, Man::NONE);
        self.set_man(to, man);
    }

    #[inline(always)]
    fn toggle(&mut self, man: Man, cell: Cell) {
        let key = self.tables.key(man, cell);
        self.toggle_bits(man, R::Bits::single(cell));
        self.piece_key ^= key;
        self.pawn_key ^= if man.kind() == PAWN { key } else { 0 };
    }

    #[inline(always)]
    fn toggle_bits(&mut self, man: Man, cells: R::Bits) {
        let plan = Kinds::<R>::PLAN;
        self.sides[man.side().index()] ^= cells;
        for slot in 0..plan.most_sets {
            self.sets[plan.sets[man.kind() as usize][slot] as usize % SETS] ^= cells;
        }
    }

    #[inline(always)]
    fn set_man(&mut self, cell: Cell, man: Man) {
        self.men.as_mut()[cell % R::Bits::CAPACITY] = man;
    }
}

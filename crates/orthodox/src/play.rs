//! Making a move.

use oddboard_game::{Move, Side};
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::RuleSource;
use crate::board::Board;
use crate::generate::Wanted;
use crate::kinds::{KING, Man, PAWN, PAWNS};
use crate::mailbox::Ledger;
use crate::moves::MoveBits;
use crate::sink::Counter;

impl<R: RuleSource> Board<R> {
    /// Plays a move of `us`, and enters each piece that comes or goes in `ledger`.
    #[inline(always)]
    pub(crate) fn play(&mut self, us: Side, mv: Move, ledger: &mut impl Ledger<R::CellSet>) {
        let from = mv.origin();
        let to = mv.target();
        let man = ledger.man(from);
        let en_passant_pawn = self.en_passant_pawn.take();
        self.side = !us;
        if self.spec().castling.is_some() {
            self.rights &= self.tables.rights_kept(from) & self.tables.rights_kept(to);
        }
        if mv.is_castling() {
            self.castle(us, to < from, ledger);
        } else {
            if self.of(!us).has(to) {
                self.remove(!us, ledger.man(to), to, ledger);
            }
            self.relocate(us, man, from, to, ledger);
        }
        if man.kind() == KING {
            self.kings[us.index()] = to as u8;
        } else if let Some(kind) = mv.promotion() {
            self.remove(us, man, to, ledger);
            self.put(us, Man::new(us, kind), to, ledger);
        } else if let Some(pawn) = en_passant_pawn.filter(|_| mv.is_en_passant()) {
            self.remove(!us, Man::new(!us, PAWN), pawn.into(), ledger);
        } else if man.kind() == PAWN && from.abs_diff(to) >= 2 * self.spec().files() {
            self.offer_en_passant(!us, to);
        }
        self.find_checks_and_pins(!us);
    }

    /// Hands the turn over.
    #[inline(always)]
    pub(crate) fn pass(&mut self) {
        self.en_passant_pawn = None;
        self.side = !self.side;
        self.find_checks_and_pins(self.side);
    }

    /// Notes the pawn on `pawn` only if `us` can legally take it, so that repetitions are exact.
    #[inline(always)]
    pub(crate) fn offer_en_passant(&mut self, us: Side, pawn: Cell) {
        // A taker stands beside the pawn, or beside a cell that it passed.
        let mut near = self.tables.at(pawn).king;
        if self.spec().pawn_reach > 3 {
            near = self.tables.squares;
        }
        if !(near & self.sets[PAWNS] & self.of(us)).any() {
            return;
        }
        let mut captures = Counter(0);
        self.en_passant_moves(us, pawn, Wanted::all(), &mut captures);
        self.en_passant_pawn = (captures.0 > 0).then_some(pawn as u8);
    }

    #[inline(always)]
    fn castle(&mut self, us: Side, long: bool, ledger: &mut impl Ledger<R::CellSet>) {
        let castle = &self.tables.castles[2 * us.index() + usize::from(long)];
        let rook = ledger.man(castle.rook.0);
        self.remove(us, rook, castle.rook.0, ledger);
        self.relocate(us, Man::new(us, KING), castle.king.0, castle.king.1, ledger);
        self.put(us, rook, castle.rook.1, ledger);
    }

    #[inline(always)]
    pub(crate) fn put(
        &mut self,
        side: Side,
        man: Man,
        cell: Cell,
        ledger: &mut impl Ledger<R::CellSet>,
    ) {
        self.toggle(side, man, Bits::single(cell), ledger);
        ledger.put(self.tables, man, cell);
    }

    #[inline(always)]
    fn remove(&mut self, side: Side, man: Man, cell: Cell, ledger: &mut impl Ledger<R::CellSet>) {
        let others = !R::CellSet::single(cell);
        if ledger.is_kept() {
            self.toggle(side, man, !others, ledger);
        } else {
            self.sides[side.index()] &= others;
            for set in self.spec().kinds.used_sets() {
                self.sets[set] &= others;
            }
        }
        ledger.remove(self.tables, man, cell);
    }

    #[inline(always)]
    fn relocate(
        &mut self,
        side: Side,
        man: Man,
        from: Cell,
        to: Cell,
        ledger: &mut impl Ledger<R::CellSet>,
    ) {
        let cells = R::CellSet::single(from) | Bits::single(to);
        if !ledger.is_kept() && R::CellSet::CAPACITY <= 64 {
            // A set of one word tells whether it has the piece sooner than the mailbox does.
            self.sides[side.index()] ^= cells;
            for set in self.spec().kinds.used_sets() {
                if self.sets[set].has(from) {
                    self.sets[set] ^= cells;
                }
            }
        } else if !ledger.is_kept() && man.kind() == PAWN {
            self.sides[side.index()] ^= cells;
            self.sets[PAWNS] ^= cells;
        } else {
            self.toggle(side, man, cells, ledger);
        }
        ledger.remove(self.tables, man, from);
        ledger.put(self.tables, man, to);
    }

    #[inline(always)]
    fn toggle(
        &mut self,
        side: Side,
        man: Man,
        cells: R::CellSet,
        ledger: &impl Ledger<R::CellSet>,
    ) {
        self.sides[side.index()] ^= cells;
        if ledger.is_kept() {
            for set in self.spec().kinds.sets_of(man.kind()) {
                self.sets[set] ^= cells;
            }
            return;
        }
        // Every set is written, so that none is picked at run time and all can stay in registers.
        let membership = &self.tables.membership[usize::from(man.kind())];
        for set in self.spec().kinds.used_sets() {
            self.sets[set] ^= cells & membership[set];
        }
    }
}

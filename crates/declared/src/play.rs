//! Making a move.

use oddboard_game::Move;

use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::generate::Wanted;
use crate::man::{Effect, Man, MoveBits};
use crate::way::Way;

impl<const WORDS: usize> Position<WORDS> {
    #[inline(always)]
    pub(crate) fn make(&mut self, mv: Move) {
        let man = self.man(mv.origin());
        let role = self.tables.role(man);
        let is_progress = match mv.effect() {
            Effect::Plain => {
                self.occupied().has(mv.target()) || (role.resets_clock && !self.can_undo(man, mv))
            }
            Effect::Castling => false,
            Effect::EnPassant | Effect::TurnOver | Effect::Promotion(_) => true,
        };
        self.halfmoves = if is_progress { 0 } else { self.halfmoves.saturating_add(1) };
        let may_pass = role.starts_in.has(mv.origin())
            && mv.effect() == Effect::Plain
            && !self.occupied().has(mv.target());
        for cell in [mv.origin(), mv.target()] {
            if self.castlers.has(cell) {
                self.revoke_castling(cell);
            }
        }
        self.move_pieces(mv);
        self.end_turn();
        self.checked = self.is_checked(self.side);
        if self.tables.rules.goals.counts_checks && self.checked && self.king_is_attacked(self.side)
        {
            let left = &mut self.checks_left[(!self.side).index()];
            *left = left.saturating_sub(1);
        }
        if may_pass {
            self.offer_en_passant(self.passed_by(man, mv.origin(), mv.target()), mv.target());
        }
        self.note_forced_capture();
    }

    #[inline(always)]
    pub(crate) fn end_turn(&mut self) {
        self.move_number = self.move_number.saturating_add(self.side as u32);
        self.side = !self.side;
        self.passed = Bits::EMPTY;
    }

    /// Whether a man could move straight back, so that its move is no progress.
    #[inline(always)]
    fn can_undo(&self, man: Man, mv: Move) -> bool {
        self.tables.paths.reach(man, mv.target(), Bits::EMPTY).moves.has(mv.origin())
    }

    /// Changes the board, and nothing else.
    #[inline(always)]
    pub(crate) fn move_pieces(&mut self, mv: Move) {
        let mut to = mv.target();
        let mut face = self.lift(mv.origin());
        match mv.effect() {
            Effect::Plain => {}
            Effect::EnPassant => _ = self.lift(self.en_passant_victim.into()),
            Effect::TurnOver => face = face.promoted(),
            Effect::Promotion(kind) => face = Man::new(self.side, kind),
            Effect::Castling => {
                let targets = self.castling_targets(mv.origin(), to);
                let [king_to, rook_to] = targets.expect("castling was generated");
                let rook = self.lift(to);
                self.put(rook_to, rook);
                to = king_to;
            }
        }
        if self.face_on(to) != Man::NONE {
            self.lift(to);
        }
        self.put(to, face);
    }

    /// The cells that a man passes, if only a first move takes it from one cell to the other.
    fn passed_by(&self, man: Man, from: Cell, to: Cell) -> Bits<WORDS> {
        let board = &self.tables.board;
        let start = board.point(from);
        let end = board.point(to);
        let shift = (end.0 - start.0, end.1 - start.1);
        let forward = if man.side().index() == 0 { 1 } else { -1 };
        let length = board.distance(from, to);
        let covers = |way: &Way| {
            let lands =
                |steps| (way.step.0 * steps * forward, way.step.1 * steps * forward) == shift;
            (1..=way.range).any(lands)
        };
        let ways = self.tables.piece(man.kind()).ways();
        let is_straight = shift.0 % length == 0 && shift.1 % length == 0;
        if length < 2
            || !is_straight
            || ways.iter().any(|way| way.moves && !way.is_first_move() && covers(way))
        {
            return Bits::EMPTY;
        }
        let point = |step| (start.0 + shift.0 / length * step, start.1 + shift.1 / length * step);
        (1..length).filter_map(|step| board.cell(point(step))).collect()
    }

    /// Keeps those of the `passed` cells on which the side to move can take `victim`.
    pub(crate) fn offer_en_passant(&mut self, passed: Bits<WORDS>, victim: Cell) {
        self.en_passant_victim = victim as u8;
        let open = passed & self.tables.en_passant_zone[self.side.index()] & !self.occupied();
        for cell in open.cells() {
            let mut captures = 0;
            self.add_en_passant(Bits::ALL, Bits::single(cell), &mut captures);
            self.passed |= Bits::single(cell) & Bits::all_if(captures > 0);
        }
    }

    #[inline(always)]
    pub(crate) fn note_forced_capture(&mut self) {
        self.must_capture =
            self.tables.rules.must_capture && self.count_regardless(Wanted::CAPTURES) > 0;
    }
}

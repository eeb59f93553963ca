//! The general generator. Moves come from the tables of paths, and only the few that are
//! [hazards](Hazards) are tested for check.

use oddboard_game::{Move, MoveList};

use crate::Position;
use crate::attacks::Hazards;
use crate::bits::Bits;
use crate::board::Cell;
use crate::man::{Effect, Man, MoveBits};
use crate::rules::Kind;

/// Which of the legal moves to generate.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<const WORDS: usize> {
    pub from: Bits<WORDS>,
    pub to: Bits<WORDS>,
    pub captures: bool,
    /// Promotions that capture nothing.
    pub promotions: bool,
    pub quiets: bool,
}

impl<const WORDS: usize> Wanted<WORDS> {
    pub(crate) const ALL: Self =
        Self { from: Bits::ALL, to: Bits::ALL, captures: true, promotions: true, quiets: true };
    pub(crate) const CAPTURES: Self = Self { promotions: false, quiets: false, ..Self::ALL };
}

/// Takes the moves as they are generated.
pub(crate) trait Sink {
    fn add(&mut self, mv: Move);
    fn add_plain<const WORDS: usize>(&mut self, from: Cell, targets: Bits<WORDS>);
}

impl Sink for MoveList {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.push(mv);
    }

    #[inline(always)]
    fn add_plain<const WORDS: usize>(&mut self, from: Cell, targets: Bits<WORDS>) {
        for to in targets.cells() {
            self.push(Move::of(from, to, Effect::Plain));
        }
    }
}

/// A count of moves.
impl Sink for usize {
    #[inline(always)]
    fn add(&mut self, _: Move) {
        *self += 1;
    }

    #[inline(always)]
    fn add_plain<const WORDS: usize>(&mut self, _: Cell, targets: Bits<WORDS>) {
        *self += targets.count() as usize;
    }
}

impl<const WORDS: usize> Position<WORDS> {
    /// Generates the legal moves, of which there are none once a goal is reached.
    #[inline(always)]
    pub(crate) fn generate(&self, wanted: Wanted<WORDS>, sink: &mut impl Sink) {
        if !self.tables.has_goal || self.reached_goal().is_none() {
            self.generate_regardless(wanted, sink);
        }
    }

    /// How many of the `wanted` moves there would be if no goal had been reached.
    pub(crate) fn count_regardless(&self, wanted: Wanted<WORDS>) -> usize {
        let mut count = 0;
        fast!(self.generate_regardless(wanted, &mut count));
        count
    }

    #[inline(always)]
    fn generate_regardless(&self, mut wanted: Wanted<WORDS>, sink: &mut impl Sink) {
        wanted.promotions &= !self.must_capture;
        wanted.quiets &= !self.must_capture;
        let hazards = self.hazards();
        let occupied = self.occupied();
        let prey = self.of(!self.side) & wanted.to & Bits::all_if(wanted.captures);
        let empty = !occupied & wanted.to;
        let plain = prey | (empty & Bits::all_if(wanted.quiets));
        let promoting = prey | (empty & Bits::all_if(wanted.promotions));
        for from in (self.of(self.side) & wanted.from).cells() {
            let man = self.man(from);
            let role = self.tables.role(man);
            let reach = self.tables.paths.reach(man, from, occupied);
            let mut targets = (reach.moves & empty) | (reach.attacks & prey);
            if role.near_promotion.has(from) {
                targets = self.add_promotions(man, from, targets, promoting, sink) & role.may_stay;
            }
            self.add_steps(from, targets & plain, &hazards, sink);
        }
        if self.passed.meets(wanted.to) && wanted.captures {
            self.add_en_passant(wanted.from, self.passed & wanted.to, sink);
        }
        if self.castlers.meets(self.of(self.side)) && wanted.quiets {
            self.add_castling(wanted.from, wanted.to, sink);
        }
    }

    #[inline(always)]
    fn add_steps(
        &self,
        from: Cell,
        mut targets: Bits<WORDS>,
        hazards: &Hazards<WORDS>,
        sink: &mut impl Sink,
    ) {
        if hazards.from.has(from) || hazards.to.meets(targets) {
            let mut doubtful = targets & (hazards.to | Bits::all_if(hazards.from.has(from)));
            targets ^= doubtful;
            doubtful &= hazards.check_mask | Bits::all_if(hazards.free.has(from));
            for to in doubtful.cells() {
                targets |= Bits::single(to) & Bits::all_if(self.is_safe_step(from, to));
            }
        }
        sink.add_plain(from, targets);
    }

    /// Whether a plain move obeys the rules of check. Most games can tell without making it.
    #[inline(always)]
    fn is_safe_step(&self, from: Cell, to: Cell) -> bool {
        let rules = &self.tables.rules;
        if rules.flying_general || !rules.may_check {
            return self.is_safe(Move::of(from, to, Effect::Plain));
        }
        let origin = Bits::single(from);
        let target = Bits::single(to);
        let mut royals = self.royals(self.side);
        royals ^= (origin | target) & Bits::all_if(royals.has(from));
        !self.are_checked(self.side, royals, (self.occupied() ^ origin) | target, target)
    }

    /// Whether any move obeys the rules of check.
    pub(crate) fn is_safe(&self, mv: Move) -> bool {
        let mut next = self.clone();
        fast!({
            next.move_pieces(mv);
            !next.is_checked(self.side)
        }) && !next.generals_face()
            && (self.tables.rules.may_check || !next.king_is_attacked(!self.side))
    }

    pub(crate) fn add_if_safe(&self, mv: Move, sink: &mut impl Sink) {
        if self.is_safe(mv) {
            sink.add(mv);
        }
    }

    /// Adds the promotions on `wanted` among `targets`, and gives those where the man need not.
    #[inline(never)]
    fn add_promotions(
        &self,
        man: Man,
        from: Cell,
        targets: Bits<WORDS>,
        wanted: Bits<WORDS>,
        sink: &mut impl Sink,
    ) -> Bits<WORDS> {
        let role = self.tables.role(man);
        let rules = &self.tables.rules.promotion;
        let mut unpromoted = targets;
        let mut add = |cells: Bits<WORDS>, effect| {
            for to in (cells & wanted).cells() {
                self.add_if_safe(Move::of(from, to, effect), sink);
            }
        };
        if role.promotes_as_pawn {
            let cells = targets & role.promotes_in;
            for &kind in &self.tables.promotions[self.side.index()] {
                add(cells & Bits::all_if(self.has_room_for(kind)), Effect::Promotion(kind));
            }
            unpromoted &= !(cells & Bits::all_if(rules.pawns_must));
        }
        if role.turns_into.is_some_and(|kind| self.has_room_for(kind)) {
            // A pawn promotes on entering the zone, and any other piece also on leaving it.
            let is_pawn = self.tables.piece(man.kind()).is_pawn();
            let mut cells =
                targets & (role.promotes_in | Bits::all_if(role.promotes_in.has(from) && !is_pawn));
            if rules.pieces_only_on_capture {
                cells &= self.occupied();
            }
            // Turning over is no escape from check, even into a second piece of the royal kind.
            add(
                cells.cells().filter(|&to| self.is_safe_step(from, to)).collect(),
                Effect::TurnOver,
            );
            unpromoted &= !(cells & Bits::all_if(rules.pieces_must && !is_pawn));
        }
        unpromoted
    }

    fn has_room_for(&self, kind: Kind) -> bool {
        let limit = self.tables.piece(kind).promotion_limit;
        limit.is_none_or(|limit| self.pieces(self.side, kind).count() < limit)
    }

    /// A piece captures en passant on a cell that it attacks but could not move to.
    #[inline(never)]
    pub(crate) fn add_en_passant(&self, from: Bits<WORDS>, to: Bits<WORDS>, sink: &mut impl Sink) {
        for to in to.cells() {
            for from in (self.suspects(to, self.side) & from).cells() {
                let man = self.man(from);
                let role = self.tables.role(man);
                let reach = self.tables.paths.reach(man, from, self.occupied());
                // The move could not also promote the pawn.
                let skips_promotion = self.tables.piece(man.kind()).is_pawn()
                    && self.tables.rules.promotion.pawns_must
                    && role.promotes_in.has(to);
                let captures = reach.attacks.has(to) && !reach.moves.has(to);
                if role.captures_en_passant && captures && !skips_promotion {
                    self.add_if_safe(Move::of(from, to, Effect::EnPassant), sink);
                }
            }
        }
    }
}

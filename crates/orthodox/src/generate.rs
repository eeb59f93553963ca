//! Legal moves, straight from check and pin masks: no move is played to test it.

use oddboard_game::{Move, Side};
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::kinds::{DIAGONAL, FIRST_LEAPERS, Kinds, ORTHOGONAL, PAWN, PAWNS};
use crate::moves::MoveBits;
use crate::sink::Sink;
use crate::{Position, Rules};

/// Which moves to generate. Its fields are mostly constants, which inlining folds away.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<B> {
    pub from: B,
    pub to: B,
    pub noisy: bool,
    pub quiet: bool,
}

impl<B: Bits> Wanted<B> {
    #[inline(always)]
    pub(crate) fn all() -> Self {
        Self { from: !B::EMPTY, to: !B::EMPTY, noisy: true, quiet: true }
    }
}

impl<R: Rules> Position<R> {
    const FILES: usize = R::GRID.files() as usize;

    #[inline(always)]
    pub(crate) fn generate(&self, wanted: Wanted<R::Bits>, sink: &mut impl Sink<R::Bits>) {
        let (king, occupied) = (self.king(self.side), self.occupied());
        let landings = wanted.to
            & match (wanted.noisy, wanted.quiet) {
                (true, true) => !self.of(self.side),
                (true, false) => self.of(!self.side),
                _ => !occupied,
            };
        if !self.checkers.rest().any() {
            let evasions = self.evasions(king);
            let men = self.of(self.side) & wanted.from;
            // A pawn in a corner is out of step with the shifts, so it goes with the pinned pieces.
            let mut awkward = self.pinned;
            if R::GRID.margin() > 0 {
                awkward |= self.sets[PAWNS] & self.tables.corners;
            }
            self.officer_moves(men & !awkward, landings & evasions, sink);
            let pawns = men & !awkward & self.sets[PAWNS];
            match self.side {
                Side::White => {
                    self.pawn_moves(Side::White, pawns, wanted.to & evasions, wanted, sink)
                }
                Side::Black => {
                    self.pawn_moves(Side::Black, pawns, wanted.to & evasions, wanted, sink)
                }
            }
            for from in (men & awkward).cells() {
                self.awkward_moves(from, evasions & self.pin_segment(from), landings, wanted, sink);
            }
        }
        if wanted.from.has(king) {
            self.king_moves(king, landings, sink);
            if R::CASTLING.is_some() && wanted.quiet {
                self.castling_moves(wanted.to, sink);
            }
        }
        if let Some(passer) = self.passer
            && wanted.noisy
        {
            self.en_passant_moves(passer.into(), wanted, sink);
        }
    }

    /// Where a piece other than the king has to land, with at most one checker.
    #[inline(always)]
    fn evasions(&self, king: Cell) -> R::Bits {
        if !self.checkers.any() {
            return !R::Bits::EMPTY;
        }
        // A leap along a line cannot be blocked.
        let rides = (self.checkers & self.riders_aimed_at(king)).any();
        self.checkers
            | if rides { self.tables.between(king, self.checkers.first()) } else { R::Bits::EMPTY }
    }

    #[inline(always)]
    fn officer_moves(&self, men: R::Bits, landings: R::Bits, sink: &mut impl Sink<R::Bits>) {
        let occupied = self.occupied();
        for group in 0..Kinds::<R>::PLAN.leaper_count {
            for from in (men & self.sets[FIRST_LEAPERS + group]).cells() {
                sink.piece(from, self.tables.at(from).leaps[group] & landings);
            }
        }
        for from in (men & self.sets[DIAGONAL]).cells() {
            sink.piece(from, self.tables.diagonal(self.tables.at(from), occupied) & landings);
        }
        for from in (men & self.sets[ORTHOGONAL]).cells() {
            sink.piece(from, self.tables.orthogonal(self.tables.at(from), occupied) & landings);
        }
    }

    /// The moves of all `pawns` at once, but for en passant.
    #[inline(always)]
    fn pawn_moves(
        &self,
        side: Side,
        pawns: R::Bits,
        allowed: R::Bits,
        wanted: Wanted<R::Bits>,
        sink: &mut impl Sink<R::Bits>,
    ) {
        let forward = Self::forward(side);
        let (empty, prey) = (!self.occupied(), self.of(!side) & allowed);
        let last_rank = self.tables.promotion[side.index()];
        let steps = shift(pawns, forward) & empty;
        let left = shift(pawns & !self.tables.first_file, forward - 1) & prey;
        let right = shift(pawns & !self.tables.last_file, forward + 1) & prey;
        if wanted.noisy {
            if ((left | right | steps) & last_rank).any() {
                let kinds = Kinds::<R>::promotions();
                sink.promotions(left & last_rank, forward - 1, kinds);
                sink.promotions(right & last_rank, forward + 1, kinds);
                sink.promotions(steps & allowed & last_rank, forward, kinds);
            }
            sink.pawns(left & !last_rank, forward - 1);
            sink.pawns(right & !last_rank, forward + 1);
        }
        if wanted.quiet {
            sink.pawns(steps & allowed & !last_rank, forward);
            let mut runners = steps & self.tables.first_step[side.index()];
            for length in 2..R::PAWN_REACH as isize + 1 {
                runners = shift(runners, forward) & empty;
                sink.pawns(runners & allowed, forward * length);
            }
        }
    }

    #[inline(always)]
    fn awkward_moves(
        &self,
        from: Cell,
        allowed: R::Bits,
        landings: R::Bits,
        wanted: Wanted<R::Bits>,
        sink: &mut impl Sink<R::Bits>,
    ) {
        if self.man(from).kind() != PAWN {
            sink.piece(from, self.attacks_from(from) & allowed & landings);
        } else if R::GRID.margin() > 0 && self.tables.corners.has(from) {
            sink.piece(from, self.attacks_from(from) & allowed & landings & self.of(!self.side));
        } else {
            self.pawn_moves(self.side, R::Bits::single(from), allowed & wanted.to, wanted, sink);
        }
    }

    #[inline(always)]
    fn king_moves(&self, king: Cell, landings: R::Bits, sink: &mut impl Sink<R::Bits>) {
        let without_king = self.occupied() ^ R::Bits::single(king);
        let steps = self.tables.at(king).king & !self.tables.at(self.king(!self.side)).king;
        for to in (steps & landings).cells() {
            if !self.is_attacked(to, !self.side, without_king) {
                sink.one(Move::plain(king, to));
            }
        }
    }

    #[inline(always)]
    fn castling_moves(&self, to: R::Bits, sink: &mut impl Sink<R::Bits>) {
        for index in [2 * self.side.index(), 2 * self.side.index() + 1] {
            let castle = &self.tables.castles[index];
            if self.rights >> index & 1 == 1
                && !((castle.clear & self.occupied()) | self.checkers).any()
                && to.has(castle.king.1)
                && self.castling_is_safe(index)
            {
                sink.one(Move::plain(castle.king.0, castle.king.1).castling());
            }
        }
    }

    #[inline(always)]
    fn castling_is_safe(&self, index: usize) -> bool {
        let castle = &self.tables.castles[index];
        for cell in castle.crossed.cells() {
            if self.attackers(cell, !self.side, self.occupied()).any() {
                return false;
            }
        }
        // The rook may uncover a piece that stands between it and the edge.
        let vacated = R::Bits::single(castle.king.0) | R::Bits::single(castle.rook.0);
        let after = (self.occupied() ^ vacated) | R::Bits::single(castle.rook.1);
        !self.attackers(castle.king.1, !self.side, after).any()
    }

    /// The captures of the pawn on `passer`, on each cell that it passed.
    #[inline(always)]
    pub(crate) fn en_passant_moves(
        &self,
        passer: Cell,
        wanted: Wanted<R::Bits>,
        sink: &mut impl Sink<R::Bits>,
    ) {
        let pawns = self.sets[PAWNS] & self.of(self.side) & wanted.from;
        let victim = R::Bits::single(passer);
        for to in (self.passed_cells(passer) & wanted.to).cells() {
            for from in (self.tables.at(to).pawn[(!self.side).index()] & pawns).cells() {
                let after = self.occupied() ^ victim ^ R::Bits::single(from) ^ R::Bits::single(to);
                if !(self.attackers(self.king(self.side), !self.side, after) & !victim).any() {
                    sink.one(Move::plain(from, to).en_passant());
                }
            }
        }
    }

    /// The cells between the waiting side's pawn on `passer` and its starting rank.
    #[inline(always)]
    pub(crate) fn passed_cells(&self, passer: Cell) -> R::Bits {
        let home_rank = crate::tables::relative_rank(R::GRID, !self.side, R::PAWN_RANK);
        let first = 2 * R::GRID.margin() as usize;
        self.tables.between(
            passer,
            first + (passer - first) % Self::FILES + home_rank as usize * Self::FILES,
        )
    }

    /// How many cells a pawn of `side` advances with one step.
    #[inline(always)]
    pub(crate) fn forward(side: Side) -> isize {
        if side == Side::White { Self::FILES as isize } else { -(Self::FILES as isize) }
    }
}

#[inline(always)]
fn shift<B: Bits>(bits: B, distance: isize) -> B {
    if distance >= 0 { bits << distance as usize } else { bits >> -distance as usize }
}

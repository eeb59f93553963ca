//! Legal moves, straight from check and pin masks: no move is played to test it.

use oddboard_game::{Move, Side};
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::RuleSource;
use crate::board::{Board, each_piece};
use crate::kinds::{DIAGONAL, FIRST_LEAPERS, ORTHOGONAL, PAWNS};
use crate::moves::MoveBits;
use crate::sink::{Counter, Sink};
use crate::tables::Castle;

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

impl<R: RuleSource> Board<R> {
    #[inline(always)]
    pub(crate) fn count_moves(&self, us: Side) -> usize {
        let mut counter = Counter(0);
        self.generate(us, Wanted::all(), &mut counter);
        counter.0
    }

    #[inline(always)]
    pub(crate) fn generate(
        &self,
        us: Side,
        wanted: Wanted<R::CellSet>,
        sink: &mut impl Sink<R::CellSet>,
    ) {
        let landings = wanted.to
            & match (wanted.noisy, wanted.quiet) {
                (true, true) => !self.of(us),
                (true, false) => self.of(!us),
                _ => !self.occupied(),
            };
        // In double check, only the king moves.
        if !self.checkers.rest().any() {
            let mask = self.check_mask(us);
            self.army_moves(us, landings & mask, Wanted { to: wanted.to & mask, ..wanted }, sink);
        }
        if wanted.from.has(self.king(us)) {
            self.king_moves(us, landings, wanted, sink);
        }
        if let Some(pawn) = self.en_passant_pawn
            && wanted.noisy
        {
            self.en_passant_moves(us, pawn.into(), wanted, sink);
        }
    }

    /// Where a piece other than the king has to land, with at most one checker.
    #[inline(always)]
    fn check_mask(&self, us: Side) -> R::CellSet {
        let king = self.king(us);
        if !self.checkers.any() {
            !R::CellSet::EMPTY
        } else if (self.checkers & self.riders_aimed_at(king)).any() {
            self.checkers | self.tables.between(king, self.checkers.first())
        } else {
            // A leap along a line cannot be blocked.
            self.checkers
        }
    }

    /// The moves of all but the king, without en passant. Officers go to `landings`.
    #[inline(always)]
    fn army_moves(
        &self,
        us: Side,
        landings: R::CellSet,
        wanted: Wanted<R::CellSet>,
        sink: &mut impl Sink<R::CellSet>,
    ) {
        let men = self.of(us) & wanted.from;
        // Pinned pieces go one by one. So does a pawn in a corner, which no shift moves.
        let mut one_by_one = self.pinned;
        if self.spec().has_corners() {
            one_by_one |= self.sets[PAWNS] & self.tables.corners;
        }
        let free = men & !one_by_one;
        self.officer_moves(free, landings, sink);
        let pawns = free & self.sets[PAWNS];
        match us {
            Side::White => self.pawn_moves(Side::White, pawns, wanted, sink),
            Side::Black => self.pawn_moves(Side::Black, pawns, wanted, sink),
        }
        for from in (men & one_by_one).cells() {
            let pin = self.pin_segment(us, from);
            if !self.sets[PAWNS].has(from) {
                sink.piece(from, self.officer_attacks(from, self.occupied()) & landings & pin);
            } else if self.spec().has_corners() && self.tables.corners.has(from) {
                let prey = self.tables.at(from).pawn[us.index()] & self.of(!us);
                sink.piece(from, prey & landings & pin);
            } else {
                let wanted = Wanted { to: wanted.to & pin, ..wanted };
                self.pawn_moves(us, Bits::single(from), wanted, sink);
            }
        }
    }

    #[inline(always)]
    fn officer_moves(
        &self,
        men: R::CellSet,
        landings: R::CellSet,
        sink: &mut impl Sink<R::CellSet>,
    ) {
        let tables = self.tables;
        let occupied = self.occupied();
        for group in self.spec().kinds.leaper_groups() {
            for from in each_piece(men & self.sets[FIRST_LEAPERS + group]) {
                sink.piece(from, tables.at(from).leaps[group] & landings);
            }
        }
        for from in each_piece(men & self.sets[DIAGONAL]) {
            sink.piece(from, tables.at(from).diagonal.attacks(occupied) & landings);
        }
        for from in each_piece(men & self.sets[ORTHOGONAL]) {
            sink.piece(from, tables.at(from).orthogonal.attacks(occupied) & landings);
        }
    }

    /// The moves of all `pawns` at once, but for en passant.
    #[inline(always)]
    fn pawn_moves(
        &self,
        us: Side,
        pawns: R::CellSet,
        wanted: Wanted<R::CellSet>,
        sink: &mut impl Sink<R::CellSet>,
    ) {
        let spec = self.spec();
        let forward = self.forward(us);
        let mut empty = !self.occupied();
        if spec.shape.holes != 0 {
            empty &= self.tables.squares;
        }
        let prey = self.of(!us) & wanted.to;
        let promoting = self.tables.promotion[us.index()];
        let ahead = advance(us, pawns, spec.files());
        let mut steps = ahead & empty & wanted.to;
        let [mut left, mut right] = self.pawn_attacks(us, pawns);
        left &= prey;
        right &= prey;
        if (ahead & promoting).any() {
            if wanted.noisy {
                sink.promotions(left & promoting, forward - 1, spec.kinds.promotions());
                sink.promotions(right & promoting, forward + 1, spec.kinds.promotions());
                sink.promotions(steps & promoting, forward, spec.kinds.promotions());
            }
            left &= !promoting;
            right &= !promoting;
            steps &= !promoting;
        }
        // On a board of two words, even an empty set costs more than a test.
        if wanted.noisy && (R::CellSet::CAPACITY <= 64 || (left | right).any()) {
            sink.pawns(left, forward - 1);
            sink.pawns(right, forward + 1);
        }
        if wanted.quiet {
            sink.pawns(steps, forward);
            let mut runners = ahead & empty & self.tables.first_step[us.index()];
            for length in 2..spec.pawn_reach as isize + 1 {
                runners = advance(us, runners, spec.files()) & empty;
                sink.pawns(runners & wanted.to, forward * length);
            }
        }
    }

    /// The cells that `pawns` attack towards the first file, and towards the last.
    #[inline(always)]
    pub(crate) fn pawn_attacks(&self, side: Side, pawns: R::CellSet) -> [R::CellSet; 2] {
        let forward = self.forward(side);
        let left = advance(side, pawns & !self.tables.first_file, (forward - 1).unsigned_abs());
        let right = advance(side, pawns & !self.tables.last_file, (forward + 1).unsigned_abs());
        [left, right]
    }

    /// The king's steps to `landings`, and then its castling.
    #[inline(always)]
    fn king_moves(
        &self,
        us: Side,
        landings: R::CellSet,
        wanted: Wanted<R::CellSet>,
        sink: &mut impl Sink<R::CellSet>,
    ) {
        let king = self.king(us);
        let steps = self.tables.at(king).king & landings;
        let short = wanted.quiet && self.is_free_to_castle(2 * us.index(), wanted.to);
        let long = wanted.quiet && self.is_free_to_castle(2 * us.index() + 1, wanted.to);
        if !steps.any() && !short && !long {
            return;
        }
        let danger = self.king_danger(us);
        sink.piece(king, steps & !danger);
        if short {
            self.castling_move(us, &self.tables.castles[2 * us.index()], danger, sink);
        }
        if long {
            self.castling_move(us, &self.tables.castles[2 * us.index() + 1], danger, sink);
        }
    }

    /// Whether only an attack on the king's path could stop the castling `index`.
    #[inline(always)]
    fn is_free_to_castle(&self, index: usize, to: R::CellSet) -> bool {
        let castle = &self.tables.castles[index];
        self.spec().castling.is_some()
            && !((castle.clear & self.occupied()) | self.checkers).any()
            && self.rights >> index & 1 == 1
            && to.has(castle.king.1)
    }

    #[inline(always)]
    fn castling_move(
        &self,
        us: Side,
        castle: &Castle<R::CellSet>,
        danger: R::CellSet,
        sink: &mut impl Sink<R::CellSet>,
    ) {
        let (from, to) = castle.king;
        let lands_in_check = if (castle.rank & self.sets[ORTHOGONAL] & self.of(!us)).any() {
            // The rook may uncover a piece that stands between it and the edge.
            let vacated = R::CellSet::single(from) | Bits::single(castle.rook.0);
            let after = (self.occupied() ^ vacated) | Bits::single(castle.rook.1);
            self.attackers(to, !us, after).any()
        } else {
            danger.has(to)
        };
        if !lands_in_check && !(castle.crossed & danger).any() {
            sink.one(Move::plain(from, to).castling());
        }
    }

    /// The captures of the pawn on `victim`, on each cell that it passed.
    #[inline(always)]
    pub(crate) fn en_passant_moves(
        &self,
        us: Side,
        victim: Cell,
        wanted: Wanted<R::CellSet>,
        sink: &mut impl Sink<R::CellSet>,
    ) {
        let pawns = self.sets[PAWNS] & self.of(us) & wanted.from;
        let gone = R::CellSet::single(victim);
        for to in (self.passed_cells(!us, victim) & wanted.to).cells() {
            for from in (self.tables.at(to).pawn[(!us).index()] & pawns).cells() {
                let after = self.occupied() ^ gone ^ Bits::single(from) ^ Bits::single(to);
                if !(self.attackers(self.king(us), !us, after) & !gone).any() {
                    sink.one(Move::plain(from, to).en_passant());
                }
            }
        }
    }

    /// The cells between the pawn of `side` on `pawn` and its starting rank.
    #[inline(always)]
    pub(crate) fn passed_cells(&self, side: Side, pawn: Cell) -> R::CellSet {
        let spec = self.spec();
        let home_rank = spec.shape.relative_rank(side, spec.pawn_rank) as usize;
        let first = 2 * spec.shape.grid.margin() as usize;
        let file = (pawn - first) % spec.files();
        self.tables.between(pawn, first + home_rank * spec.files() + file)
    }

    /// How many cells a pawn of `side` advances with one step.
    #[inline(always)]
    fn forward(&self, side: Side) -> isize {
        let files = self.spec().files() as isize;
        if side == Side::White { files } else { -files }
    }
}

/// `cells`, shifted by less than a word towards the end that `side` plays to.
#[inline(always)]
fn advance<B: Bits>(side: Side, cells: B, distance: usize) -> B {
    if side == Side::White { cells << (distance % 64) } else { cells >> (distance % 64) }
}

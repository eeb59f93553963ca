//! The traits of play. Each hot method picks the processor's instructions once, at its top.

use oddboard_cpu::accelerated;
use oddboard_game::{
    Atlas, AtlasCell, AtlasKind, Change, Duel, Game, Move, MoveFacts, MoveList, Outcome, Placed,
    Placement, Player, Side, scramble,
};
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::generate::Wanted;
use crate::kinds::{Kinds, Man, PAWNS};
use crate::moves::MoveBits;
use crate::sink::{Counter, Finder};
use crate::{Position, Rules};

/// [`accelerated`], on a closure that is sure to be inlined into both copies.
macro_rules! fast {
    ($body:expr) => {
        accelerated(
            #[inline(always)]
            || $body,
        )
    };
}

#[inline(always)]
fn state_key(side: Side, rights: u8, passer: Option<u8>) -> u64 {
    let passer = passer.map_or(0, |cell| u64::from(cell) + 1);
    scramble(!(passer << 5 | u64::from(rights) << 1 | side.index() as u64))
}

impl<R: Rules> Game for Position<R> {
    #[inline(always)]
    fn turn(&self) -> Player {
        self.side.player()
    }

    #[inline]
    fn add_legal_moves(&self, moves: &mut MoveList) {
        fast!(self.generate(Wanted::all(), moves));
    }

    #[inline]
    fn count_moves(&self) -> usize {
        fast!({
            let mut counter = Counter(0);
            self.generate(Wanted::all(), &mut counter);
            counter.0
        })
    }

    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        fast!({
            let (from, to) = (R::Bits::single(mv.origin()), R::Bits::single(mv.target()));
            let mut finder = Finder { wanted: mv, found: false };
            self.generate(Wanted { from, to, ..Wanted::all() }, &mut finder);
            finder.found
        })
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        fast!(self.make(mv));
    }

    fn after_null(&self) -> Option<Self> {
        (!self.in_check()).then(|| {
            let mut next = self.clone();
            fast!(next.make_null());
            next
        })
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.piece_key ^ state_key(self.side, self.rights, self.passer)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome_without_moves().or_else(|| self.outcome_by_rule())
    }
}

impl<R: Rules> Position<R> {
    /// Appends the legal moves to `cell`.
    pub(crate) fn add_moves_to(&self, cell: Cell, moves: &mut MoveList) {
        fast!(self.generate(Wanted { to: R::Bits::single(cell), ..Wanted::all() }, moves));
    }

    #[inline(always)]
    fn placed(&self, cell: Cell) -> Placed {
        let man = self.man(cell);
        Placed { side: man.side(), kind: man.kind(), cell: cell as u16 }
    }
}

impl<R: Rules> Duel for Position<R> {
    #[inline(always)]
    fn side(&self) -> Side {
        self.side
    }

    #[inline]
    fn add_noisy_moves(&self, moves: &mut MoveList) {
        fast!(self.generate(Wanted { quiet: false, ..Wanted::all() }, moves));
    }

    #[inline]
    fn add_quiet_moves(&self, moves: &mut MoveList) {
        fast!(self.generate(Wanted { noisy: false, ..Wanted::all() }, moves));
    }

    #[inline(always)]
    fn in_check(&self) -> bool {
        self.checkers.any()
    }

    #[inline(always)]
    fn facts(&self, mv: Move) -> MoveFacts {
        MoveFacts::new(
            self.man(mv.origin()).kind(),
            mv.origin() as u8,
            mv.target() as u8,
            self.gain(mv),
        )
    }

    #[inline]
    fn exchange_gains(&self, mv: Move, threshold: i32) -> bool {
        fast!(self.exchange_reaches(mv, threshold))
    }

    #[inline(always)]
    fn quick_outcome(&self) -> Option<Outcome> {
        self.outcome_by_rule()
    }

    #[inline(always)]
    fn reversible_plies(&self) -> usize {
        self.halfmoves as usize
    }

    #[inline(always)]
    fn has_officers(&self) -> bool {
        (self.of(self.side) & !self.sets[PAWNS]).rest().any()
    }

    #[inline(always)]
    fn structure_key(&self) -> u64 {
        self.pawn_key
    }

    #[inline]
    fn check_test(&self) -> impl Fn(MoveFacts) -> bool {
        let cells = fast!(self.checking_cells());
        #[inline(always)]
        move |facts| cells[usize::from(facts.kind) % 16].has(facts.to.into())
    }

    #[inline(always)]
    fn likely_key_after(&self, mv: Move) -> Option<u64> {
        let (from, to) = (mv.origin(), mv.target());
        let (man, victim) = (self.man(from), self.man(to));
        let taken = if victim == Man::NONE { 0 } else { self.tables.key(victim, to) };
        let moved = self.tables.key(man, from) ^ self.tables.key(man, to);
        Some(self.piece_key ^ moved ^ taken ^ state_key(!self.side, self.rights, None))
    }
}

impl<R: Rules> Placement for Position<R> {
    fn atlas(&self) -> Atlas {
        let grid = R::GRID;
        let image = |file, rank| grid.cell(file, rank).expect("a grid is symmetric") as u16;
        let cells = (0..grid.size()).map(|cell| {
            let (file, rank) = grid.coordinates(cell);
            AtlasCell::new(
                file,
                rank,
                image(file, grid.ranks() - 1 - rank),
                image(grid.files() - 1 - file, rank),
            )
        });
        let kinds = Kinds::<R>::all().map(|piece| AtlasKind::new(piece.letter, piece.value));
        Atlas::new(kinds.collect(), cells.collect())
    }

    #[inline(always)]
    fn for_each_piece(&self, mut visit: impl FnMut(Placed)) {
        for cell in self.occupied().cells() {
            visit(self.placed(cell));
        }
    }

    #[inline(always)]
    fn for_each_change(&self, next: &Self, mut visit: impl FnMut(Change)) {
        let mut changed = (self.sides[0] ^ next.sides[0]) | (self.sides[1] ^ next.sides[1]);
        if R::CASTLING.is_some() && self.rights != next.rights {
            // Castling may put one piece of a side where another stood.
            let same = |&cell: &Cell| self.man(cell) == next.man(cell);
            changed |= R::Bits::of(self.of(self.side).cells().filter(|cell| !same(cell)));
        }
        for cell in (changed & self.occupied()).cells() {
            visit(Change::Removed(self.placed(cell)));
        }
        for cell in (changed & next.occupied()).cells() {
            visit(Change::Added(next.placed(cell)));
        }
    }
}

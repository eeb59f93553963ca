//! The traits of play. Each hot method picks the processor's instructions once, at its top.

use oddboard_cpu::accelerated;
use oddboard_game::{
    Atlas, AtlasCell, AtlasKind, Change, Duel, Game, Move, MoveFacts, MoveList, Outcome, Placed,
    Placement, Player, Side, scramble, some_line_wins,
};
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::generate::Wanted;
use crate::kinds::{Man, PAWN, PAWNS};
use crate::mailbox::ReadOnly;
use crate::moves::MoveBits;
use crate::sink::{Finder, Visitor};
use crate::{Position, RuleSource};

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
fn state_key(side: Side, rights: u8, en_passant_pawn: Option<u8>) -> u64 {
    const USUAL: [u64; 32] = {
        let mut keys = [0; 32];
        let mut state = 0;
        while state < keys.len() {
            keys[state] = scramble(!(state as u64));
            state += 1;
        }
        keys
    };
    let state = usize::from(rights) << 1 | side.index();
    match en_passant_pawn {
        None => USUAL[state % USUAL.len()],
        Some(cell) => scramble(!((u64::from(cell) + 1) << 5 | state as u64)),
    }
}

impl<R: RuleSource> Game for Position<R> {
    #[inline(always)]
    fn turn(&self) -> Player {
        self.board.side.player()
    }

    #[inline]
    fn add_legal_moves(&self, moves: &mut MoveList) {
        fast!(self.board.generate(self.board.side, Wanted::all(), moves));
    }

    #[inline]
    fn count_moves(&self) -> usize {
        fast!(self.board.count_moves(self.board.side))
    }

    fn count_moves_and_replies(&self) -> u64 {
        let mut moves = MoveList::new();
        self.add_legal_moves(&mut moves);
        match self.board.side {
            Side::White => fast!(self.count_replies(Side::White, &moves)),
            Side::Black => fast!(self.count_replies(Side::Black, &moves)),
        }
    }

    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        fast!({
            let from = Bits::single(mv.origin());
            let to = Bits::single(mv.target());
            let mut finder = Finder { wanted: mv, found: false };
            self.board.generate(self.board.side, Wanted { from, to, ..Wanted::all() }, &mut finder);
            finder.found
        })
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        fast!(self.make(mv));
    }

    fn after_null(&self) -> Option<Self> {
        if self.in_check() {
            return None;
        }
        let mut next = self.clone();
        next.count_ply(false);
        fast!(next.board.pass());
        Some(next)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.mailbox.piece_key
            ^ state_key(self.board.side, self.board.rights, self.board.en_passant_pawn)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome_without_moves().or_else(|| self.outcome_by_rule())
    }

    fn can_win(&self, player: Player) -> bool {
        some_line_wins(self, player, |position| position.has_mating_material(Side::of(player)))
    }
}

impl<R: RuleSource> Position<R> {
    #[inline(always)]
    fn make(&mut self, mv: Move) {
        let us = self.board.side;
        let captures = self.board.of(!us).has(mv.target());
        self.count_ply(captures | (self.man(mv.origin()).kind() == PAWN));
        self.board.play(us, mv, &mut self.mailbox);
    }

    #[inline(always)]
    fn count_ply(&mut self, resets_clock: bool) {
        self.halfmoves = if resets_clock { 0 } else { self.halfmoves.saturating_add(1) };
        self.move_number = self.move_number.saturating_add(self.board.side.index() as u32);
    }

    /// The replies to all `moves` of `us`, each played on the bitboards alone.
    #[inline(always)]
    fn count_replies(&self, us: Side, moves: &[Move]) -> u64 {
        let mut replies = 0;
        for &mv in moves {
            let mut board = self.board;
            board.play(us, mv, &mut ReadOnly(&self.mailbox));
            replies += board.count_moves(!us) as u64;
        }
        replies
    }

    /// Appends the legal moves to `cell`.
    pub(crate) fn add_moves_to(&self, cell: Cell, moves: &mut MoveList) {
        fast!(self.board.generate(
            self.board.side,
            Wanted { to: R::CellSet::single(cell), ..Wanted::all() },
            moves
        ));
    }

    #[inline(always)]
    fn placed(&self, cell: Cell) -> Placed {
        let man = self.man(cell);
        Placed { side: man.side(), kind: man.kind(), cell: cell as u16 }
    }
}

impl<R: RuleSource> Duel for Position<R> {
    #[inline(always)]
    fn side(&self) -> Side {
        self.board.side
    }

    #[inline]
    fn add_noisy_moves(&self, moves: &mut MoveList) {
        fast!(self.board.generate(
            self.board.side,
            Wanted { quiet: false, ..Wanted::all() },
            moves
        ));
    }

    #[inline]
    fn add_quiet_moves(&self, moves: &mut MoveList) {
        fast!(self.board.generate(
            self.board.side,
            Wanted { noisy: false, ..Wanted::all() },
            moves
        ));
    }

    #[inline(always)]
    fn for_each_move<const NOISY: bool>(
        &self,
        only_checks: bool,
        visit: impl FnMut(Move, MoveFacts),
    ) {
        let mut wanted = Wanted { noisy: NOISY, quiet: !NOISY, ..Wanted::all() };
        let mut landings = &[!R::CellSet::EMPTY; 16];
        let checking_cells;
        if only_checks {
            checking_cells = self.board.checking_cells();
            landings = &checking_cells;
            wanted.from = !R::CellSet::single(self.board.king(self.board.side));
        }
        let mut sink = Visitor::<R, _, NOISY> { position: self, landings, visit };
        self.board.generate(self.board.side, wanted, &mut sink);
    }

    #[inline(always)]
    fn in_check(&self) -> bool {
        self.board.checkers.any()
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
        fast!(self.static_exchange_reaches(mv, threshold))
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
        (self.board.of(self.board.side) & !self.board.sets[PAWNS]).rest().any()
    }

    #[inline(always)]
    fn structure_key(&self) -> u64 {
        self.mailbox.pawn_key
    }

    #[inline(always)]
    fn army_key(&self, side: Side) -> u64 {
        let cells: u128 = (self.board.of(side) & !self.board.sets[PAWNS]).into();
        cells as u64 ^ ((cells >> 64) as u64).rotate_left(29)
    }

    #[inline(always)]
    fn threat_test(&self) -> impl Fn(u8) -> bool + Copy {
        let cells: u128 = fast!(self.board.attacked_by(!self.board.side)).into();
        let words = [cells as u64, (cells >> 64) as u64];
        #[inline(always)]
        move |cell| words[usize::from(cell) % R::CellSet::CAPACITY / 64] >> (cell % 64) & 1 != 0
    }

    #[inline(always)]
    fn wins_only_by_mate(&self) -> bool {
        true
    }

    #[inline]
    fn check_test(&self) -> impl Fn(MoveFacts) -> bool {
        let cells = fast!(self.board.checking_cells());
        #[inline(always)]
        move |facts| cells[usize::from(facts.kind) % 16].has(facts.to.into())
    }

    #[inline(always)]
    fn likely_key_after(&self, mv: Move) -> Option<u64> {
        let (from, to) = self.move_ends(mv);
        let man = self.man(from);
        let victim = self.man(to);
        let taken = if victim == Man::NONE { 0 } else { self.tables().key(victim, to) };
        let moved = self.tables().key(man, from) ^ self.tables().key(man, to);
        Some(
            self.mailbox.piece_key
                ^ moved
                ^ taken
                ^ state_key(!self.board.side, self.board.rights, None),
        )
    }
}

impl<R: RuleSource> Placement for Position<R> {
    fn atlas(&self) -> Atlas {
        let grid = self.spec().shape.grid;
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
        let kinds = self.spec().kinds.all().iter().map(|it| AtlasKind::new(it.letter, it.value));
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
        let mut changed = (self.board.sides[0] ^ next.board.sides[0])
            | (self.board.sides[1] ^ next.board.sides[1]);
        if self.spec().castling.is_some() && self.board.rights != next.board.rights {
            // Castling may put one piece of a side where another stood.
            let same = |&cell: &Cell| self.man(cell) == next.man(cell);
            changed |=
                R::CellSet::of(self.board.of(self.board.side).cells().filter(|cell| !same(cell)));
        }
        for cell in (changed & self.occupied()).cells() {
            visit(Change::Removed(self.placed(cell)));
        }
        for cell in (changed & next.occupied()).cells() {
            visit(Change::Added(next.placed(cell)));
        }
    }
}

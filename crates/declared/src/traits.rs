//! The traits of play. Each hot method picks the processor's instructions once, at its top.

use oddboard_game::{
    Atlas, AtlasCell, AtlasKind, Change, Duel, Game, Move, MoveFacts, MoveList, Outcome, Placed,
    Placement, Player, Reason, Role, Side,
};

use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::generate::Wanted;
use crate::man::{Man, MoveBits};

impl<const WORDS: usize> Position<WORDS> {
    /// The one copy of the generator that fills a list.
    #[inline(never)]
    pub(crate) fn add_moves(&self, wanted: Wanted<WORDS>, moves: &mut MoveList) {
        fast!(self.generate(wanted, moves));
    }

    #[inline(always)]
    fn placed(&self, cell: Cell) -> Placed {
        let man = self.man(cell);
        Placed { side: man.side(), kind: man.kind() as u8, cell: cell as u16 }
    }
}

impl<const WORDS: usize> Game for Position<WORDS> {
    #[inline(always)]
    fn turn(&self) -> Player {
        self.side.player()
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        self.add_moves(Wanted::ALL, moves);
    }

    fn count_moves(&self) -> usize {
        let mut count = 0;
        fast!(self.generate(Wanted::ALL, &mut count));
        count
    }

    fn is_legal(&self, mv: Move) -> bool {
        let from = Bits::single(mv.origin());
        let mut moves = MoveList::new();
        self.add_moves(Wanted { from, to: Bits::single(mv.target()), ..Wanted::ALL }, &mut moves);
        moves.contains(&mv)
    }

    fn play_unchecked(&mut self, mv: Move) {
        fast!(self.make(mv));
    }

    fn after_null(&self) -> Option<Self> {
        (!self.in_check()).then(|| {
            let mut next = self.clone();
            next.end_turn();
            next.note_forced_capture();
            next
        })
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.full_key()
    }

    fn outcome(&self) -> Option<Outcome> {
        let goal = self.reached_goal().map(|(_, outcome)| outcome);
        goal.or_else(|| self.outcome_without_moves()).or_else(|| self.outcome_by_rule())
    }

    fn repetition_outcome(&self) -> Option<Outcome> {
        let goals = &self.tables.rules.goals;
        let side = if goals.repetition_is_absolute { Side::White } else { self.side };
        goals.repetition_ends.then(|| self.judge(side, goals.repetition, Reason::Repetition))
    }
}

impl<const WORDS: usize> Duel for Position<WORDS> {
    #[inline(always)]
    fn side(&self) -> Side {
        self.side
    }

    fn add_noisy_moves(&self, moves: &mut MoveList) {
        self.add_moves(Wanted { quiets: false, ..Wanted::ALL }, moves);
    }

    fn add_quiet_moves(&self, moves: &mut MoveList) {
        self.add_moves(Wanted { captures: false, promotions: false, ..Wanted::ALL }, moves);
    }

    /// A forced capture counts as check, since the search may not stand pat on it either.
    /// [`checkers`](Position::checkers) tells the two apart.
    #[inline(always)]
    fn in_check(&self) -> bool {
        self.checked || self.must_capture
    }

    #[inline(always)]
    fn facts(&self, mv: Move) -> MoveFacts {
        let kind = self.man(mv.origin()).kind();
        MoveFacts::new(kind as u8, mv.origin() as u8, mv.target() as u8, self.gain(mv))
    }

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
        let officers = self.tables.appraisal.officers(self.side);
        officers.iter().any(|&kind| self.pieces(self.side, kind).any())
    }

    #[inline(always)]
    fn structure_key(&self) -> u64 {
        self.pawn_key
    }

    fn check_test(&self) -> impl Fn(MoveFacts) -> bool {
        let royals = self.royals(!self.side);
        let royal = royals.first().filter(|_| royals.count() == 1);
        move |facts| {
            let Some(royal) = royal else { return false };
            let kind = usize::from(facts.kind);
            let to = Cell::from(facts.to);
            let occupied = self.occupied() ^ Bits::single(facts.from.into());
            self.tables.sources(self.side, royal)[kind].has(to)
                && !self.of(self.side).has(to)
                && fast!(self.attacks(Man::new(self.side, kind), to, royal, occupied))
        }
    }

    #[inline(always)]
    fn likely_key_after(&self, mv: Move) -> Option<u64> {
        Some(self.key_after_step(mv.origin(), mv.target()))
    }
}

impl<const WORDS: usize> Placement for Position<WORDS> {
    /// A cell whose image is a hole is its own image.
    fn atlas(&self) -> Atlas {
        let board = &self.tables.board;
        let cells = (0..board.size()).map(|cell| {
            let (file, rank) = board.point(cell);
            let flipped = board.cell((file, board.ranks - 1 - rank)).unwrap_or(cell);
            let mirrored = board.cell((board.files - 1 - file, rank)).unwrap_or(cell);
            AtlasCell::new(file, rank, flipped as u16, mirrored as u16)
        });
        let kinds = self.tables.rules.pieces.iter().enumerate().map(|(kind, piece)| {
            let appraisal = &self.tables.appraisal;
            let is_pawn = Side::BOTH.iter().any(|&side| appraisal.is_pawn(Man::new(side, kind)));
            let (role, value) = match is_pawn {
                _ if piece.is_king() => (Role::King, 0),
                true => (Role::Pawn, appraisal.value(kind)),
                false => (Role::Officer, appraisal.value(kind)),
            };
            AtlasKind::new(piece.letter, value).with_role(role)
        });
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
        // Castling may put one piece of a side where another stood.
        if self.castlers != next.castlers {
            let differs = |&cell: &Cell| self.man(cell) != next.man(cell);
            changed |= self.castlers.cells().filter(differs).collect();
        }
        for cell in (changed & self.occupied()).cells() {
            visit(Change::Removed(self.placed(cell)));
        }
        for cell in (changed & next.occupied()).cells() {
            visit(Change::Added(next.placed(cell)));
        }
    }
}

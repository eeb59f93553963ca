//! The position as a [`Game`] and a [`Duel`].

use oddboard_cpu::accelerated;
use oddboard_game::{
    Duel, Game, Move, MoveFacts, MoveList, Outcome, Player, Reason, Side, scramble, some_line_wins,
};

use crate::moves::UnpackedMove;
use crate::placement::BOARD_KIND;
use crate::sink::{Count, Find, List, Sink};
use crate::{Above, Kind, Square, TriD};

impl TriD {
    #[inline(always)]
    fn feed<S: Sink>(&self, mut sink: S) -> S {
        accelerated(
            #[inline(always)]
            move || {
                self.generate(&mut sink);
                sink
            },
        )
    }

    #[inline(always)]
    fn claimable_draw(&self) -> Option<Reason> {
        if !(self.pawns() | self.officers()).any() {
            Some(Reason::DeadPosition)
        } else {
            (self.clock >= 100).then_some(Reason::FiftyMoves)
        }
    }
}

impl Game for TriD {
    #[inline(always)]
    fn turn(&self) -> Player {
        self.side.player()
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        self.feed(List::<true, true>(moves));
    }

    fn count_moves(&self) -> usize {
        self.feed(Count(0)).0
    }

    fn count_moves_and_replies(&self) -> u64 {
        let mut moves = MoveList::new();
        self.add_legal_moves(&mut moves);
        accelerated(
            #[inline(always)]
            || {
                let mut replies = Count(0);
                for &mv in &moves {
                    let mut next = self.clone();
                    next.apply(UnpackedMove::unpack(mv));
                    next.generate(&mut replies);
                }
                replies.0 as u64
            },
        )
    }

    fn is_legal(&self, mv: Move) -> bool {
        let wanted = UnpackedMove::unpack(mv);
        wanted.pack() == mv && self.feed(Find { wanted, found: false }).found
    }

    fn play_unchecked(&mut self, mv: Move) {
        accelerated(
            #[inline(always)]
            || self.apply(UnpackedMove::unpack(mv)),
        );
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        let pawn = self.en_passant.map_or(0, |square| u64::from(square.bits()));
        let state = pawn << 5 | u64::from(self.castling) << 1 | self.side.index() as u64;
        // The top bits keep these two apart from each other and from the pieces' numbers.
        self.piece_key() ^ scramble(self.boards.packed() | 1 << 62) ^ scramble(state | 1 << 63)
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.count_moves() > 0 {
            self.claimable_draw().map(Outcome::draw)
        } else if self.in_check() {
            Some(Outcome::win((!self.side).player(), Reason::Checkmate))
        } else {
            Some(Outcome::draw(Reason::Stalemate))
        }
    }

    fn can_win(&self, player: Player) -> bool {
        some_line_wins(self, player, |position| position.army(Side::of(player)).count() > 1)
    }

    fn after_null(&self) -> Option<Self> {
        (!self.in_check()).then(|| {
            let mut next = self.clone();
            next.pass();
            next
        })
    }
}

impl Duel for TriD {
    #[inline(always)]
    fn side(&self) -> Side {
        self.side
    }

    fn add_noisy_moves(&self, moves: &mut MoveList) {
        self.feed(List::<true, false>(moves));
    }

    fn add_quiet_moves(&self, moves: &mut MoveList) {
        self.feed(List::<false, true>(moves));
    }

    fn in_check(&self) -> bool {
        accelerated(
            #[inline(always)]
            || self.is_in_check(self.side),
        )
    }

    #[inline(always)]
    fn facts(&self, mv: Move) -> MoveFacts {
        let mv = UnpackedMove::unpack(mv);
        let kind = if mv.moves_board() { BOARD_KIND } else { self.kind_at(mv.from) as u8 };
        MoveFacts::new(kind, mv.from.index(), mv.to.index(), self.gain(mv))
    }

    fn exchange_gains(&self, mv: Move, threshold: i32) -> bool {
        accelerated(
            #[inline(always)]
            || self.static_exchange_reaches(UnpackedMove::unpack(mv), threshold),
        )
    }

    #[inline]
    fn check_test(&self) -> impl Fn(MoveFacts) -> bool {
        let waiting = !self.side();
        let occupied = self.occupied().cells();
        let king = self.king(waiting).cell();
        let cells = Kind::ALL.map(|kind| match kind {
            Kind::King => 0,
            _ => Above::tables().attacks(waiting, kind, king, occupied),
        });
        move |facts| {
            let cell = Square::from_index(facts.to.into()).cell();
            cells.get(usize::from(facts.kind)).is_some_and(|cells| cells >> cell & 1 != 0)
        }
    }

    #[inline(always)]
    fn quick_outcome(&self) -> Option<Outcome> {
        self.claimable_draw().and_then(|_| self.outcome())
    }

    #[inline(always)]
    fn reversible_plies(&self) -> usize {
        self.clock as usize
    }

    #[inline(always)]
    fn has_officers(&self) -> bool {
        (self.army(self.side) & self.officers()).any()
    }

    #[inline(always)]
    fn structure_key(&self) -> u64 {
        self.pawn_key()
    }

    #[inline(always)]
    fn army_key(&self, side: Side) -> u64 {
        (self.army(side) & !self.pawns()).cells()
    }

    #[inline(always)]
    fn threat_test(&self) -> impl Fn(u8) -> bool + Copy {
        let cells = self.attacked_cells(!self.side);
        move |index| cells >> Square::from_index(index.into()).cell() & 1 != 0
    }

    #[inline(always)]
    fn wins_only_by_mate(&self) -> bool {
        true
    }
}

//! A game's rules in the form that play needs.

use oddboard_game::Side;

use crate::betza::Betza;
use crate::bits::Bits;
use crate::board::{Board, Cell, Region};
use crate::estimate::Appraisal;
use crate::man::{MEN, Man};
use crate::paths::Paths;
use crate::rules::{Kind, Piece, Rules};

/// Each pair is White's and Black's.
#[derive(Debug)]
pub(crate) struct Tables<const WORDS: usize> {
    pub rules: Rules,
    pub board: Board,
    pub paths: Paths<WORDS>,
    pub cells: Bits<WORDS>,
    pub king: Option<Kind>,
    /// The kinds whose extinction ends the game.
    pub vital: Vec<Kind>,
    pub promotion_zone: [Bits<WORDS>; 2],
    pub flag_zone: [Bits<WORDS>; 2],
    pub en_passant_zone: [Bits<WORDS>; 2],
    /// What a pawn may become, the most valuable first.
    pub promotions: [Vec<Kind>; 2],
    pub roles: [Role<WORDS>; MEN],
    /// Whether the game can end while the side to move still has moves.
    pub has_goal: bool,
    pub appraisal: Appraisal,
    /// For each side, cell and kind: the cells from which such a piece might attack that one.
    sources: Vec<Bits<WORDS>>,
}

/// What the rules say of one man.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Role<const WORDS: usize> {
    /// Where it may stay without promoting.
    pub may_stay: Bits<WORDS>,
    /// Its side's promotion zone, if it promotes in either way.
    pub promotes_in: Bits<WORDS>,
    /// The cells from which a move might promote it, or end where it may not stay.
    pub near_promotion: Bits<WORDS>,
    pub promotes_as_pawn: bool,
    pub turns_into: Option<Kind>,
    pub captures_en_passant: bool,
    pub resets_clock: bool,
    /// The cells from which it has a longer first move.
    pub starts_in: Bits<WORDS>,
}

impl<const WORDS: usize> Tables<WORDS> {
    /// `pieces` is how many stand on the board at the start.
    pub(crate) fn new(rules: Rules, board: Board, pieces: usize) -> Self {
        let facing = Betza::parse("cR").expect("a rook's captures read");
        let paths = Paths::new(&rules, &board, &facing.ways);
        let zones = |regions: [Region; 2]| regions.map(|it| board.cells_in(it).collect());
        let kinds_where = |test: fn(&Piece) -> bool| {
            (0..rules.pieces.len()).filter(|&kind| test(&rules.pieces[kind])).collect::<Vec<_>>()
        };
        let flag_zone: [Bits<WORDS>; 2] = zones(rules.goals.flag.region);
        let extinction = &rules.goals.extinction;
        let mut tables = Self {
            cells: (0..board.size()).collect(),
            king: kinds_where(Piece::is_king).pop(),
            vital: kinds_where(|piece| piece.is_vital),
            promotion_zone: zones(rules.promotion.region),
            flag_zone,
            en_passant_zone: zones(rules.en_passant_region),
            promotions: [
                kinds_where(|piece| piece.is_promotion_choice[0]),
                kinds_where(|piece| piece.is_promotion_choice[1]),
            ],
            roles: [Role::default(); MEN],
            has_goal: (extinction.verdict.is_some() && !extinction.pseudo_royal)
                || (flag_zone[0] | flag_zone[1]).any()
                || rules.goals.counts_checks,
            appraisal: Appraisal::default(),
            sources: vec![Bits::EMPTY; 2 * board.size() * rules.pieces.len()],
            rules,
            board,
            paths,
        };
        for man in tables.men() {
            tables.roles[man.index()] = tables.role_of(man);
            tables.add_sources(man);
        }
        tables.appraisal = Appraisal::new(&tables, pieces);
        for choices in &mut tables.promotions {
            choices.sort_by_key(|&kind| -tables.appraisal.value(kind));
        }
        tables
    }

    fn role_of(&self, man: Man) -> Role<WORDS> {
        let piece = self.piece(man.kind());
        let side = man.side().index();
        let turns_into = piece.promoted_letter.and_then(|letter| self.rules.lettered(letter));
        let promotes = piece.promotes_as_pawn[side] || turns_into.is_some();
        let can_move_on = |&cell: &Cell| self.paths.utmost_reach(man, cell).moves.any();
        let starts = self.rules.double_step_region[side].union(self.rules.triple_step_region[side]);
        let has_first_move = piece.ways().iter().any(|way| way.is_first_move());
        let may_stay = match self.rules.immobility_illegal {
            true => self.cells.cells().filter(can_move_on).collect(),
            false => self.cells,
        };
        let promotes_in = self.promotion_zone[side] & Bits::all_if(promotes);
        let is_near = |&cell: &Cell| {
            let reach = self.paths.utmost_reach(man, cell);
            promotes_in.has(cell) || (reach.moves | reach.attacks).meets(promotes_in | !may_stay)
        };
        Role {
            may_stay,
            promotes_in,
            near_promotion: self.cells.cells().filter(is_near).collect(),
            promotes_as_pawn: piece.promotes_as_pawn[side],
            turns_into,
            captures_en_passant: piece.captures_en_passant[side],
            resets_clock: piece.resets_clock[side],
            starts_in: self.board.cells_in(starts).filter(|_| has_first_move).collect(),
        }
    }

    fn add_sources(&mut self, man: Man) {
        for from in self.cells.cells() {
            for to in self.paths.utmost_reach(man, from).attacks.cells() {
                let first = self.first_source(man.side(), to);
                self.sources[first + man.kind()] |= Bits::single(from);
            }
        }
    }

    #[inline(always)]
    fn first_source(&self, side: Side, cell: Cell) -> usize {
        (cell * 2 + side.index()) * self.kinds()
    }

    /// For each kind, the cells from which a piece of `side` might attack `cell`.
    #[inline(always)]
    pub(crate) fn sources(&self, side: Side, cell: Cell) -> &[Bits<WORDS>] {
        &self.sources[self.first_source(side, cell)..][..self.kinds()]
    }

    #[inline(always)]
    pub(crate) fn kinds(&self) -> usize {
        self.rules.pieces.len()
    }

    pub(crate) fn men(&self) -> impl Iterator<Item = Man> + use<WORDS> {
        Man::all(self.kinds())
    }

    #[inline(always)]
    pub(crate) fn piece(&self, kind: Kind) -> &Piece {
        &self.rules.pieces[kind]
    }

    #[inline(always)]
    pub(crate) fn role(&self, man: Man) -> &Role<WORDS> {
        &self.roles[man.index()]
    }

    /// The kinds that a man can become.
    pub(crate) fn promotions_of(&self, man: Man) -> impl Iterator<Item = Kind> {
        let role = self.role(man);
        let choices = self.promotions[man.side().index()].iter().copied();
        choices.filter(|_| role.promotes_as_pawn).chain(role.turns_into)
    }

    /// Whether a man counts in its side's flag zone.
    #[inline(always)]
    pub(crate) fn bears_flag(&self, man: Man) -> bool {
        let side = man.side().index();
        self.rules.goals.flag.any_piece[side] || self.piece(man.kind()).takes_flag[side]
    }

    /// A man that is on no board, and attacks as one king faces another.
    pub(crate) fn flying_general(&self) -> Man {
        Man::new(Side::White, self.kinds())
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.paths.bytes() + size_of_val(&*self.sources)
    }
}

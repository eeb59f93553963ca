//! A variant's kinds of piece, sorted at compile time into ways of moving.
//!
//! A position keeps one bit set for each way of moving, so a compound piece costs no look-up of its
//! own: the marshall is simply in both the rooks' set and the knights'.

use std::marker::PhantomData;

use oddboard_game::Side;
use oddboard_pieces::{self as pieces, Leaps, Piece, Rides};

use crate::Rules;

/// An index among a variant's pieces: pawn, king, then its officers.
pub(crate) type Kind = u8;
pub(crate) const PAWN: Kind = 0;
pub(crate) const KING: Kind = 1;
const FIRST_OFFICER: usize = 2;
const NO_KIND: Kind = 15;

pub(crate) const PAWNS: usize = 0;
pub(crate) const ORTHOGONAL: usize = 1;
pub(crate) const DIAGONAL: usize = 2;
pub(crate) const FIRST_LEAPERS: usize = 3;
pub(crate) const MOST_LEAPERS: usize = 4;
/// A set that is written and never read, which spares a branch for pieces in fewer sets.
const SPARE: u8 = 7;
pub(crate) const SETS: usize = 8;

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Man(u8);

impl Man {
    pub(crate) const NONE: Self = Self(NO_KIND << 1);
    pub(crate) const COUNT: usize = 32;

    #[inline(always)]
    pub(crate) const fn new(side: Side, kind: Kind) -> Self {
        Self(kind << 1 | side as u8)
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> Kind {
        self.0 >> 1 & 15
    }

    #[inline(always)]
    pub(crate) const fn side(self) -> Side {
        if self.0 & 1 == 0 { Side::White } else { Side::Black }
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

/// The compile-time facts about the pieces of `R`.
pub(crate) struct Kinds<R>(PhantomData<R>);

impl<R: Rules> Kinds<R> {
    pub(crate) const COUNT: usize = FIRST_OFFICER + R::OFFICERS.len();
    pub(crate) const PLAN: &Plan = &Plan::new(R::OFFICERS, R::PROMOTIONS);

    pub(crate) fn piece(kind: Kind) -> Piece {
        match kind {
            PAWN => pieces::PAWN,
            KING => pieces::KING,
            _ => R::OFFICERS[kind as usize - FIRST_OFFICER],
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Piece> {
        (0..Self::COUNT as Kind).map(Self::piece)
    }

    pub(crate) fn lettered(letter: char) -> Option<Kind> {
        Self::all().position(|piece| piece.letter == letter).map(|kind| kind as Kind)
    }

    #[inline(always)]
    pub(crate) fn value(kind: Kind) -> i32 {
        Self::PLAN.values[kind as usize % 16]
    }

    #[inline(always)]
    pub(crate) fn promotions() -> &'static [Kind] {
        &Self::PLAN.promotions[..R::PROMOTIONS.len()]
    }
}

pub(crate) struct Plan {
    /// The distinct sets of leaps.
    pub leaps: [Leaps; MOST_LEAPERS],
    pub leaper_count: usize,
    /// The sets that each kind is in.
    pub sets: [[u8; 3]; 16],
    /// The most sets that any kind is in.
    pub most_sets: usize,
    values: [i32; 16],
    promotions: [Kind; 16],
}

impl Plan {
    const fn new(officers: &[Piece], promotions: &[Piece]) -> Self {
        assert!(FIRST_OFFICER + officers.len() <= NO_KIND as usize, "too many kinds of piece");
        assert!(!promotions.is_empty(), "a pawn needs a piece to promote to");
        let mut plan = Self {
            leaps: [Leaps::empty(); MOST_LEAPERS],
            leaper_count: 0,
            sets: [[SPARE; 3]; 16],
            most_sets: 1,
            values: [0; 16],
            promotions: [NO_KIND; 16],
        };
        plan.sets[PAWN as usize][0] = PAWNS as u8;
        plan.values[PAWN as usize] = pieces::PAWN.value;
        let mut index = 0;
        while index < officers.len() {
            plan.add_officer(FIRST_OFFICER + index, officers[index]);
            index += 1;
        }
        index = 0;
        while index < promotions.len() {
            plan.promotions[index] = officer_kind(officers, promotions[index].letter);
            index += 1;
        }
        plan
    }

    const fn add_officer(&mut self, kind: usize, piece: Piece) {
        let straight = piece.rides.contains(Rides::ORTHOGONAL);
        let diagonal = piece.rides.contains(Rides::DIAGONAL);
        assert!(
            !(straight && piece.leaps.intersects(Leaps::WAZIR.union(Leaps::DABBABA))
                || diagonal && piece.leaps.intersects(Leaps::FERZ.union(Leaps::ALFIL))),
            "a piece may not leap along a line that it rides"
        );
        assert!(piece.value > pieces::PAWN.value, "an officer is worth more than a pawn");
        self.values[kind] = piece.value;
        if straight {
            self.join(kind, ORTHOGONAL);
        }
        if diagonal {
            self.join(kind, DIAGONAL);
        }
        if !piece.leaps.is_empty() {
            let group = self.leaper_group(piece.leaps);
            self.join(kind, FIRST_LEAPERS + group);
        }
    }

    const fn join(&mut self, kind: usize, set: usize) {
        let mut slot = 0;
        while self.sets[kind][slot] != SPARE {
            slot += 1;
        }
        self.sets[kind][slot] = set as u8;
        if slot >= self.most_sets {
            self.most_sets = slot + 1;
        }
    }

    const fn leaper_group(&mut self, leaps: Leaps) -> usize {
        let mut group = 0;
        while group < self.leaper_count && self.leaps[group].bits() != leaps.bits() {
            group += 1;
        }
        assert!(group < MOST_LEAPERS, "too many different sets of leaps");
        if group == self.leaper_count {
            self.leaps[group] = leaps;
            self.leaper_count += 1;
        }
        group
    }
}

const fn officer_kind(officers: &[Piece], letter: char) -> Kind {
    let mut index = 0;
    while index < officers.len() {
        if officers[index].letter == letter {
            return (FIRST_OFFICER + index) as Kind;
        }
        index += 1;
    }
    panic!("a pawn promotes only to one of the officers")
}

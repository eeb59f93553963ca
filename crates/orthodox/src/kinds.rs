//! A variant's kinds of piece, sorted once into ways of moving.
//!
//! A position keeps one bit set for each way of moving, so a compound piece costs no look-up of its
//! own: the marshall is simply in both the rooks' set and the knights'.

use oddboard_game::Side;
use oddboard_pieces::{self as pieces, Leaps, Piece, Rides};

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
/// A set that is never read, and fills up the list of a kind that is in fewer than three.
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

/// The pieces of a variant, and the sets that they are in.
#[derive(Clone, Copy)]
pub(crate) struct Kinds {
    pieces: [Piece; 16],
    pub count: usize,
    /// The distinct sets of leaps.
    pub leaps: [Leaps; MOST_LEAPERS],
    leaper_count: usize,
    /// The sets that each kind is in.
    pub sets: [[u8; 3]; 16],
    values: [i32; 16],
    promotions: [Kind; 16],
    promotion_count: usize,
}

impl Kinds {
    /// The error says why the generator cannot move these pieces.
    pub(crate) const fn new(
        officers: &[Piece],
        promotions: &[Piece],
    ) -> Result<Self, &'static str> {
        if FIRST_OFFICER + officers.len() > NO_KIND as usize || promotions.len() > 16 {
            return Err("too many kinds of piece");
        }
        if promotions.is_empty() {
            return Err("a pawn needs a piece to promote to");
        }
        let mut kinds = Self {
            pieces: [pieces::PAWN; 16],
            count: FIRST_OFFICER,
            leaps: [Leaps::empty(); MOST_LEAPERS],
            leaper_count: 0,
            sets: [[SPARE; 3]; 16],
            values: [0; 16],
            promotions: [NO_KIND; 16],
            promotion_count: 0,
        };
        kinds.pieces[KING as usize] = pieces::KING;
        kinds.sets[PAWN as usize][0] = PAWNS as u8;
        kinds.values[PAWN as usize] = pieces::PAWN.value;
        while kinds.count < FIRST_OFFICER + officers.len() {
            if let Err(fault) = kinds.add_officer(officers[kinds.count - FIRST_OFFICER]) {
                return Err(fault);
            }
        }
        while kinds.promotion_count < promotions.len() {
            match kinds.lettered(promotions[kinds.promotion_count].letter) {
                Some(kind) if kind > KING => kinds.promotions[kinds.promotion_count] = kind,
                _ => return Err("a pawn promotes only to one of the officers"),
            }
            kinds.promotion_count += 1;
        }
        Ok(kinds)
    }

    const fn add_officer(&mut self, piece: Piece) -> Result<(), &'static str> {
        let straight = piece.rides.contains(Rides::ORTHOGONAL);
        let diagonal = piece.rides.contains(Rides::DIAGONAL);
        if straight && piece.leaps.intersects(Leaps::WAZIR.union(Leaps::DABBABA))
            || diagonal && piece.leaps.intersects(Leaps::FERZ.union(Leaps::ALFIL))
        {
            return Err("a piece may not leap along a line that it rides");
        }
        if piece.value <= pieces::PAWN.value {
            return Err("an officer is worth more than a pawn");
        }
        let kind = self.count;
        self.count += 1;
        self.pieces[kind] = piece;
        self.values[kind] = piece.value;
        if straight {
            self.join(kind, ORTHOGONAL);
        }
        if diagonal {
            self.join(kind, DIAGONAL);
        }
        if !piece.leaps.is_empty() {
            match self.leaper_group(piece.leaps) {
                Some(group) => self.join(kind, FIRST_LEAPERS + group),
                None => return Err("too many different sets of leaps"),
            }
        }
        Ok(())
    }

    const fn join(&mut self, kind: usize, set: usize) {
        let mut slot = 0;
        while self.sets[kind][slot] != SPARE {
            slot += 1;
        }
        self.sets[kind][slot] = set as u8;
    }

    const fn leaper_group(&mut self, leaps: Leaps) -> Option<usize> {
        let mut group = 0;
        while group < self.leaper_count && self.leaps[group].bits() != leaps.bits() {
            group += 1;
        }
        if group == MOST_LEAPERS {
            return None;
        }
        if group == self.leaper_count {
            self.leaps[group] = leaps;
            self.leaper_count += 1;
        }
        Some(group)
    }

    #[inline(always)]
    pub(crate) const fn lettered(&self, letter: char) -> Option<Kind> {
        let mut kind = 0;
        while kind < self.count {
            if self.pieces[kind].letter == letter {
                return Some(kind as Kind);
            }
            kind += 1;
        }
        None
    }

    #[inline(always)]
    pub(crate) fn piece(&self, kind: Kind) -> Piece {
        self.pieces[usize::from(kind) % 16]
    }

    pub(crate) fn all(&self) -> &[Piece] {
        &self.pieces[..self.count]
    }

    pub(crate) fn officers(&self) -> &[Piece] {
        &self.all()[FIRST_OFFICER..]
    }

    /// The sets that `kind` is in, and the spare one as often as it takes to make three.
    #[inline(always)]
    pub(crate) fn sets_of(&self, kind: Kind) -> [usize; 3] {
        let [first, second, third] = self.sets[usize::from(kind) % 16];
        [usize::from(first) % SETS, usize::from(second) % SETS, usize::from(third) % SETS]
    }

    /// The indices of the distinct sets of leaps.
    #[inline(always)]
    pub(crate) fn leaper_groups(&self) -> std::ops::Range<usize> {
        0..self.leaper_count.min(MOST_LEAPERS)
    }

    /// The indices of the sets that some kind may be in.
    #[inline(always)]
    pub(crate) fn used_sets(&self) -> std::ops::Range<usize> {
        0..FIRST_LEAPERS + self.leaper_groups().end
    }

    #[inline(always)]
    pub(crate) fn value(&self, kind: Kind) -> i32 {
        self.values[usize::from(kind) % 16]
    }

    #[inline(always)]
    pub(crate) fn promotions(&self) -> &[Kind] {
        &self.promotions[..self.promotion_count]
    }
}

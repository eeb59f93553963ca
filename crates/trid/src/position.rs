//! The position, and what stands where.

use oddboard_game::{Side, scramble};
use oddboard_pieces::Bits;

use crate::boards::{Boards, home_pins};
use crate::{Above, Kind, RuleSet, Square, Squares};

const START: &str = "Rz0QL1,Qa0QL1,Kd0KL1,Re0KL1,Pz1QL1+,Pa1QL1+,Pd1KL1+,Pe1KL1+,\
    Na1W,Bb1W,Bc1W,Nd1W,Pa2W+,Pb2W+,Pc2W+,Pd2W+,\
    rz9QL6,qa9QL6,kd9KL6,re9KL6,pz8QL6+,pa8QL6+,pd8KL6+,pe8KL6+,\
    na8B,bb8B,bc8B,nd8B,pa7B+,pb7B+,pc7B+,pd7B+ QL1w,KL1w,QL6b,KL6b w KQkq - 0 1";

/// A position of Tri-Dimensional Chess. It prints as its text, and parses from it.
///
/// ```
/// use oddboard_trid::squares::{A1W, B3N};
/// use oddboard_trid::{Inspect, RuleSet, Side, TriD};
///
/// let start = TriD::start(RuleSet::Meder);
/// assert!(start.attackers(B3N, Side::White).contains(&A1W));
/// assert_eq!(start.to_string().parse(), Ok(start));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriD {
    armies: [Squares; 2],
    /// Pawns, knights, diagonal sliders and orthogonal sliders. A king is in none of them.
    movements: [Squares; 4],
    /// The squares that exist.
    pub(crate) floor: Squares,
    /// The pawns that may still step twice.
    unmoved: Squares,
    /// The hashes of the pawns, and of the other pieces.
    keys: [u64; 2],
    pub(crate) boards: Boards,
    kings: [Square; 2],
    pub(crate) side: Side,
    pub(crate) rules: RuleSet,
    /// A bit for each of [`CASTLINGS`](crate::castling::CASTLINGS).
    pub(crate) castling: u8,
    /// The pawn that has just stepped twice, if it can be taken.
    pub(crate) en_passant: Option<Square>,
    pub(crate) clock: u32,
    pub(crate) move_number: u32,
}

/// By square, a Zobrist key for each side's kinds, and last for a pawn's right to step twice.
static KEYS: [[u64; 13]; 256] = {
    let mut keys = [[0; 13]; 256];
    let mut index = 0;
    while index < 13 * 256 {
        keys[index / 13][index % 13] = scramble(index as u64);
        index += 1;
    }
    keys
};

/// By kind and by movement: all bits if the kind moves so, and else none.
static MEMBERSHIP: [[u64; 4]; 6] = {
    let mut masks = [[0; 4]; 6];
    let mut index = 0;
    while index < 6 * 4 {
        let is_member = Kind::ALL[index / 4].movements() >> (index % 4) & 1 == 1;
        masks[index / 4][index % 4] = if is_member { u64::MAX } else { 0 };
        index += 1;
    }
    masks
};

impl TriD {
    /// The usual first position.
    pub fn start(rules: RuleSet) -> Self {
        Self::read(rules, START).expect("the start is a valid position")
    }

    /// The main boards with nothing on them: no position yet.
    pub(crate) fn empty(rules: RuleSet) -> Self {
        Self {
            armies: [Squares::EMPTY; 2],
            movements: [Squares::EMPTY; 4],
            floor: Squares::MAIN_BOARDS,
            unmoved: Squares::EMPTY,
            keys: [0; 2],
            boards: Boards::default(),
            kings: [Square::from_index(0); 2],
            side: Side::White,
            rules,
            castling: 0,
            en_passant: None,
            clock: 0,
            move_number: 1,
        }
    }

    /// Whose rules are played.
    #[inline(always)]
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The 64 squares that exist, as the attack boards stand.
    #[inline(always)]
    pub fn floor(&self) -> Squares {
        self.floor
    }

    /// The squares of all pieces.
    #[inline(always)]
    pub fn occupied(&self) -> Squares {
        self.armies[0] | self.armies[1]
    }

    /// The squares of `side`'s pieces.
    #[inline(always)]
    pub fn army(&self, side: Side) -> Squares {
        self.armies[side.index()]
    }

    /// The squares of `side`'s pieces of one kind.
    #[inline(always)]
    pub fn pieces(&self, side: Side, kind: Kind) -> Squares {
        self.army(side)
            & match kind {
                Kind::Pawn => self.pawns(),
                Kind::Knight => self.knights(),
                Kind::Bishop => self.diagonal() & !self.orthogonal(),
                Kind::Rook => self.orthogonal() & !self.diagonal(),
                Kind::Queen => self.diagonal() & self.orthogonal(),
                Kind::King => !(self.pawns() | self.officers()),
            }
    }

    /// The square of `side`'s king.
    #[inline(always)]
    pub fn king(&self, side: Side) -> Square {
        self.kings[side.index()]
    }

    /// The piece on `square`.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<(Side, Kind)> {
        let white = self.armies[0].has(square);
        let black = self.armies[1].has(square);
        if white | black {
            Some((Side::BOTH[usize::from(black)], self.kind_at(square)))
        } else {
            None
        }
    }

    /// The cells in which a pawn of `side` promotes, as the attack boards stand.
    #[inline(always)]
    #[doc(hidden)]
    pub fn promotion_cells(&self, side: Side) -> u64 {
        let (last, next_to_last) = match side {
            Side::White => (Above::rank(9), Above::rank(8)),
            Side::Black => (Above::rank(0), Above::rank(1)),
        };
        if !self.rules.facts().overhang_delays_promotion {
            return last | next_to_last;
        }
        let [left, right] = home_pins(!side);
        let uncovered = |pin, file| if self.boards.has(pin) { 0 } else { Above::file(file) };
        let files = uncovered(left, 1) | Above::file(2) | Above::file(3) | uncovered(right, 4);
        last | (next_to_last & files)
    }

    /// The kind of the piece on an occupied square.
    #[inline(always)]
    pub(crate) fn kind_at(&self, square: Square) -> Kind {
        let is = |set: usize| usize::from(self.movements[set].has(square)) << set;
        Kind::with_movements(is(0) | is(1) | is(2) | is(3))
    }

    #[inline(always)]
    pub(crate) fn pawns(&self) -> Squares {
        self.movements[0]
    }

    #[inline(always)]
    pub(crate) fn knights(&self) -> Squares {
        self.movements[1]
    }

    /// Bishops and queens.
    #[inline(always)]
    pub(crate) fn diagonal(&self) -> Squares {
        self.movements[2]
    }

    /// Rooks and queens.
    #[inline(always)]
    pub(crate) fn orthogonal(&self) -> Squares {
        self.movements[3]
    }

    /// All but kings and pawns.
    #[inline(always)]
    pub(crate) fn officers(&self) -> Squares {
        self.knights() | self.diagonal() | self.orthogonal()
    }

    #[inline(always)]
    pub(crate) fn unmoved(&self) -> Squares {
        self.unmoved
    }

    #[inline(always)]
    pub(crate) fn pawn_key(&self) -> u64 {
        self.keys[0]
    }

    #[inline(always)]
    pub(crate) fn piece_key(&self) -> u64 {
        self.keys[0] ^ self.keys[1]
    }

    /// Puts a piece on an empty square.
    #[inline(always)]
    pub(crate) fn put(&mut self, side: Side, kind: Kind, square: Square) {
        self.toggle(side, kind, square);
        if kind == Kind::King {
            self.kings[side.index()] = square;
        }
    }

    /// Takes `side`'s piece off `square`.
    #[inline(always)]
    pub(crate) fn lift(&mut self, side: Side, square: Square) -> Kind {
        let kind = self.kind_at(square);
        self.toggle(side, kind, square);
        if self.unmoved.has(square) {
            self.toggle_unmoved(square);
        }
        kind
    }

    #[inline(always)]
    pub(crate) fn toggle_unmoved(&mut self, square: Square) {
        self.unmoved.toggle(square);
        self.keys[0] ^= KEYS[usize::from(square.bits())][12];
    }

    #[inline(always)]
    fn toggle(&mut self, side: Side, kind: Kind, square: Square) {
        self.armies[side.index()].toggle(square);
        let cell = u64::single(square.cell());
        for (squares, membership) in self.movements.iter_mut().zip(MEMBERSHIP[kind.index()]) {
            squares.0[square.layer()] ^= cell & membership;
        }
        self.keys[usize::from(kind != Kind::Pawn)] ^=
            KEYS[usize::from(square.bits())][6 * side.index() + kind.index()];
    }
}

//! The position of any declared game.

use std::fmt;
use std::hash::{Hash, Hasher};

use oddboard_game::{Game, Notation, Side, scramble};

use crate::bits::{Bits, WORD};
use crate::board::Cell;
use crate::man::Man;
use crate::rules::{KINDS, Kind};
use crate::tables::Tables;

/// A position of a declared game, on a board of at most 128 squares for each of its `WORDS`.
///
/// It is a [`Game`] with a [`Notation`], and a [`Duel`](oddboard_game::Duel) for the search. Two
/// positions are equal when they are of the same game and their texts are.
///
/// ```
/// use oddboard_declared::{Notation, Start, VariantsFile};
///
/// let file = VariantsFile::parse("[riders:chess]\ncustomPiece1 = n:NN")?;
/// let Start::Narrow(mut position) = file.game(None)? else { unreachable!() };
/// position.play_text("Nxe7")?;
/// assert_eq!(position.attackers("e7".parse()?, position.side()).len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Position<const WORDS: usize> {
    pub(crate) tables: &'static Tables<WORDS>,
    /// Each cell's man as a FEN shows it: one that has turned over keeps its first kind here.
    faces: [[Man; WORD]; WORDS],
    pub(crate) sides: [Bits<WORDS>; 2],
    pub(crate) kinds: [Bits<WORDS>; KINDS],
    /// The kings and rooks that may still castle.
    pub(crate) castlers: Bits<WORDS>,
    /// The cells on which an en passant capture is legal, and the cell of the piece that it takes.
    pub(crate) passed: Bits<WORDS>,
    pub(crate) en_passant_victim: u8,
    /// The Zobrist key of the pieces and the castling rights.
    pub(crate) board_key: u64,
    pub(crate) pawn_key: u64,
    pub(crate) halfmoves: u32,
    pub(crate) move_number: u32,
    /// How many more checks each side has to give, in a game that counts them.
    pub(crate) checks_left: [u8; 2],
    pub(crate) side: Side,
    pub(crate) checked: bool,
    /// Whether the side to move has a capture that it may not decline.
    pub(crate) must_capture: bool,
}

/// What a Zobrist key is for, beside the men.
const CASTLER: usize = 128;
const PASSED: usize = 129;
const STATE: usize = 130;

#[inline(always)]
fn zobrist(feature: usize, number: usize) -> u64 {
    scramble((number << 8 | feature) as u64)
}

impl<const WORDS: usize> Position<WORDS> {
    pub(crate) fn empty(tables: &'static Tables<WORDS>, side: Side) -> Self {
        Self {
            tables,
            faces: [[Man::NONE; WORD]; WORDS],
            sides: [Bits::EMPTY; 2],
            kinds: [Bits::EMPTY; KINDS],
            castlers: Bits::EMPTY,
            passed: Bits::EMPTY,
            en_passant_victim: 0,
            board_key: 0,
            pawn_key: 0,
            halfmoves: 0,
            move_number: 1,
            checks_left: [0; 2],
            side,
            checked: false,
            must_capture: false,
        }
    }

    /// The side to move.
    #[inline(always)]
    pub fn side(&self) -> Side {
        self.side
    }

    #[inline(always)]
    pub(crate) fn face_on(&self, cell: Cell) -> Man {
        self.faces[cell / WORD % WORDS][cell % WORD]
    }

    /// The man on `cell`, of the kind that it moves as.
    #[inline(always)]
    pub(crate) fn man(&self, cell: Cell) -> Man {
        self.unmasked(self.face_on(cell))
    }

    #[inline(always)]
    fn unmasked(&self, face: Man) -> Man {
        if !face.is_promoted() {
            return face;
        }
        self.tables.role(face).turns_into.map_or(face, |kind| Man::new(face.side(), kind))
    }

    #[inline(always)]
    pub(crate) fn of(&self, side: Side) -> Bits<WORDS> {
        self.sides[side.index()]
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, side: Side, kind: Kind) -> Bits<WORDS> {
        self.of(side) & self.kinds[kind]
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bits<WORDS> {
        self.sides[0] | self.sides[1]
    }

    /// The cell of a side's king, if it has one.
    #[inline(always)]
    pub(crate) fn king(&self, side: Side) -> Bits<WORDS> {
        self.tables.king.map_or(Bits::EMPTY, |kind| self.pieces(side, kind))
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, cell: Cell, face: Man) {
        self.faces[cell / WORD % WORDS][cell % WORD] = face;
        self.toggle(cell, face);
    }

    #[inline(always)]
    pub(crate) fn lift(&mut self, cell: Cell) -> Man {
        let face = std::mem::replace(&mut self.faces[cell / WORD % WORDS][cell % WORD], Man::NONE);
        self.toggle(cell, face);
        face
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell, face: Man) {
        let man = self.unmasked(face);
        let key = zobrist(man.index(), cell);
        self.sides[man.side().index()] ^= Bits::single(cell);
        self.kinds[man.kind()] ^= Bits::single(cell);
        self.board_key ^= key;
        self.pawn_key ^= if self.tables.appraisal.is_pawn(man) { key } else { 0 };
    }

    pub(crate) fn toggle_castlers(&mut self, cells: Bits<WORDS>) {
        self.castlers ^= cells;
        for cell in cells.cells() {
            self.board_key ^= zobrist(CASTLER, cell);
        }
    }

    #[inline(always)]
    pub(crate) fn full_key(&self) -> u64 {
        let victim = usize::from(self.en_passant_victim);
        let passed = self.passed.cells().map(|cell| zobrist(PASSED, cell << 8 | victim));
        passed.fold(self.board_key ^ self.state_key(self.side), |key, more| key ^ more)
    }

    #[inline(always)]
    fn state_key(&self, side: Side) -> u64 {
        zobrist(STATE, usize::from(u16::from_le_bytes(self.checks_left)) << 1 | side.index())
    }

    /// The key after a move that changes nothing but its two cells.
    #[inline(always)]
    pub(crate) fn key_after_step(&self, from: Cell, to: Cell) -> u64 {
        let man = self.man(from).index();
        let taken = if self.occupied().has(to) { zobrist(self.man(to).index(), to) } else { 0 };
        self.board_key ^ zobrist(man, from) ^ zobrist(man, to) ^ taken ^ self.state_key(!self.side)
    }
}

impl<const WORDS: usize> PartialEq for Position<WORDS> {
    fn eq(&self, other: &Self) -> bool {
        let state = |it: &Self| (it.key(), it.castlers, it.passed, it.halfmoves, it.move_number);
        std::ptr::eq(self.tables, other.tables)
            && state(self) == state(other)
            && self.faces == other.faces
    }
}

impl<const WORDS: usize> Eq for Position<WORDS> {}

impl<const WORDS: usize> Hash for Position<WORDS> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl<const WORDS: usize> fmt::Display for Position<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position_text())
    }
}

impl<const WORDS: usize> fmt::Debug for Position<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.position_text()).finish()
    }
}

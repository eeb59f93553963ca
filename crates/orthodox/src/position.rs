//! The state of a game.

use std::fmt;
use std::hash::{Hash, Hasher};

use oddboard_game::{Dialect, Game, Move, Notation, Side};
use oddboard_geometry::Cell;
use oddboard_pieces::{Bits, Piece};

use crate::board::Board;
use crate::kinds::{KING, Kind, Man, PAWN, PAWNS};
use crate::mailbox::{Ledger, Mailbox};
use crate::moves::MoveBits;
use crate::spec::Spec;
use crate::{RuleSource, Rules, Tables};

/// A valid position of the variant `R`. It prints as a FEN, and parses from one.
///
/// Playing it takes the traits of `oddboard_game`: [`Game`] for moves, [`Notation`] for text, and
/// [`Inspect`](crate::Inspect) for questions about its pieces.
///
/// ```
/// use oddboard_chess::squares::{B5, C6};
/// use oddboard_chess::{Chess, Inspect, Notation};
///
/// let mut position: Chess = "4k3/8/2n5/8/8/8/4B3/4K3 w".parse()?;
/// position.play_text("Bb5")?;
/// assert_eq!(position.pinned(), [C6]);
/// assert_eq!(position.piece_on(B5).unwrap().1.name, "bishop");
/// assert_eq!(position.to_string(), "4k3/8/2n5/1B6/8/8/8/4K3 b - - 1 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Position<R: RuleSource> {
    pub(crate) board: Board<R>,
    pub(crate) mailbox: Mailbox<R::CellSet>,
    pub(crate) halfmoves: u32,
    pub(crate) move_number: u32,
}

impl<R: Rules> Position<R> {
    /// The first position.
    ///
    /// # Panics
    /// If [`Rules::START`] is no valid position.
    pub fn start() -> Self {
        R::START.parse().unwrap_or_else(|error| panic!("the start of {}: {error}", R::TITLE))
    }
}

impl<R: RuleSource> Position<R> {
    /// The piece on `cell`, and whose it is.
    pub fn piece_at(&self, cell: Cell) -> Option<(Side, Piece)> {
        let man = *self.mailbox.men.as_ref().get(cell).filter(|&&man| man != Man::NONE)?;
        Some((man.side(), self.piece(man.kind())))
    }

    /// The cells of all pieces.
    #[inline(always)]
    pub fn occupied(&self) -> R::CellSet {
        self.board.occupied()
    }

    /// The cells of one side's pieces of one kind.
    #[inline(always)]
    pub fn cells_of(&self, side: Side, piece: Piece) -> R::CellSet {
        let board = &self.board;
        let kinds = &self.spec().kinds;
        match kinds.lettered(piece.letter) {
            None => Bits::EMPTY,
            Some(KING) => Bits::single(board.king(side)),
            Some(PAWN) => board.sets[PAWNS] & board.of(side),
            Some(kind) => {
                let alike = board.sets[kinds.sets[kind as usize][0] as usize] & board.of(side);
                Bits::of(alike.cells().filter(|&cell| self.man(cell).kind() == kind))
            }
        }
    }

    /// The cells that the piece on `cell` attacks or defends.
    #[inline(always)]
    pub fn attacks_from(&self, cell: Cell) -> R::CellSet {
        self.attacks_through(cell, self.occupied())
    }

    /// The same, were only `occupied` in its way.
    #[inline(always)]
    pub(crate) fn attacks_through(&self, cell: Cell, occupied: R::CellSet) -> R::CellSet {
        let man = self.man(cell);
        match man.kind() {
            PAWN => self.tables().at(cell).pawn[man.side().index()],
            KING => self.tables().at(cell).king,
            _ => self.board.officer_attacks(cell, occupied),
        }
    }

    /// The name of `cell`.
    ///
    /// # Panics
    /// If the board has no such cell.
    pub fn cell_name(&self, cell: Cell) -> &'static str {
        self.tables().name(cell, Dialect::Standard)
    }

    /// The cells that a move leaves and reaches; the king's, when it castles.
    #[inline(always)]
    pub fn move_ends(&self, mv: Move) -> (Cell, Cell) {
        (mv.origin(), mv.target())
    }

    /// Whether the legal move `mv` castles.
    #[inline(always)]
    pub fn is_castling(&self, mv: Move) -> bool {
        mv.is_castling()
    }

    /// The cells on which the side to move may take en passant, or could but for its king.
    pub(crate) fn passed_cells(&self) -> R::CellSet {
        match self.board.en_passant_pawn {
            Some(pawn) => self.board.passed_cells(!self.board.side, pawn.into()),
            None => Bits::EMPTY,
        }
    }

    /// The first of those that the pawn passed.
    pub(crate) fn en_passant_cell(&self) -> Option<Cell> {
        let mut passed = self.passed_cells().cells();
        if self.board.side == Side::Black { passed.next() } else { passed.last() }
    }

    #[inline(always)]
    pub(crate) fn man(&self, cell: Cell) -> Man {
        self.mailbox.man(cell)
    }

    pub(crate) fn piece(&self, kind: Kind) -> Piece {
        self.spec().kinds.piece(kind)
    }

    #[inline(always)]
    pub(crate) fn tables(&self) -> &'static Tables<R::CellSet> {
        self.board.tables
    }

    #[inline(always)]
    pub(crate) fn spec(&self) -> &'static Spec {
        self.board.spec()
    }
}

impl<R: RuleSource> Clone for Position<R> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// Positions are equal when their FENs are, move counters included.
impl<R: RuleSource> PartialEq for Position<R> {
    fn eq(&self, other: &Self) -> bool {
        let state = |it: &Self| {
            let Board { side, rights, en_passant_pawn, .. } = it.board;
            (side, rights, en_passant_pawn, it.halfmoves, it.move_number)
        };
        std::ptr::eq(self.tables(), other.tables())
            && state(self) == state(other)
            && self.mailbox.men.as_ref() == other.mailbox.men.as_ref()
    }
}

impl<R: RuleSource> Eq for Position<R> {}

impl<R: RuleSource> Hash for Position<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.key(), self.move_number).hash(state);
    }
}

impl<R: Rules> Default for Position<R> {
    fn default() -> Self {
        Self::start()
    }
}

impl<R: RuleSource> fmt::Display for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position_text())
    }
}

impl<R: RuleSource> fmt::Debug for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({self})", self.spec().title)
    }
}

#[cfg(feature = "serde")]
oddboard_game::serde_as_text!(Position<R> where R: Rules);

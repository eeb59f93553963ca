//! A compiled game: plain data, with names turned into numbers.

mod board;
mod goal;
mod program;

pub(crate) use board::{Board, Rectangle, Site};
pub(crate) use goal::{Condition, Ending, Goal, Occupant, Trigger, Whose};
pub(crate) use program::{Add, Block, Effect, Op, Place, Register, Test};

use std::sync::OnceLock;

use crate::run::{Charts, Plans};
use crate::show::Grid;
use crate::source::Sources;

/// A position of the board. The word "position" is kept for the state of a game.
pub(crate) type Cell = u16;

/// No cell: the end of a missing link, or the store that a drop comes from.
pub(crate) const NOWHERE: Cell = crate::limits::POSITIONS as Cell;

/// A set of move types, one bit each. Bit 0 stands for moves without a type.
pub(crate) type MoveTypes = u128;

pub(crate) const ANY_TYPE: MoveTypes = MoveTypes::MAX;

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Piece {
    pub owner: u8,
    pub kind: u16,
    pub attributes: u32,
}

impl Piece {
    pub(crate) const NONE: Self = Self { owner: u8::MAX, kind: 0, attributes: 0 };

    #[inline]
    pub(crate) fn is_none(self) -> bool {
        self.owner == Self::NONE.owner
    }

    pub(crate) fn key(self, cell: Cell) -> u64 {
        let place = u64::from(cell) << 20 | u64::from(self.kind) << 8 | u64::from(self.owner);
        oddboard_game::scramble(u64::from(self.attributes) << 32 | place)
    }
}

/// A name as the file has it, and as our move and position texts can hold it.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub written: String,
    pub label: String,
}

pub(crate) struct Kind {
    pub name: Name,
    pub letter: char,
    /// The letter that its name alone would give it. Moves are read with this one too.
    pub name_letter: char,
    /// Whether it is a king in the sense of draughts: it has that name, or others promote to it.
    pub is_crowned: bool,
    pub help: String,
    pub description: String,
    pub hidden: bool,
    /// The attributes that it declares, and their values when it enters play.
    pub declared: u32,
    pub attributes: u32,
    pub moves: Vec<Block>,
    pub drops: Vec<Block>,
    /// The owners, one bit each, for whom it can be checkmated.
    pub royal_for: u32,
}

impl Kind {
    pub(crate) fn ops(&self) -> impl Iterator<Item = &Op> {
        self.moves.iter().chain(&self.drops).flat_map(|block| &block.ops)
    }
}

/// One entry of the turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    /// Who chooses the move.
    pub seat: u8,
    /// Whose pieces move.
    pub owner: u8,
    pub types: MoveTypes,
}

/// Who plays, and when.
pub(crate) struct Order {
    /// Those who play to win, then those who move at random, then those without a turn.
    pub owners: Vec<Name>,
    pub contestants: usize,
    pub players: usize,
    /// Whether White was moved to the first seat from the second.
    pub swapped: bool,
    pub turns: Vec<Turn>,
    /// Where the turns start again.
    pub repeat: usize,
    /// For each turn, the next turn of each other contestant: those who can give check.
    pub rivals: Vec<Vec<Turn>>,
}

impl Order {
    pub(crate) fn after(&self, turn: usize) -> usize {
        if turn + 1 < self.turns.len() { turn + 1 } else { self.repeat }
    }

    /// The owners that have no turn, but whose pieces others move.
    pub(crate) fn common_owners(&self) -> impl Iterator<Item = u8> {
        let neutral = self.players as u8..self.owners.len() as u8;
        neutral.filter(|&owner| self.turns.iter().any(|turn| turn.owner == owner))
    }

    /// The owner of a piece of `owner` that is flipped.
    pub(crate) fn flipped(&self, owner: u8) -> u8 {
        let cycle = if self.contestants > 1 { self.contestants } else { self.owners.len() };
        if usize::from(owner) + 1 < cycle { owner + 1 } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Passing {
    #[default]
    Never,
    WhenStuck,
    Always,
}

/// Which captures are compulsory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MaximalCaptures {
    #[default]
    None,
    MostPieces,
    /// As in Italian draughts: of the moves that take most pieces, those that take most kings.
    MostPiecesThenKings,
}

#[derive(Default)]
pub(crate) struct Options {
    pub pass_turn: Passing,
    pub pass_partial: bool,
    pub maximal_captures: MaximalCaptures,
    pub recycle_captures: bool,
    pub recycle_promotions: bool,
    pub include_off_pieces: bool,
    pub discard_cascades: bool,
}

/// The first position.
#[derive(Default)]
pub(crate) struct Setup {
    pub placed: Vec<(Cell, Piece)>,
    pub stored: Vec<(Piece, u32)>,
}

pub(crate) struct Rules {
    pub title: String,
    pub description: String,
    pub history: String,
    pub strategy: String,
    pub order: Order,
    pub board: Board,
    pub kinds: Vec<Kind>,
    pub attributes: Vec<Name>,
    /// The names of the move types, from bit 1 up.
    pub move_types: Vec<Name>,
    /// The first of these sets that has a legal move is the only one allowed.
    pub priorities: Vec<MoveTypes>,
    pub options: Options,
    pub conditions: Vec<Condition>,
    pub setup: Setup,
    /// Whether any block asks about the last move.
    pub uses_last_move: bool,
    pub has_royals: bool,
    /// The kinds that have drops, and every drop block by its kind and index.
    pub dropped_kinds: Vec<u16>,
    pub drop_blocks: Vec<(u16, usize)>,
    /// Whether no block picks up another piece than the one that it belongs to.
    pub moves_only_own: bool,
    pub plans: Plans,
    pub charts: Charts,
    /// The board as a rectangle, if it is one. It is worked out when first asked for.
    pub grid: OnceLock<Option<Grid>>,
    pub sources: Sources,
}

impl Rules {
    #[inline]
    pub(crate) fn kind(&self, kind: u16) -> &Kind {
        &self.kinds[usize::from(kind)]
    }

    /// Whether a whole move is legal whatever the other moves are.
    #[inline]
    pub(crate) fn has_independent_moves(&self) -> bool {
        self.priorities.len() == 1
            && self.options.maximal_captures == MaximalCaptures::None
            && self.options.pass_turn == Passing::Never
            && self.order.players == self.order.contestants
    }

    /// A piece as it enters play.
    pub(crate) fn fresh(&self, owner: u8, kind: u16) -> Piece {
        Piece { owner, kind, attributes: self.kind(kind).attributes }
    }

    /// `piece` after `(add kind)`. Attributes that are new to it get their first values.
    pub(crate) fn promoted(&self, piece: Piece, kind: u16) -> Piece {
        let gained = self.kind(kind).attributes & !self.kind(piece.kind).declared;
        Piece { kind, attributes: piece.attributes | gained, ..piece }
    }

    #[inline]
    pub(crate) fn is_royal(&self, piece: Piece) -> bool {
        !piece.is_none() && self.kind(piece.kind).royal_for >> piece.owner & 1 != 0
    }
}

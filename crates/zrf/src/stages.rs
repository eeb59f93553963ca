//! The legal moves a part at a time, as a search asks for them.

use oddboard_game::{Move, MoveList};

use crate::rules::Cell;
use crate::run::{Checks, Code, Scope};
use crate::{Man, Position};

/// A move that only takes a piece from one cell to another, and captures what is there.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Plain {
    /// The cell that the piece leaves.
    pub from: usize,
    /// The cell that it reaches.
    pub to: usize,
    /// Its kind.
    pub kind: usize,
    /// What it captures.
    pub victim: Option<Man>,
}

#[doc(hidden)]
impl Position {
    /// Whether the player to move is in check, and what that rests on.
    pub fn checks(&self) -> Checks {
        self.ask(|view| view.checks())
    }

    /// Whether a move is legal whatever the other moves are: no priority, compulsory capture or pass
    /// has a say. The next three methods need that, and this position's [`checks`](Self::checks).
    #[inline]
    pub fn has_independent_moves(&self) -> bool {
        self.state.partial.is_none() && self.rules.has_independent_moves()
    }

    /// Fills the empty list `moves` with the legal ones that are `wanted`.
    #[inline]
    pub fn select_moves(
        &self,
        checks: &Checks,
        wanted: impl Fn(Move) -> bool,
        moves: &mut MoveList,
    ) {
        self.ask(|view| view.independent_moves(Scope::All, checks, wanted, moves));
    }

    /// The same, but sooner, where only moves that change the material are wanted.
    #[inline]
    pub fn select_noisy_moves(
        &self,
        checks: &Checks,
        wanted: impl Fn(Move) -> bool,
        moves: &mut MoveList,
    ) {
        self.ask(|view| view.independent_moves(Scope::Noisy, checks, wanted, moves));
    }

    /// Whether `mv`, which may be any bit pattern, is legal.
    pub fn allows(&self, checks: &Checks, mv: Move) -> bool {
        let owner = self.state.acting(&self.rules).owner;
        let is_own =
            |cell: Cell| usize::from(cell) < self.cells() && self.state.at(cell).owner == owner;
        let is_among = |scope| {
            let mut moves = MoveList::new();
            self.ask(|view| view.independent_moves(scope, checks, |it| it == mv, &mut moves));
            !moves.is_empty()
        };
        let Code::Plain { from, .. } = Code::of(mv) else { return is_among(Scope::All) };
        (is_own(from) && is_among(Scope::Piece(from)))
            || (!self.rules.moves_only_own && is_among(Scope::All))
    }

    /// The legal move `mv`, if it is plain.
    #[inline(always)]
    pub fn plain(&self, mv: Move) -> Option<Plain> {
        match Code::of(mv) {
            Code::Plain { from, to, change } if !change.promotes() => Some(Plain {
                from: from.into(),
                to: to.into(),
                kind: self.state.at(from).kind.into(),
                victim: self.man_at(to.into()),
            }),
            _ => None,
        }
    }
}

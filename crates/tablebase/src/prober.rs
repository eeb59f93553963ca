//! Asking the tables about a game's own positions.

use std::fmt;
use std::path::Path;

use oddboard_game::{Attacks, Notation, Placed, Side};
use oddboard_search::tablebase::{Exact, Tablebase};

use crate::board::{Board, pieces_of};
use crate::learn::learn;
use crate::position::{MOST_MEN, Position};
use crate::value::Value;
use crate::{Error, Tables};

/// The [`Tables`] of a game with orthodox rules on a flat board of up to 128 squares.
pub struct Prober<G> {
    tables: Tables,
    board: Board<G>,
    /// The pieces of the first position. Only those that stand there still can castle.
    homes: Vec<Placed>,
}

impl<G: Attacks + Notation> Prober<G> {
    /// Opens and checks the tables in `folder` of the game that begins at `start`. Their files
    /// begin with `name`. The folder need not exist yet.
    pub fn open(name: &str, start: &G, folder: &Path) -> Result<Self, Error> {
        let board = Board::new(start);
        let rules = learn(&board).map_err(|cause| Error::Unfit { game: name.to_owned(), cause })?;
        Ok(Self { tables: Tables::open(name, rules, folder)?, board, homes: pieces_of(start) })
    }

    /// The tables, to build more or to verify them.
    pub fn tables_mut(&mut self) -> &mut Tables {
        &mut self.tables
    }

    /// The position of `pieces`, such as those of a [`Tally`](crate::Tally), if it is valid.
    pub fn arrange(&self, pieces: &[Placed], turn: Side) -> Option<G> {
        self.board.arrange(pieces, turn)
    }

    /// The result of `position` for the side to move, whatever the fifty-move rule says.
    pub fn value(&self, position: &G) -> Result<Exact, Error> {
        self.table_value(position)?.exact().ok_or(Error::Uncovered("a king that can be taken"))
    }

    fn table_value(&self, position: &G) -> Result<Value, Error> {
        let pieces = pieces_of(position);
        let plain = Position::new(&pieces, position.side())
            .ok_or(Error::Uncovered("more than four men"))?;
        let has_rights =
            || self.arrange(&pieces, plain.turn).is_none_or(|it| it.key() != position.key());
        let may_castle = |side| {
            pieces.iter().filter(|piece| piece.side == side && self.homes.contains(piece)).count()
                >= 2
        };
        if Side::BOTH.iter().all(|&side| position.pawns(side) != 0) {
            if position.count_moves() > self.tables.rules.children(&plain).len() {
                return self.best_move_value(position);
            }
        } else if Side::BOTH.into_iter().any(may_castle) && has_rights() {
            return Err(Error::Uncovered("a right to castle"));
        }
        self.tables.value(&plain)
    }

    /// A position with a capture en passant is in no table, but those after its moves are.
    fn best_move_value(&self, position: &G) -> Result<Value, Error> {
        position.legal_moves().iter().try_fold(Value::ILLEGAL, |best, &mv| {
            Ok(best.best(self.table_value(&position.after(mv))?.backed_up()))
        })
    }
}

impl<G: Attacks + Notation> Tablebase<G> for Prober<G> {
    #[inline]
    fn probe(&self, position: &G) -> Option<Exact> {
        let men = position.men(Side::White) | position.men(Side::Black);
        if men.count_ones() as usize > MOST_MEN {
            return None;
        }
        self.value(position).ok()
    }
}

impl<G> fmt::Debug for Prober<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Prober").field(&self.tables).finish()
    }
}

//! The ways in which a position ends the game.

use oddboard_game::{Game, Outcome, Reason};
use oddboard_pieces::{Bits, Leaps, Piece, Rides};

use crate::kinds::{KING, Kinds, ORTHOGONAL, PAWNS};
use crate::{DeadMaterial, Position, Rules};

const FIFTY_MOVES: u32 = 100;

impl<R: Rules> Position<R> {
    /// Mate or stalemate.
    pub(crate) fn outcome_without_moves(&self) -> Option<Outcome> {
        (self.count_moves() == 0).then(|| match self.checkers.any() {
            true => Outcome::win((!self.side).player(), Reason::Checkmate),
            false => Outcome::draw(Reason::Stalemate),
        })
    }

    /// A draw by material or by the clock, unless mate outranks it.
    #[inline(always)]
    pub(crate) fn outcome_by_rule(&self) -> Option<Outcome> {
        if !(self.sets[PAWNS] | self.sets[ORTHOGONAL]).any() && self.is_dead() {
            Some(Outcome::draw(Reason::DeadPosition))
        } else if self.halfmoves >= FIFTY_MOVES {
            self.outcome_without_moves().or(Some(Outcome::draw(Reason::FiftyMoves)))
        } else {
            None
        }
    }

    /// Whether no mate can be set up, given that there is no pawn.
    fn is_dead(&self) -> bool {
        let cells =
            R::Bits::of(self.occupied().cells().filter(|&cell| self.man(cell).kind() != KING));
        let mut officers = cells.cells().map(|cell| Kinds::<R>::piece(self.man(cell).kind()));
        match R::DEAD_MATERIAL {
            DeadMaterial::BareKings => !cells.any(),
            DeadMaterial::MinorPieces => {
                let one_colour = [cells, R::Bits::EMPTY].contains(&(cells & self.tables.dark));
                officers.all(|piece| {
                    (one_colour && keeps_colour(piece)) || (cells.count() == 1 && is_knight(piece))
                })
            }
        }
    }
}

fn keeps_colour(piece: Piece) -> bool {
    (Leaps::FERZ | Leaps::ALFIL | Leaps::DABBABA | Leaps::CAMEL).contains(piece.leaps)
        && Rides::DIAGONAL.contains(piece.rides)
}

fn is_knight(piece: Piece) -> bool {
    piece.leaps == Leaps::KNIGHT && piece.rides.is_empty()
}

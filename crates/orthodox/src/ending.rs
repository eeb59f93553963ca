//! The ways in which a position ends the game.

use oddboard_game::{Game, Outcome, Reason, Side};
use oddboard_pieces::{Bits, Leaps, Piece, Rides};

use crate::kinds::{ORTHOGONAL, PAWNS};
use crate::{DeadMaterial, Position, RuleSource};

const FIFTY_MOVES: u32 = 100;

impl<R: RuleSource> Position<R> {
    /// Mate or stalemate.
    pub(crate) fn outcome_without_moves(&self) -> Option<Outcome> {
        if self.count_moves() > 0 {
            None
        } else if self.board.checkers.any() {
            Some(Outcome::win((!self.board.side).player(), Reason::Checkmate))
        } else {
            Some(Outcome::draw(Reason::Stalemate))
        }
    }

    /// A draw by material or by the clock, unless mate outranks it.
    #[inline(always)]
    pub(crate) fn outcome_by_rule(&self) -> Option<Outcome> {
        if !(self.board.sets[PAWNS] | self.board.sets[ORTHOGONAL]).any() && self.is_dead() {
            Some(Outcome::draw(Reason::DeadPosition))
        } else if self.halfmoves >= FIFTY_MOVES {
            self.outcome_without_moves().or(Some(Outcome::draw(Reason::FiftyMoves)))
        } else {
            None
        }
    }

    /// Whether no mate can be set up, given that there is no pawn.
    fn is_dead(&self) -> bool {
        let men = self.men_of(Side::White) | self.men_of(Side::Black);
        match self.spec().dead_material {
            DeadMaterial::BareKings => !men.any(),
            DeadMaterial::MinorPieces => self.share_a_colour(men) || self.is_lone_knight(men),
        }
    }

    /// Whether `side` could give mate with these pieces, were the other side to help.
    pub(crate) fn has_mating_material(&self, side: Side) -> bool {
        let ours = self.men_of(side);
        let theirs = self.men_of(!side);
        if !ours.any() || self.spec().dead_material == DeadMaterial::BareKings {
            return ours.any();
        }
        // A piece that hems its king in must be unable to take the checker, or to step between.
        if self.is_lone_knight(ours) {
            return self.select(theirs, |piece| piece.rides.is_all()) != theirs;
        }
        let mut hemmers = theirs;
        if self.select(ours, |piece| piece.leaps.is_empty()) == ours {
            hemmers &= !self.board.sets[ORTHOGONAL];
        }
        !self.share_a_colour(ours | hemmers)
    }

    /// The cells of all of a side's pieces but its king.
    fn men_of(&self, side: Side) -> R::CellSet {
        self.board.of(side) ^ Bits::single(self.board.king(side))
    }

    fn select(&self, men: R::CellSet, test: impl Fn(Piece) -> bool) -> R::CellSet {
        Bits::of(men.cells().filter(|&cell| test(self.piece(self.man(cell).kind()))))
    }

    /// Whether `men` are all bound to squares of one colour.
    fn share_a_colour(&self, men: R::CellSet) -> bool {
        [men, Bits::EMPTY].contains(&(men & self.tables().dark))
            && !(men & self.board.sets[PAWNS]).any()
            && self.select(men, keeps_colour) == men
    }

    fn is_lone_knight(&self, men: R::CellSet) -> bool {
        men.count() == 1 && self.select(men, is_knight) == men
    }
}

fn keeps_colour(piece: Piece) -> bool {
    (Leaps::FERZ | Leaps::ALFIL | Leaps::DABBABA | Leaps::CAMEL).contains(piece.leaps)
        && Rides::DIAGONAL.contains(piece.rides)
}

fn is_knight(piece: Piece) -> bool {
    piece.leaps == Leaps::KNIGHT && piece.rides.is_empty()
}

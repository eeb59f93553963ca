//! Positions and moves as people see them.

mod fen_read;
mod fen_write;
mod guide;
mod illegal;
mod picture;
mod san;

use std::str::FromStr;

use oddboard_game::{
    Dialect, Frame, Game, Gesture, Guide, Matcher, Move, MoveList, Notation, PositionError, Scene,
};
use oddboard_pieces::Bits;

use crate::moves::MoveBits;
use crate::setup::Stale;
use crate::spec::Spec;
use crate::{Position, RuleSource, Rules, Tables};

impl<R: Rules> FromStr for Position<R> {
    type Err = PositionError;

    /// Reads a FEN in any dialect, an EPD line, or a [`PieceList`](oddboard_game::PieceList).
    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::read(R::tables(), text, Stale::Refuse)
    }
}

impl<R: RuleSource> Position<R> {
    pub(crate) fn read(
        tables: &'static Tables<R::CellSet>,
        text: &str,
        stale: Stale,
    ) -> Result<Self, PositionError> {
        Self::validated(tables, &fen_read::read(tables, text)?, stale)
    }
}

impl<R: RuleSource> Notation for Position<R> {
    /// The text shows its own dialect, so every dialect is read.
    fn read_position(&self, text: &str, _: Dialect) -> Result<Self, PositionError> {
        Self::read(self.tables(), text, Stale::Refuse)
    }

    fn read_edited_position(&self, text: &str, _: Dialect) -> Result<Self, PositionError> {
        Self::read(self.tables(), text, Stale::Drop)
    }

    fn write_position(&self, dialect: Dialect) -> String {
        self.fen(dialect)
    }

    fn write_move(&self, mv: Move, dialect: Dialect) -> String {
        let mut text =
            [mv.origin(), mv.target()].map(|cell| self.tables().name(cell, dialect)).concat();
        text.extend(mv.promotion().map(|kind| self.piece(kind).letter.to_ascii_lowercase()));
        text
    }

    fn short_move(&self, mv: Move) -> String {
        self.san(mv)
    }

    fn spell(&self, mv: Move, matcher: &mut Matcher<'_>) {
        self.offer_spellings(mv, matcher);
    }

    fn add_candidates(&self, typed: &str, dialect: Dialect, moves: &mut MoveList) {
        match self.named_target(typed, dialect) {
            // Only castling can be written as a move onto a piece of one's own.
            Some((cell, _)) if !self.board.of(self.board.side).has(cell) => {
                self.add_moves_to(cell, moves)
            }
            _ => self.add_legal_moves(moves),
        }
    }

    fn why_illegal(&self, typed: &str) -> Option<String> {
        self.explain(typed)
    }

    fn undefended(&self) -> Option<Vec<String>> {
        let is_undefended = |&cell: &_| {
            let defenders = |side| self.board.attackers(cell, side, self.occupied());
            self.piece_at(cell).is_some_and(|(side, _)| !defenders(side).any())
        };
        let cells = self.occupied().cells().filter(is_undefended);
        Some(cells.map(|cell| self.cell_name(cell).to_string()).collect())
    }

    fn scene(&self) -> Scene {
        self.picture()
    }

    fn gesture(&self, mv: Move) -> Gesture {
        let choice = mv.promotion().map(|kind| self.piece(kind).name);
        Gesture::new(self.cell_name(mv.origin()), self.cell_name(mv.target())).with_choice(choice)
    }

    fn guide(&self) -> Guide {
        let start = self.parse_position(self.spec().start).expect("the start is a valid position");
        guide::guide(&start)
    }

    fn move_number(&self) -> Option<u32> {
        Some(self.move_number)
    }

    fn frame(&self) -> Option<Frame> {
        Some(picture::frame(self.spec()))
    }
}

/// `a, b or c`.
fn either(words: impl IntoIterator<Item = impl ToString>) -> String {
    let mut words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}

/// What a pawn may become, in words.
fn promotion_names(spec: &Spec) -> String {
    either(spec.kinds.promotions().iter().map(|&kind| spec.kinds.piece(kind).name))
}

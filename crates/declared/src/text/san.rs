//! The spellings of a move.

use oddboard_game::{Game, Matcher, Move, MoveList, Part};

use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::generate::Wanted;
use crate::man::{Effect, MoveBits};

impl<const WORDS: usize> Position<WORDS> {
    /// Castling is written as the king's move, or as the king taking its rook where that could be
    /// mistaken: in Chess960, and where the king could go there without castling.
    pub(super) fn written_target(&self, mv: Move) -> Cell {
        let king = mv.origin();
        let castles = mv.effect() == Effect::Castling && !self.tables.rules.castling.chess960;
        match castles.then(|| self.castling_targets(king, mv.target())).flatten() {
            Some([to, _]) if to != king && !self.steps_to(king, to) => to,
            _ => mv.target(),
        }
    }

    fn steps_to(&self, from: Cell, to: Cell) -> bool {
        let reach = self.tables.paths.reach(self.man(from), from, self.occupied());
        reach.moves.has(to) && !self.occupied().has(to)
    }

    fn moves_to(&self, from: Bits<WORDS>, to: Cell) -> MoveList {
        let mut moves = MoveList::new();
        self.add_moves(Wanted { from, to: Bits::single(to), ..Wanted::ALL }, &mut moves);
        moves
    }

    /// Whether another legal move has the same two ends.
    pub(super) fn has_twin(&self, mv: Move) -> bool {
        self.moves_to(Bits::single(mv.origin()), mv.target()).len() > 1
    }

    /// Whether the piece on `cell` is written without its letter.
    fn goes_unnamed(&self, cell: Cell) -> bool {
        self.tables.piece(self.man(cell).kind()).letter == 'P'
    }

    pub(super) fn san(&self, mv: Move) -> String {
        let mut text = match mv.effect() {
            Effect::Castling if mv.target() < mv.origin() => "O-O-O".to_owned(),
            Effect::Castling => "O-O".to_owned(),
            _ => self.san_body(mv),
        };
        let next = self.after(mv);
        if next.checked {
            text.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        text
    }

    fn san_body(&self, mv: Move) -> String {
        let letter = |kind| self.tables.piece(kind).letter;
        let captures = self.is_capture(mv);
        let mut text = String::new();
        if self.goes_unnamed(mv.origin()) {
            text += &self.distinction(mv, captures);
        } else {
            text.push(letter(self.man(mv.origin()).kind()));
            text += &self.distinction(mv, false);
        }
        text.extend(captures.then_some('x'));
        text += &self.name(mv.target());
        text.extend(self.promoted_kind(mv).into_iter().flat_map(|kind| ['=', letter(kind)]));
        text
    }

    /// As much of the origin as tells `mv` from its rivals: nothing, file, rank, or both.
    fn distinction(&self, mv: Move, needs_file: bool) -> String {
        let board = &self.tables.board;
        let kin = self.pieces(self.side, self.man(mv.origin()).kind()) ^ Bits::single(mv.origin());
        let rivals = self.moves_to(kin, mv.target());
        let (file, rank) = board.point(mv.origin());
        let shares_file = rivals.iter().any(|rival| board.point(rival.origin()).0 == file);
        let shares_rank = rivals.iter().any(|rival| board.point(rival.origin()).1 == rank);
        let name = self.name(mv.origin());
        match (shares_file, shares_rank) {
            _ if rivals.is_empty() && !needs_file => String::new(),
            (false, _) => name[..1].to_owned(),
            (true, false) if !self.goes_unnamed(mv.origin()) => name[1..].to_owned(),
            (true, _) => name,
        }
    }

    /// `mv` need not be legal, so long as a piece stands on its origin.
    pub(super) fn offer_spellings(&self, mv: Move, matcher: &mut Matcher<'_>) {
        let name = |cell| self.tables.board.name(cell, matcher.dialect());
        let [from, to, written] = [mv.origin(), mv.target(), self.written_target(mv)].map(name);
        let (file, rank) = from.split_at(1);
        let piece = self.tables.piece(self.man(mv.origin()).kind());
        let letter = piece.letter.to_string();
        if mv.effect() == Effect::Castling {
            matcher.offer_castling(&[], mv.target() < mv.origin());
            matcher.offer(&[Part::must(&letter), Part::may(&from), Part::must(&written)]);
            matcher.offer(&[Part::must(&from), Part::must(&written)]);
            matcher.offer(&[Part::must(&from), Part::must(&to)]);
            return;
        }
        let becomes = self.promoted_kind(mv).map(|kind| self.tables.piece(kind).letter.to_string());
        let ending = Part::may(becomes.as_deref().unwrap_or_default()).any_case();
        let [file, rank, to] = [Part::may(file), Part::may(rank), Part::must(&to)];
        matcher.offer(&[Part::must(&from), to, ending]);
        matcher.offer(&[Part::must(&letter), file, rank, to, ending]);
        matcher.offer(&[Part::must(&piece.name).any_case(), file, rank, to, ending]);
        if self.goes_unnamed(mv.origin()) {
            let file = if self.is_capture(mv) { Part::must(&from[..1]) } else { file };
            matcher.offer(&[file, to, ending]);
        }
    }
}

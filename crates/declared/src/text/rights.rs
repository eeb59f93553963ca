//! A FEN's fields for castling and en passant. A right that the pieces rule out is dropped.

use oddboard_game::{Dialect, PositionError, Side, excerpt};

use super::fen::cased;
use crate::Position;
use crate::bits::Bits;
use crate::board::{Cell, file_letter};

impl<const WORDS: usize> Position<WORDS> {
    /// The pieces of `side` on its castling rank that castle as kings, or else as rooks.
    fn on_castling_rank(&self, side: Side, as_king: bool) -> Vec<Cell> {
        let rules = &self.tables.rules;
        let rank = rules.relative_rank(side, rules.castling.rank);
        let castles = |&cell: &Cell| {
            let piece = self.tables.piece(self.man(cell).kind());
            let is_king = piece.castles_as_king[side.index()];
            let fits =
                if as_king { is_king } else { piece.castles_as_rook[side.index()] && !is_king };
            fits && self.tables.board.point(cell).1 == rank
        };
        self.of(side).cells().filter(castles).collect()
    }

    fn file(&self, cell: Cell) -> i32 {
        self.tables.board.point(cell).0
    }

    /// The rook that an upper-case letter names: the outermost on a wing, or that on a file.
    fn named_rook(&self, side: Side, letter: char) -> Option<Cell> {
        let [kingside, queenside] = self.tables.rules.castling.rook_files;
        let mut rooks = self.on_castling_rank(side, false).into_iter();
        match letter {
            'K' => rooks.rfind(|&rook| self.file(rook) <= kingside),
            'Q' => rooks.find(|&rook| self.file(rook) >= queenside),
            _ => rooks.find(|&rook| file_letter(self.file(rook)) == letter.to_ascii_lowercase()),
        }
    }

    pub(super) fn read_castling(&mut self, field: &str) -> Result<(), PositionError> {
        let castling = &self.tables.rules.castling;
        for letter in field.chars().filter(|&letter| letter != '-') {
            if !letter.is_ascii_alphabetic() {
                let cause = format!("the castling rights `{}` are not letters", excerpt(field));
                return Err(PositionError::syntax(cause));
            }
            let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
            let mut kings = self.on_castling_rank(side, true);
            if kings.len() > 1 && !castling.chess960 {
                kings.retain(|&king| self.file(king) == castling.king_file);
            }
            let rook = self.named_rook(side, letter.to_ascii_uppercase());
            if let (Some(&king), Some(rook), true) = (kings.first(), rook, castling.allowed) {
                let same_wing = |&other: &Cell| other != king && (other < king) == (rook < king);
                if !(self.castlers & self.of(side)).cells().any(|other| same_wing(&other)) {
                    self.toggle_castlers(
                        (Bits::single(king) | Bits::single(rook)) & !self.castlers,
                    );
                }
            }
        }
        Ok(())
    }

    pub(super) fn castling_field(&self) -> String {
        let mut field = String::new();
        for side in Side::BOTH {
            let Some(king) = self.castling_king(side) else { continue };
            let rooks: Vec<_> =
                ((self.castlers & self.of(side)) ^ Bits::single(king)).cells().collect();
            for &rook in rooks.iter().rev() {
                let wing = if rook < king { 'Q' } else { 'K' };
                let by_wing = !self.tables.rules.castling.chess960
                    && self.named_rook(side, wing) == Some(rook);
                field.push(cased(if by_wing { wing } else { file_letter(self.file(rook)) }, side));
            }
        }
        or_dash(field)
    }

    /// Reads the passed squares. The piece that passed them is the one straight ahead of them,
    /// unless its square is named too.
    pub(super) fn read_en_passant(
        &mut self,
        field: &str,
        dialect: Dialect,
    ) -> Result<(), PositionError> {
        let board = &self.tables.board;
        let mut named = Bits::EMPTY;
        let mut rest = field.trim_start_matches('-');
        while let Some(first) = rest.chars().next() {
            let tail =
                rest[first.len_utf8()..].trim_start_matches(|sign: char| sign.is_ascii_digit());
            let cell =
                board.cell_named(&rest[..rest.len() - tail.len()], dialect).ok_or_else(|| {
                    PositionError::syntax(format!(
                        "`{}` names no en passant square",
                        excerpt(field)
                    ))
                })?;
            named |= Bits::single(cell);
            rest = tail;
        }
        let mut victim = (named & self.occupied()).first();
        if let (None, Some(cell)) = (victim, named.first()) {
            let (file, rank) = board.point(cell);
            let forward = if self.side == Side::Black { 1 } else { -1 };
            for cell in (1..=2).map_while(|steps| board.cell((file, rank + steps * forward))) {
                if self.occupied().has(cell) {
                    victim = Some(cell);
                    break;
                }
                named |= Bits::single(cell);
            }
        }
        let has_first_move = |&cell: &Cell| self.tables.role(self.man(cell)).starts_in.any();
        if let Some(victim) =
            victim.filter(|&cell| self.of(!self.side).has(cell)).filter(has_first_move)
        {
            self.offer_en_passant(named, victim);
        }
        Ok(())
    }

    pub(super) fn en_passant_field(&self, dialect: Dialect) -> String {
        let victim = Cell::from(self.en_passant_victim);
        let mut named = self.passed;
        if named.any() && !self.tables.piece(self.man(victim).kind()).is_pawn() {
            named |= Bits::single(victim);
        }
        or_dash(named.cells().map(|cell| self.tables.board.name(cell, dialect)).collect())
    }
}

fn or_dash(field: String) -> String {
    if field.is_empty() { "-".to_owned() } else { field }
}

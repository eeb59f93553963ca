//! Writing a FEN.

use oddboard_game::{Dialect, Side};

use crate::{Position, RuleSource};

impl<R: RuleSource> Position<R> {
    pub(super) fn fen(&self, dialect: Dialect) -> String {
        let margin = self.spec().shape.grid.margin();
        let rows: Vec<_> = (-margin..self.spec().shape.grid.ranks() + margin)
            .rev()
            .map(|rank| self.fen_row(rank))
            .collect();
        let side = if self.board.side == Side::White { 'w' } else { 'b' };
        let held = |&(index, _): &(usize, char)| self.board.rights >> index & 1 == 1;
        let rights: String = "KQkq".char_indices().filter(held).map(|(_, letter)| letter).collect();
        let rights = if rights.is_empty() { "-" } else { &rights };
        let passed = self.en_passant_cell().map_or("-", |cell| self.tables().name(cell, dialect));
        format!(
            "{} {side} {rights} {passed} {} {}",
            rows.join("/"),
            self.halfmoves,
            self.move_number
        )
    }

    fn fen_row(&self, rank: i32) -> String {
        let margin = self.spec().shape.grid.margin();
        let letter = |file| match self.spec().shape.cell(file, rank).map(|cell| self.piece_at(cell))
        {
            None => Some('*'),
            Some(None) => None,
            Some(Some((Side::White, piece))) => Some(piece.letter),
            Some(Some((Side::Black, piece))) => Some(piece.letter.to_ascii_lowercase()),
        };
        let letters: Vec<_> =
            (-margin..self.spec().shape.grid.files() + margin).map(letter).collect();
        let runs = letters.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| run[0].map_or_else(|| run.len().to_string(), String::from)).collect()
    }
}

//! A game's own positions, to and from lists of pieces.

use oddboard_game::{Atlas, Notation, Placed, Placement, Side};

/// The flat board of a game that reads FEN.
pub(crate) struct Board<G> {
    pub start: G,
    pub atlas: Atlas,
    /// The smallest rectangle around it, from Black's side down, with `None` for a hole.
    rows: Vec<Vec<Option<u16>>>,
}

impl<G: Placement + Notation> Board<G> {
    pub(crate) fn new(start: &G) -> Self {
        let atlas = start.atlas();
        let span = |values: Vec<i32>| {
            values.iter().copied().min().unwrap_or(0)..=values.iter().copied().max().unwrap_or(0)
        };
        let files = span(atlas.cells.iter().map(|cell| cell.file).collect());
        let ranks = span(atlas.cells.iter().map(|cell| cell.rank).collect());
        let cell_at = |file, rank| {
            let found = atlas.cells.iter().position(|cell| cell.file == file && cell.rank == rank);
            found.map(|cell| cell as u16)
        };
        let rows = ranks
            .rev()
            .map(|rank| files.clone().map(|file| cell_at(file, rank)).collect())
            .collect();
        Self { start: start.clone(), atlas, rows }
    }

    /// The position of `pieces` without castling or en passant, if it is valid.
    pub(crate) fn arrange(&self, pieces: &[Placed], turn: Side) -> Option<G> {
        let letter_on = |cell: &Option<u16>| {
            let Some(cell) = *cell else { return Some('*') };
            let piece = pieces.iter().find(|piece| piece.cell == cell)?;
            let letter = self.atlas.kinds[usize::from(piece.kind)].letter;
            Some(if piece.side == Side::White { letter } else { letter.to_ascii_lowercase() })
        };
        let mut fen = String::new();
        for row in &self.rows {
            let mut gap = 0;
            for letter in row.iter().map(letter_on).chain([Some('/')]) {
                let Some(letter) = letter else {
                    gap += 1;
                    continue;
                };
                if gap > 0 {
                    fen += &std::mem::take(&mut gap).to_string();
                }
                fen.push(letter);
            }
        }
        fen.pop();
        fen += if turn == Side::White { " w" } else { " b" };
        self.start.parse_position(&fen).ok()
    }
}

/// The pieces of `position`, sorted.
pub(crate) fn pieces_of(position: &impl Placement) -> Vec<Placed> {
    let mut pieces = Vec::new();
    position.for_each_piece(|piece| pieces.push(piece));
    pieces.sort_unstable();
    pieces
}

//! A board of two players as a rectangle, which is how other programs know it.

use std::collections::HashSet;

use oddboard_game::{Dialect, Frame, FramePiece};

use super::layout;
use super::moves::file_of;
use crate::Position;
use crate::rules::{Cell, NOWHERE, Rules};

/// Each file needs a letter.
const MOST_FILES: usize = 26;

/// The pieces for which a GUI has a picture of their own.
const KNOWN_PIECES: [&str; 10] = [
    "king",
    "queen",
    "rook",
    "bishop",
    "knight",
    "pawn",
    "archbishop",
    "marshall",
    "champion",
    "wizard",
];

pub(crate) struct Grid {
    pub files: usize,
    pub ranks: usize,
    /// Rank by rank from the first player's side, with `NOWHERE` for a hole.
    cells: Vec<Cell>,
    /// By cell: its file and rank, unless it is a dummy.
    places: Vec<Option<(usize, usize)>>,
    /// Whether every name is a letter and a number, which other engines can read.
    has_plain_names: bool,
}

impl Grid {
    /// `None` unless the game has two players, squares in rows, and a letter for each piece.
    fn new(rules: &Rules) -> Option<Self> {
        let (panel, drawn) = layout::board(rules);
        let files = panel.squares.iter().map(|square| square.file as usize + 1).max()?;
        let ranks = panel.squares.iter().map(|square| square.rank as usize + 1).max()?;
        let mut letters = HashSet::new();
        let fits = rules.order.players == 2
            && rules.order.contestants == 2
            && files <= MOST_FILES
            && panel.squares.iter().all(|square| square.bounds.is_none())
            && rules.kinds.iter().all(|kind| letters.insert(kind.letter))
            && rules.setup.placed.iter().all(|(_, piece)| piece.owner < 2);
        if !fits {
            return None;
        }
        let mut cells = vec![NOWHERE; files * ranks];
        let mut places = vec![None; rules.board.sites.len()];
        for (square, &cell) in panel.squares.iter().zip(&drawn) {
            cells[square.rank as usize * files + square.file as usize] = cell;
            places[usize::from(cell)] = Some((square.file as usize, square.rank as usize));
        }
        let is_plain =
            |name: &str| name.len() > 1 && matches!(file_of(name).as_bytes(), [b'a'..=b'z']);
        let has_plain_names = panel.squares.iter().all(|square| is_plain(&square.name));
        Some(Self { files, ranks, cells, places, has_plain_names })
    }

    pub(super) fn cell(&self, file: usize, rank: usize) -> Option<Cell> {
        let cell = self.cells.get(rank * self.files + file).filter(|_| file < self.files);
        cell.copied().filter(|&cell| cell != NOWHERE)
    }

    pub(super) fn place(&self, cell: Cell) -> Option<(usize, usize)> {
        *self.places.get(usize::from(cell))?
    }

    /// Whether `dialect` names the cells by their places, and not as the file does.
    pub(super) fn renames(&self, dialect: Dialect) -> bool {
        dialect == Dialect::XBoard || dialect == Dialect::Uci && !self.has_plain_names
    }

    pub(super) fn name(&self, rules: &Rules, cell: Cell, dialect: Dialect) -> Option<String> {
        let (file, rank) = self.place(cell)?;
        if !self.renames(dialect) {
            return Some(rules.board.label(cell).to_owned());
        }
        let first_rank = usize::from(dialect != Dialect::XBoard || self.ranks != 10);
        Some(format!("{}{}", char::from(b'a' + file as u8), rank + first_rank))
    }

    /// The pieces have no Betza notation, since a move block can say more than that does.
    pub(super) fn frame(&self, rules: &Rules) -> Frame {
        let pieces = rules.kinds.iter().map(|kind| {
            let known =
                KNOWN_PIECES.iter().find(|name| kind.name.written.eq_ignore_ascii_case(name));
            FramePiece::new(kind.letter, known.unwrap_or(&"piece"), String::new())
        });
        Frame::new(self.files, self.ranks, pieces.collect())
    }
}

impl Position {
    pub(super) fn grid(&self) -> Option<&Grid> {
        self.rules.grid.get_or_init(|| Grid::new(&self.rules)).as_ref()
    }

    /// The grid, if `dialect` is another program's and the game has one.
    pub(super) fn grid_for(&self, dialect: Dialect) -> Option<&Grid> {
        if dialect == Dialect::Standard { None } else { self.grid() }
    }
}

//! Reading and writing a FEN, as Fairy-Stockfish does.

use oddboard_game::{Dialect, Faults, PieceList, PositionError, PositionText, Side, excerpt};

use super::Diagram;
use super::diagram::man;
use crate::Position;
use crate::board::Board;
use crate::limits::CHECKS;
use crate::tables::Tables;

/// The fields of a FEN. Those between the side to move and the counters may each be missing, so
/// the count of checks is taken out by its form, and the counters begin at the first number.
fn fields(text: &str) -> Result<(PositionText, Option<&str>), PositionError> {
    PositionError::check_length(text)?;
    let (checks, words): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|word| is_checks(word));
    let text = words.join(" ");
    let most = PositionText::read(&text, 4)?;
    let is_number =
        |&index: &usize| most.field(index, "-").starts_with(|sign: char| sign.is_ascii_digit());
    let fields = PositionText::read(&text, (2..4).find(is_number).unwrap_or(4))?;
    Ok((fields, checks.first().copied()))
}

/// The checks that each side still has to give: `3+3`, or as those given so far, `+0+0`.
fn read_checks(field: &str, at_start: [u8; 2]) -> Result<[u8; 2], PositionError> {
    let count = |text: &str| text.parse().ok().filter(|&count| u32::from(count) <= CHECKS);
    let counts = field.trim_start_matches('+').split_once('+');
    match counts.map(|(white, black)| [count(white), count(black)]) {
        Some([Some(white), Some(black)]) if field.starts_with('+') => {
            Ok([at_start[0].saturating_sub(white), at_start[1].saturating_sub(black)])
        }
        Some([Some(white), Some(black)]) => Ok([white, black]),
        _ => Err(PositionError::syntax(format!(
            "the checks `{}` are not two numbers up to {CHECKS}, as in 3+3",
            excerpt(field)
        ))),
    }
}

impl<const WORDS: usize> Position<WORDS> {
    pub(super) fn from_fen(
        tables: &'static Tables<WORDS>,
        text: &str,
        dialect: Dialect,
    ) -> Result<Self, PositionError> {
        if let Some(list) = PieceList::read(text) {
            return Self::from_list(tables, &list?);
        }
        let (text, checks) = fields(text)?;
        let side = match text.field(1, "w") {
            "w" | "W" => Side::White,
            "b" | "B" => Side::Black,
            other => {
                let cause = format!("the side to move is `{}`, not w or b", excerpt(other));
                return Err(PositionError::syntax(cause));
            }
        };
        let mut position = Self::empty(tables, side);
        position.place(&Diagram::read(&tables.rules, text.field(0, ""))?)?;
        (position.halfmoves, position.move_number) = text.counters()?;
        if tables.rules.goals.counts_checks {
            let declared = fields(&tables.rules.start)?.1;
            let at_start = declared.map_or(Ok([1; 2]), |field| read_checks(field, [3; 2]))?;
            position.checks_left =
                checks.map_or(Ok(at_start), |field| read_checks(field, at_start))?;
        }
        position.validate()?;
        position.checked = position.is_checked(side);
        position.read_castling(text.field(2, "-"))?;
        position.read_en_passant(text.field(3, "-"), dialect)?;
        position.note_forced_capture();
        Ok(position)
    }

    /// It goes by way of a FEN, which adds what the game keeps beside its pieces.
    fn from_list(tables: &'static Tables<WORDS>, list: &PieceList) -> Result<Self, PositionError> {
        let mut position = Self::empty(tables, list.side()?);
        let cell_named = |name: &str, _| tables.board.cell_named(name, Dialect::Standard);
        for (cell, owner, letter) in list.resolve(cell_named)? {
            let wrong = |cause| PositionError::syntax(format!("the list {cause}"));
            if position.occupied().has(cell) {
                return Err(wrong(format!("has two pieces on {}", position.name(cell))));
            }
            position.put(cell, man(&tables.rules, cased(letter, Side::of(owner))).map_err(wrong)?);
        }
        let fen = position.fen(Dialect::Standard);
        let board_and_side: Vec<_> = fen.split(' ').take(2).collect();
        Self::from_fen(tables, &board_and_side.join(" "), Dialect::Standard)
    }

    /// The first position of the game that `tables` are for.
    pub(crate) fn first(tables: &'static Tables<WORDS>) -> Result<Self, PositionError> {
        Self::from_fen(tables, &tables.rules.start, Dialect::Standard)
    }

    fn place(&mut self, diagram: &Diagram) -> Result<(), PositionError> {
        let board = &self.tables.board;
        if Board::new(board.files, board.ranks, diagram.holes) != *board {
            return Err(PositionError::syntax(
                "its holes (`*`) are not those of this game's board",
            ));
        }
        for &(point, face) in &diagram.pieces {
            self.put(board.cell(point).expect("a piece stands on no hole"), face);
        }
        Ok(())
    }

    fn validate(&self) -> Result<(), PositionError> {
        let mut error = PositionError::default();
        for side in Side::BOTH.into_iter().filter(|&side| self.king(side).count() > 1) {
            let cause = format!("{} has several kings; declare a commoner for that", side.name());
            error.add(Faults::KINGS, cause);
        }
        if self.is_checked(!self.side) || self.generals_face() {
            let cause =
                format!("{} is in check, and it is not that side's move", (!self.side).name());
            error.add(Faults::WAITING_SIDE_IN_CHECK, cause);
        }
        error.into_result()
    }

    pub(super) fn fen(&self, dialect: Dialect) -> String {
        let rows: Vec<_> = (0..self.tables.board.ranks).rev().map(|rank| self.row(rank)).collect();
        let side = if self.side == Side::White { 'w' } else { 'b' };
        let checks = match self.checks_left {
            [white, black] if self.tables.rules.goals.counts_checks => format!("{white}+{black} "),
            _ => String::new(),
        };
        format!(
            "{} {side} {} {} {checks}{} {}",
            rows.join("/"),
            self.castling_field(),
            self.en_passant_field(dialect),
            self.halfmoves,
            self.move_number
        )
    }

    fn row(&self, rank: i32) -> String {
        let board = &self.tables.board;
        let sign = |file| match board.cell((file, rank)) {
            None => Some("*".to_owned()),
            Some(cell) => self.occupied().has(cell).then(|| {
                let face = self.face_on(cell);
                let letter = cased(self.tables.piece(face.kind()).letter, face.side());
                format!("{}{letter}", if face.is_promoted() { "+" } else { "" })
            }),
        };
        let signs: Vec<_> = (0..board.files).map(sign).collect();
        let runs = signs.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| run[0].clone().unwrap_or_else(|| run.len().to_string())).collect()
    }
}

fn is_checks(word: &str) -> bool {
    word.contains('+') && word.chars().all(|sign| sign == '+' || sign.is_ascii_digit())
}

/// White's letters are capitals.
pub(super) fn cased(letter: char, side: Side) -> char {
    if side == Side::White { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
}

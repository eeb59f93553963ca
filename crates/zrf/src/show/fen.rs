//! FEN, for two players on a grid.
//!
//! A rules file knows neither castling rights nor an en passant square. It has attributes that a
//! move changes, and the last move. Each is worked out from the other here.

use oddboard_game::{Dialect, Game, PositionError, PositionText, excerpt};

use super::Grid;
use super::position::{first_turn, previous_mover, settle};
use crate::Position;
use crate::rules::{Cell, Piece, Rules};
use crate::run::State;

/// The most pieces of one kind in a store that are written, each as a letter.
const MOST_IN_HAND: u32 = 4096;

/// Whether `fields` are a FEN. Every field of our own position text has one of these signs.
pub(super) fn is_fen(fields: &PositionText) -> bool {
    fields.fields.first().is_some_and(|first| !first.contains([':', '=']))
}

pub(super) fn write(position: &Position, grid: &Grid, dialect: Dialect) -> String {
    let rules = &*position.rules;
    let state = &position.state;
    let rank_text = |rank| {
        let letter_on = |file| match grid.cell(file, rank) {
            Some(cell) => letter(rules, state.at(cell)),
            None => Some('*'),
        };
        let row: Vec<_> = (0..grid.files).map(letter_on).collect();
        let runs = row.chunk_by(|left, right| left.is_none() && right.is_none());
        runs.map(|run| run[0].map_or_else(|| run.len().to_string(), String::from)).collect()
    };
    let mut board = (0..grid.ranks).rev().map(rank_text).collect::<Vec<String>>().join("/");
    if !rules.dropped_kinds.is_empty() {
        board = format!("{board}[{}]", hands(rules, state));
    }
    let side = if position.turn().index() == 0 { 'w' } else { 'b' };
    let start = State::start(rules);
    let is_unmoved = |cell: &Cell| state.at(*cell) == start.at(*cell);
    let rights = castlers(rules, grid).filter(|(_, cells)| cells.iter().all(is_unmoved));
    let rights: String = rights.map(|(right, _)| right).collect();
    let rights = if rights.is_empty() { "-" } else { &rights };
    let passed = en_passant_cell(position, grid).and_then(|cell| grid.name(rules, cell, dialect));
    format!("{board} {side} {rights} {} 0 1", passed.as_deref().unwrap_or("-"))
}

fn letter(rules: &Rules, piece: Piece) -> Option<char> {
    match piece.owner {
        0 => Some(rules.kind(piece.kind).letter),
        1 => Some(rules.kind(piece.kind).letter.to_ascii_lowercase()),
        _ => None,
    }
}

fn hands(rules: &Rules, state: &State) -> String {
    let mut text = String::new();
    for owner in 0..2 {
        for &kind in &rules.dropped_kinds {
            let count = state.stock(owner, kind).stored.min(MOST_IN_HAND);
            text.extend((0..count).filter_map(|_| letter(rules, rules.fresh(owner, kind))));
        }
    }
    text
}

/// Each of `KQkq` that the game has, with the first cells of its king and its rook.
fn castlers(rules: &Rules, grid: &Grid) -> impl Iterator<Item = (char, [Cell; 2])> {
    let homes = move |owner: u8, letter: char| {
        let is_wanted = move |piece: Piece| {
            let kind = rules.kind(piece.kind);
            piece.owner == owner && kind.letter == letter && kind.declared != 0
        };
        let placed = rules.setup.placed.iter().filter(move |it| is_wanted(it.1));
        placed.filter_map(|&(cell, _)| Some((cell, grid.place(cell)?)))
    };
    [('K', 0, true), ('Q', 0, false), ('k', 1, true), ('q', 1, false)].into_iter().filter_map(
        move |(right, owner, is_short)| {
            let (king, (king_file, _)) = homes(owner, 'K').next()?;
            let (rook, _) =
                homes(owner, 'R').find(|(_, (file, _))| (*file > king_file) == is_short)?;
            Some((right, [king, rook]))
        },
    )
}

/// The first cell that a pawn has just passed, if another pawn can take it in passing.
fn en_passant_cell(position: &Position, grid: &Grid) -> Option<Cell> {
    let rules = &*position.rules;
    let state = &position.state;
    let [from, victim] = state.last;
    let (file, first_rank) = grid.place(from)?;
    let (_, last_rank) = grid.place(victim)?;
    let is_pawn = |piece: Piece| !piece.is_none() && rules.kind(piece.kind).letter == 'P';
    let takes_in_passing = |mv| {
        let delta = position.delta(mv);
        delta.legs.first().is_some_and(|leg| is_pawn(leg.piece) && state.at(leg.to).is_none())
            && delta.leaves(victim, state.at(victim)).is_none()
    };
    let is_open = is_pawn(state.at(victim))
        && first_rank.abs_diff(last_rank) > 1
        && position.legal_moves().into_iter().any(takes_in_passing);
    if !is_open {
        return None;
    }
    grid.cell(file, if last_rank > first_rank { first_rank + 1 } else { first_rank - 1 })
}

pub(super) fn read(
    game: &Position,
    text: &PositionText,
    dialect: Dialect,
) -> Result<Position, PositionError> {
    let Some(grid) = game.grid() else {
        return Err(PositionError::syntax(
            "pieces are written as PLAYER:PIECE:POSITION,POSITION; a FEN needs a game of two \
             players on a grid, with a letter for each piece",
        ));
    };
    let rules = &*game.rules;
    let mut reader = Reader { game, grid, start: State::start(rules), state: State::empty(rules) };
    reader.fields(text, dialect).map_err(PositionError::syntax)?;
    let mut state = reader.state;
    state.mover = previous_mover(rules, &state);
    settle(game.with_state(state))
}

struct Reader<'a> {
    game: &'a Position,
    grid: &'a Grid,
    start: State,
    state: State,
}

impl Reader<'_> {
    /// The move counters mean nothing to the rules.
    fn fields(&mut self, text: &PositionText, dialect: Dialect) -> Result<(), String> {
        let rules = &*self.game.rules;
        let mut fields = text.fields.iter().map(String::as_str);
        let board = fields.next().unwrap_or_default();
        let (board, hands) = board.split_once('[').unwrap_or((board, ""));
        self.board(board)?;
        for letter in hands.chars().filter(|letter| !"-]".contains(*letter)) {
            self.state.change_store(self.piece(letter)?, 1);
        }
        let seat = match fields.next().unwrap_or("w") {
            "w" | "W" => 0,
            "b" | "B" => 1,
            other => {
                return Err(format!("the side to move is `w` or `b`, not `{}`", excerpt(other)));
            }
        };
        self.state.turn = first_turn(rules, seat).unwrap_or(0);
        self.castling(fields.next().unwrap_or("-"))?;
        match fields.next() {
            None | Some("-") => Ok(()),
            Some(name) => self.en_passant(name, seat, dialect),
        }
    }

    fn piece(&self, letter: char) -> Result<Piece, String> {
        let rules = &*self.game.rules;
        let kind = rules.kinds.iter().position(|kind| kind.letter == letter.to_ascii_uppercase());
        let Some(kind) = kind else {
            let known: String = rules.kinds.iter().map(|kind| kind.letter).collect();
            let letter = excerpt(&letter.to_string());
            return Err(format!("`{letter}` is no piece of this game; its letters are {known}"));
        };
        Ok(rules.fresh(letter.is_ascii_lowercase().into(), kind as u16))
    }

    fn board(&mut self, text: &str) -> Result<(), String> {
        let rules = &*self.game.rules;
        let rows: Vec<&str> = text.split('/').collect();
        if rows.len() != self.grid.ranks {
            return Err(format!("the board has {} ranks, not {}", self.grid.ranks, rows.len()));
        }
        for (rank, row) in rows.into_iter().rev().enumerate() {
            self.rank(rank, row).map_err(|cause| format!("in `{}`, {cause}", excerpt(row)))?;
        }
        // A FEN cannot say what stands on a dummy position.
        for cell in rules.board.cells().filter(|&cell| self.grid.place(cell).is_none()) {
            self.state.put(rules, cell, self.start.at(cell));
        }
        Ok(())
    }

    fn rank(&mut self, rank: usize, mut rest: &str) -> Result<(), String> {
        let wrong_length = format!("a rank has {} squares", self.grid.files);
        let mut file = 0;
        while let Some(first) = rest.chars().next() {
            let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            if let Some(digits) = rest.strip_suffix(after_digits).filter(|it| !it.is_empty()) {
                file += usize::from(digits.parse::<u8>().map_err(|_| wrong_length.clone())?);
                rest = after_digits;
                continue;
            }
            rest = &rest[first.len_utf8()..];
            match (self.grid.cell(file, rank), first) {
                // `~` marks a promoted piece.
                (_, '~') => continue,
                _ if file >= self.grid.files => return Err(wrong_length),
                (None, '*') => {}
                (None, _) => return Err("a piece stands where the board has a hole".to_owned()),
                (Some(cell), letter) => self.place(cell, self.piece(letter)?),
            }
            file += 1;
        }
        if file == self.grid.files { Ok(()) } else { Err(wrong_length) }
    }

    /// A piece that is not where the game starts it has moved.
    fn place(&mut self, cell: Cell, piece: Piece) {
        self.state.put(&self.game.rules, cell, piece);
        if self.start.at(cell) != piece {
            self.mark_moved(cell);
        }
    }

    /// Gives the piece on `cell` the attributes that its first move from its first cell leaves.
    fn mark_moved(&mut self, cell: Cell) {
        let rules = &*self.game.rules;
        let piece = self.state.at(cell);
        if piece.is_none() || rules.kind(piece.kind).declared == 0 {
            return;
        }
        let fresh = rules.fresh(piece.owner, piece.kind);
        let home = rules.setup.placed.iter().find(|it| it.1 == fresh).map_or(cell, |it| it.0);
        let trial = self.game.trial(fresh, home, &[]);
        let mut arrivals = trial.deltas.iter().map(|delta| delta.leaves(delta.end(), Piece::NONE));
        if let Some(moved) = arrivals.find(|it| it.owner == piece.owner && it.kind == piece.kind) {
            self.state.put(rules, cell, moved);
        }
    }

    /// A right whose king or rook has left is dropped.
    fn castling(&mut self, rights: &str) -> Result<(), String> {
        if !rights.chars().all(|right| "KQkq-".contains(right)) {
            return Err(format!("`{}` is not castling rights, such as `KQkq`", excerpt(rights)));
        }
        let (kept, lost): (Vec<_>, Vec<_>) =
            castlers(&self.game.rules, self.grid).partition(|(right, _)| rights.contains(*right));
        for cell in lost.into_iter().flat_map(|(_, cells)| cells) {
            if kept.iter().all(|(_, cells)| !cells.contains(&cell)) {
                self.mark_moved(cell);
            }
        }
        Ok(())
    }

    /// Makes the last move that of the pawn beyond the cell `name`, from where pawns start.
    fn en_passant(&mut self, name: &str, seat: usize, dialect: Dialect) -> Result<(), String> {
        let rules = &*self.game.rules;
        let grid = self.grid;
        let is_named = |&cell: &Cell| grid.name(rules, cell, dialect).as_deref() == Some(name);
        let passed = rules.board.cells().find(is_named).and_then(|cell| grid.place(cell));
        let (file, rank) = passed.ok_or_else(|| format!("`{}` is no square", excerpt(name)))?;
        let cells_towards = |side: usize| {
            let ranks: Vec<_> = if side == 0 {
                (0..rank).rev().collect()
            } else {
                (rank + 1..grid.ranks).collect()
            };
            ranks.into_iter().filter_map(|rank| grid.cell(file, rank))
        };
        let is_pawn = |piece: Piece| letter(rules, piece) == Some(['p', 'P'][seat]);
        let to = cells_towards(seat).find(|&cell| !self.state.at(cell).is_none());
        let from = cells_towards(1 - seat).find(|&cell| is_pawn(self.start.at(cell)));
        if let (Some(from), Some(to)) = (from, to)
            && is_pawn(self.state.at(to))
        {
            self.state.last = [from, to];
        }
        Ok(())
    }
}

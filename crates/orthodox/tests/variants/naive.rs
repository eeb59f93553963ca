//! A slow generator, straight from the geometry and the piece definitions: it plays each move to
//! see whether the king is left in check.

use std::marker::PhantomData;

use oddboard_game::{Duel, Notation, Side};
use oddboard_geometry::{Cell, Geometry};
use oddboard_orthodox::{Position, Rules};
use oddboard_pieces::{KING, PAWN, Piece, pawn_captures, pawn_step};
use oddboard_testkit::naive_targets;

pub(crate) struct Naive<R> {
    board: Vec<Option<(Side, Piece)>>,
    side: Side,
    rights: String,
    /// The cells that a pawn has just passed, and then its own.
    run: Vec<Cell>,
    rules: PhantomData<R>,
}

fn forward(side: Side) -> i32 {
    if side == Side::White { 1 } else { -1 }
}

impl<R: Rules> Naive<R> {
    pub(crate) fn of(position: &Position<R>) -> Self {
        let board: Vec<_> = (0..R::GRID.size()).map(|cell| position.piece_at(cell)).collect();
        let text = position.position_text();
        let side = position.side();
        let fields: Vec<_> = text.split(' ').collect();
        let next = |&cell: &Cell| {
            board[cell].is_none().then(|| R::GRID.step(cell, pawn_step(forward(!side)))[0])
        };
        let run = std::iter::successors(R::GRID.cell_named(fields[3]), next).collect();
        Self { board, side, rights: fields[2].to_owned(), run, rules: PhantomData }
    }

    /// Each legal move's long text, with the state after it. That keeps the old castling rights.
    pub(crate) fn moves(&self) -> Vec<(String, Self)> {
        let mut moves = self.castles();
        for (from, man) in self.board.iter().enumerate() {
            match *man {
                Some((side, PAWN)) if side == self.side => self.add_pawn_moves(from, &mut moves),
                Some((side, _)) if side == self.side => {
                    let free = |&to: &Cell| self.board[to].is_none_or(|(owner, _)| owner != side);
                    moves.extend(
                        self.attacks(from)
                            .into_iter()
                            .filter(free)
                            .map(|to| self.shifted(from, to)),
                    );
                }
                _ => {}
            }
        }
        moves.retain(|(_, next)| {
            let king = next.board.iter().position(|&man| man == Some((self.side, KING)));
            !next.is_attacked(king.unwrap(), !self.side)
        });
        moves.sort_by(|a, b| a.0.cmp(&b.0));
        moves
    }

    fn rank(&self, cell: Cell) -> i32 {
        let rank = R::GRID.coordinates(cell).1;
        if self.side == Side::White { rank } else { R::GRID.ranks() - 1 - rank }
    }

    fn attacks(&self, from: Cell) -> Vec<Cell> {
        match self.board[from].unwrap() {
            (side, PAWN) => {
                pawn_captures(forward(side)).iter().flat_map(|&to| R::GRID.step(from, to)).collect()
            }
            (_, piece) => {
                // On a grid no ride crosses a gap, as one from corner to corner along an edge would.
                let here = R::GRID.coordinates(from);
                let main_board = 0..R::GRID.files();
                let mut targets =
                    naive_targets(&R::GRID, piece, from, |cell| self.board[cell].is_some());
                targets.retain(|&to| {
                    let there = R::GRID.coordinates(to);
                    main_board.contains(&here.0) || (here.0 != there.0 && here.1 != there.1)
                });
                targets
            }
        }
    }

    fn is_attacked(&self, cell: Cell, by: Side) -> bool {
        let mut cells = 0..self.board.len();
        cells.any(|from| {
            self.board[from].is_some_and(|(side, _)| side == by)
                && self.attacks(from).contains(&cell)
        })
    }

    fn shifted(&self, from: Cell, to: Cell) -> (String, Self) {
        let mut board = self.board.clone();
        board[to] = board[from].take();
        let next = Self {
            board,
            side: !self.side,
            rights: self.rights.clone(),
            run: Vec::new(),
            rules: PhantomData,
        };
        (R::GRID.name(from) + &R::GRID.name(to), next)
    }

    fn add_pawn_moves(&self, from: Cell, moves: &mut Vec<(String, Self)>) {
        let mut add = |to: Cell, run: &[Cell], victim: Option<&Cell>| {
            let promotes = self.rank(to) == R::GRID.ranks() - 1;
            for &piece in if promotes { R::PROMOTIONS } else { &[PAWN] } {
                let (mut text, mut next) = self.shifted(from, to);
                text.extend(promotes.then(|| piece.letter.to_ascii_lowercase()));
                next.board[to] = Some((self.side, piece));
                next.run = run.to_vec();
                victim.into_iter().for_each(|&cell| next.board[cell] = None);
                moves.push((text, next));
            }
        };
        let reach = if self.rank(from) == R::PAWN_RANK { R::PAWN_REACH } else { 1 };
        let ahead = (1..=reach)
            .flat_map(|steps| R::GRID.step(from, pawn_step(forward(self.side)).times(steps)));
        let run: Vec<_> = ahead.take_while(|&cell| self.board[cell].is_none()).collect();
        (0..run.len()).for_each(|last| add(run[last], &run[..=last], None));
        for to in self.attacks(from) {
            match self.board[to] {
                Some((side, _)) if side != self.side => add(to, &[], None),
                None if self.run.contains(&to) => add(to, &[], self.run.last()),
                _ => {}
            }
        }
    }

    fn castles(&self) -> Vec<(String, Self)> {
        let (letters, rank) =
            if self.side == Side::White { ("KQ", 0) } else { ("kq", R::GRID.ranks() - 1) };
        let cell = |file| R::GRID.cell(file, rank).unwrap();
        let ways = R::CASTLING.into_iter().flatten().zip(letters.chars());
        let castle = |(way, letter): (oddboard_orthodox::Castling, char)| {
            let [king, king_to, rook, rook_to] =
                [way.king.0, way.king.1, way.rook.0, way.rook.1].map(cell);
            let clear = (king.min(rook) + 1..king.max(rook)).all(|cell| self.board[cell].is_none());
            let safe = || {
                (king.min(king_to)..=king.max(king_to))
                    .all(|cell| !self.is_attacked(cell, !self.side))
            };
            (self.rights.contains(letter) && clear && safe()).then(|| {
                let (text, mut next) = self.shifted(king, king_to);
                next.board[rook_to] = next.board[rook].take();
                (text, next)
            })
        };
        ways.filter_map(castle).collect()
    }

    pub(crate) fn has_pieces_of(&self, position: &Position<R>) -> bool {
        (0..self.board.len()).all(|cell| self.board[cell] == position.piece_at(cell))
    }

    pub(crate) fn follows_a_long_step(&self) -> bool {
        self.run.len() > 1
    }
}

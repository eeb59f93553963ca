//! Why a typed move cannot be played.

use oddboard_game::{Dialect, Game, Matcher, Move, MoveList, Notation};
use oddboard_geometry::{Cell, grid::Grid};
use oddboard_pieces::Bits;

use super::promotion_names;
use crate::kinds::{KING, Man, PAWN};
use crate::moves::MoveBits;
use crate::{Position, RuleSource};

impl<R: RuleSource> Position<R> {
    pub(super) fn explain(&self, typed: &str) -> Option<String> {
        if let Some(outcome) = self.outcome_without_moves() {
            return Some(format!("the game has ended {}", outcome.reason.phrase()));
        }
        for long in [false, true] {
            let mut matcher = Matcher::new(typed, Dialect::Standard);
            matcher.offer_castling(&[], long);
            if matcher.matched() {
                return self.why_not_castle(long);
            }
        }
        let Some((to, suffix)) = self.named_target(typed, Dialect::Standard) else {
            let example = *self.legal_moves().first()?;
            let short = self.short_move(example);
            let long = self.long_move(example);
            return Some(format!(
                "it names no square of this board; moves look like {short} or {long}"
            ));
        };
        let body = &typed[..typed.len() - suffix.len()];
        let named = |&from: &Cell| {
            let mut matcher = Matcher::new(body, Dialect::Standard);
            self.offer_spellings(Move::plain(from, to), &mut matcher);
            matcher.matched()
        };
        // Of several pieces, the player most likely means one that could get there, or the nearest.
        let likelihood = |&from: &Cell| {
            (
                !self.reaches(from, to),
                !self.aims_at(from, to),
                distance(self.spec().shape.grid, from, to),
            )
        };
        match self.board.of(self.board.side).cells().filter(named).min_by_key(likelihood) {
            Some(from) => self.why_not(from, to, suffix),
            None => Some(self.why_no_piece(body, to)),
        }
    }

    fn why_no_piece(&self, body: &str, to: Cell) -> String {
        let side = self.board.side.name();
        let target = self.cell_name(to);
        let kind = body.chars().next().and_then(|letter| self.spec().kinds.lettered(letter));
        let origin = self.named_target(&body[..body.len() - target.len()], Dialect::Standard);
        match (kind.map(|kind| self.piece(kind)), origin) {
            (Some(piece), Some((from, _))) => {
                format!("{side} has no {} on {}", piece.name, self.cell_name(from))
            }
            (Some(piece), None) => format!("{side} has no such {}", piece.name),
            (None, Some((from, _))) => format!("{side} has no piece on {}", self.cell_name(from)),
            (None, None) => {
                format!("no pawn of {side}'s can go to {target}, and it names no other piece")
            }
        }
    }

    fn why_not(&self, from: Cell, to: Cell, suffix: &str) -> Option<String> {
        let kind = self.man(from).kind();
        let target = self.cell_name(to);
        let piece = self.piece(kind);
        let mover = self.describe(from);
        let castles = |long: &bool| {
            self.tables().castles[2 * self.board.side.index() + usize::from(*long)].king
                == (from, to)
        };
        let mut legal = MoveList::new();
        self.add_moves_to(to, &mut legal);
        Some(
            if let Some(long) =
                [false, true].into_iter().filter(|_| kind == KING && from != to).find(castles)
            {
                return self.why_not_castle(long);
            } else if let Some(mv) = legal.iter().find(|mv| mv.origin() == from) {
                match mv.promotion() {
                    _ if suffix.is_empty() => return None,
                    Some(_) => format!("a pawn promotes to {}", promotion_names(self.spec())),
                    None => format!("{mover} can go to {target}, but does not promote there"),
                }
            } else if self.board.of(self.board.side).has(to) {
                format!("{} is {}'s own", self.describe(to), self.board.side.name())
            } else if self.reaches(from, to) {
                self.why_unsafe(from, to)?
            } else if kind == PAWN && self.attacks_from(from).has(to) {
                format!(
                    "a pawn moves diagonally only to capture, and there is nothing to take on {target}"
                )
            } else if self.aims_at(from, to) {
                let blockers =
                    (self.tables().between(from, to) | R::CellSet::single(to)) & self.occupied();
                let nearest = blockers.cells().min_by_key(|&cell| cell.abs_diff(from))?;
                format!("{} is in the way of {mover}", self.describe(nearest))
            } else if kind == PAWN {
                let reach = self.spec().pawn_reach;
                format!(
                    "{mover} cannot reach {target}: a pawn steps one square forward, or up to {reach} from its start"
                )
            } else {
                format!("{mover} cannot reach {target}: it {}", piece.description())
            },
        )
    }

    fn why_unsafe(&self, from: Cell, to: Cell) -> Option<String> {
        let is_king = self.man(from).kind() == KING;
        let king = if is_king { to } else { self.board.king(self.board.side) };
        let mut gone = R::CellSet::single(to);
        if self.man(from).kind() == PAWN && self.passed_cells().has(to) {
            gone = R::CellSet::of(self.board.en_passant_pawn.map(Cell::from));
        }
        let after = (self.occupied() & !gone & !R::CellSet::single(from)) | R::CellSet::single(to);
        let attacker =
            (self.board.attackers(king, !self.board.side, after) & !gone).cells().next()?;
        let state = if !is_king && self.board.checkers.has(attacker) { "still be" } else { "be" };
        Some(format!("the king would {state} in check from {}", self.describe(attacker)))
    }

    fn why_not_castle(&self, long: bool) -> Option<String> {
        let index = 2 * self.board.side.index() + usize::from(long);
        let castle = &self.tables().castles[index];
        let reason = if self.spec().castling.is_none() {
            format!("{} has no castling", self.spec().title)
        } else if self.board.rights >> index & 1 == 0 {
            format!("{} has lost the right to castle on that side", self.board.side.name())
        } else if let Some(cell) = (castle.clear & self.occupied()).cells().next() {
            format!("{} is in the way", self.describe(cell))
        } else if self.is_legal(Move::plain(castle.king.0, castle.king.1).castling()) {
            return None;
        } else {
            "the king may not castle out of, through or into check".to_owned()
        };
        Some(reason)
    }

    /// Whether the piece on `from` could go to `to`, were it not for its king.
    fn reaches(&self, from: Cell, to: Cell) -> bool {
        let attacks = self.attacks_from(from).has(to);
        if self.man(from).kind() != PAWN {
            return attacks;
        }
        let passed = self.passed_cells();
        let path = self.tables().between(from, to) | R::CellSet::single(to);
        (attacks && (self.board.of(!self.board.side) | passed).has(to))
            || (self.aims_at(from, to) && !(path & self.occupied()).any())
    }

    /// Whether the piece on `from` could move to `to` on an empty board.
    fn aims_at(&self, from: Cell, to: Cell) -> bool {
        if self.man(from) != Man::new(self.board.side, PAWN) {
            return self.attacks_through(from, R::CellSet::EMPTY).has(to);
        }
        let place = |cell| {
            let (file, rank) = self.spec().shape.grid.coordinates(cell);
            (file, self.spec().shape.relative_rank(self.board.side, rank))
        };
        let (file, rank) = place(from);
        let (to_file, to_rank) = place(to);
        file == to_file
            && (1..=if rank == self.spec().pawn_rank { self.spec().pawn_reach } else { 1 })
                .contains(&(to_rank - rank))
    }

    fn describe(&self, cell: Cell) -> String {
        format!("the {} on {}", self.piece(self.man(cell).kind()).name, self.cell_name(cell))
    }
}

fn distance(grid: Grid, a: Cell, b: Cell) -> i32 {
    let [a, b] = [a, b].map(|cell| grid.coordinates(cell));
    (a.0 - b.0).abs().max((a.1 - b.1).abs())
}

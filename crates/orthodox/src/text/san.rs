//! The spellings of a move.

use oddboard_game::{Dialect, Duel, Game, Matcher, Move, MoveList, Part};
use oddboard_geometry::{Cell, Geometry};

use crate::kinds::{Man, PAWN};
use crate::moves::MoveBits;
use crate::{Position, RuleSource};

impl<R: RuleSource> Position<R> {
    pub(super) fn san(&self, mv: Move) -> String {
        let mut text = match mv.is_castling() {
            true if mv.target() < mv.origin() => "O-O-O".to_owned(),
            true => "O-O".to_owned(),
            false => self.san_body(mv),
        };
        let next = self.after(mv);
        if next.in_check() {
            text.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        text
    }

    fn san_body(&self, mv: Move) -> String {
        let kind = self.man(mv.origin()).kind();
        let captures = mv.is_en_passant() || self.man(mv.target()) != Man::NONE;
        let mut text = String::new();
        if kind != PAWN {
            text.push(self.piece(kind).letter);
            text += self.distinction(mv);
        } else if captures {
            text += &self.cell_name(mv.origin())[..1];
        }
        text.extend(captures.then_some('x'));
        text += self.cell_name(mv.target());
        text.extend(mv.promotion().into_iter().flat_map(|kind| ['=', self.piece(kind).letter]));
        text
    }

    /// As much of the origin as tells `mv` from its rivals: nothing, file, rank, or both.
    fn distinction(&self, mv: Move) -> &'static str {
        let mut rivals = MoveList::new();
        self.add_moves_to(mv.target(), &mut rivals);
        rivals.retain(|rival| {
            rival.origin() != mv.origin() && self.man(rival.origin()) == self.man(mv.origin())
        });
        let name = self.cell_name(mv.origin());
        let (file, rank) = name.split_at(1);
        let mut others = rivals.iter().map(|rival| self.cell_name(rival.origin()).split_at(1));
        if rivals.is_empty() {
            ""
        } else if others.clone().all(|other| other.0 != file) {
            file
        } else if others.all(|other| other.1 != rank) {
            rank
        } else {
            name
        }
    }

    /// `mv` need not be legal, so long as a piece stands on its origin.
    pub(super) fn offer_spellings(&self, mv: Move, matcher: &mut Matcher<'_>) {
        let [from, to] =
            [mv.origin(), mv.target()].map(|cell| self.tables().name(cell, matcher.dialect()));
        let (file, rank) = from.split_at(1);
        let kind = self.man(mv.origin()).kind();
        let mut buffer = [0; 4];
        if mv.is_castling() {
            matcher.offer_castling(&[], mv.target() < mv.origin());
            matcher.offer(&[Part::must("K"), Part::may(from), Part::must(to)]);
            matcher.offer(&[Part::must(from), Part::must(to)]);
        } else if kind == PAWN {
            let file = if to.starts_with(file) { Part::may(file) } else { Part::must(file) };
            let piece =
                mv.promotion().map_or("", |kind| self.piece(kind).letter.encode_utf8(&mut buffer));
            let parts = [
                Part::may("P"),
                file,
                Part::may(rank),
                Part::must(to),
                Part::may(piece).any_case(),
            ];
            matcher.offer(&parts[..4 + usize::from(!piece.is_empty())]);
        } else {
            let letter = self.piece(kind).letter;
            let piece = Part::must(letter.encode_utf8(&mut buffer));
            let piece = if self.begins_a_name(letter.to_ascii_lowercase()) {
                piece
            } else {
                piece.any_case()
            };
            matcher.offer(&[piece, Part::may(file), Part::may(rank), Part::must(to)]);
            matcher.offer(&[Part::must(from), Part::must(to)]);
        }
    }

    /// Whether the name of some square begins with `letter`, in either dialect.
    fn begins_a_name(&self, letter: char) -> bool {
        let grid = self.spec().shape.grid;
        letter < grid.file_name(grid.files() + 2 * grid.margin())
            || (letter == 'w' && grid.margin() > 0)
    }

    /// The last square that `typed` names, and what follows it.
    pub(super) fn named_target<'t>(
        &self,
        typed: &'t str,
        dialect: Dialect,
    ) -> Option<(Cell, &'t str)> {
        let bytes = typed.as_bytes();
        let end = bytes.iter().rposition(u8::is_ascii_digit)? + 1;
        let start = bytes[..end].iter().rposition(|byte| !byte.is_ascii_digit())?;
        let (name, grid) = (typed.get(start..end)?, self.spec().shape.grid);
        let (file, rank) =
            (i32::from(bytes[start]) - i32::from(b'a'), name.get(1..)?.parse::<u8>().ok()?);
        let is_named = |&cell: &Cell| self.tables().name(cell, dialect) == name;
        let likely = grid.cell(file, i32::from(rank) - grid.rank_name(0)).filter(is_named);
        Some((likely.or_else(|| (0..grid.cell_count()).find(is_named))?, &typed[end..]))
    }
}

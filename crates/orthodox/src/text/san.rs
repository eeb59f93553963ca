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
        let from = self.tables().name(mv.origin(), matcher.dialect());
        let to = self.tables().name(mv.target(), matcher.dialect());
        if mv.is_castling() {
            self.offer_castling(mv, from, to, matcher);
        } else if self.man(mv.origin()).kind() == PAWN {
            self.offer_pawn_move(mv, from, to, matcher);
        } else {
            let piece = self.piece(self.man(mv.origin()).kind());
            let mut buffer = [0; 4];
            let mut letter = Part::must(piece.letter.encode_utf8(&mut buffer));
            if !self.begins_a_name(piece.letter.to_ascii_lowercase()) {
                letter = letter.any_case();
            }
            let (file, rank) = from.split_at(1);
            for subject in [letter, Part::must(piece.name).any_case()] {
                matcher.offer(&[subject, Part::may(file), Part::may(rank), Part::must(to)]);
            }
            matcher.offer(&[Part::must(from), Part::must(to)]);
        }
    }

    /// `O-O`, `King 0-0`, `Kg1`, `e1g1`, or the king onto its rook: `e1h1`.
    fn offer_castling(&self, mv: Move, from: &str, to: &str, matcher: &mut Matcher<'_>) {
        let long = mv.target() < mv.origin();
        let castle = &self.tables().castles[2 * self.board.side.index() + usize::from(long)];
        let rook = self.tables().name(castle.rook.0, matcher.dialect());
        for king in [Part::must("K").any_case(), Part::must("king").any_case()] {
            matcher.offer_castling(&[king], long);
            matcher.offer(&[king, Part::may(from), Part::must(to)]);
        }
        matcher.offer_castling(&[], long);
        matcher.offer(&[Part::must(from), Part::must(to)]);
        matcher.offer(&[Part::may("K"), Part::must(from), Part::must(rook)]);
    }

    /// `e4`, `exd5`, `ed`, `Pe2-e4`, or `Pawn e7 - e8 = Queen`.
    fn offer_pawn_move(&self, mv: Move, from: &str, to: &str, matcher: &mut Matcher<'_>) {
        let (file, rank) = from.split_at(1);
        let captures = !to.starts_with(file);
        let origin = if captures { Part::must(file) } else { Part::may(file) };
        let promotion = mv.promotion().map(|kind| self.piece(kind));
        let mut buffer = [0; 4];
        let letter = promotion.map(|piece| &*piece.letter.encode_utf8(&mut buffer));
        let mut offer = |parts: &[Part<'_>]| match promotion.zip(letter) {
            None => matcher.offer(parts),
            Some((piece, letter)) => {
                for becomes in [Part::may(letter), Part::must(piece.name)] {
                    matcher.offer(&[parts, &[becomes.any_case()]].concat());
                }
            }
        };
        for subject in [Part::may("P"), Part::must("pawn").any_case()] {
            offer(&[subject, origin, Part::may(rank), Part::must(to)]);
        }
        if captures {
            offer(&[origin, Part::must(&to[..1])]);
            // A phone begins each line with a capital, which is no piece's letter in `Exd5`.
            let capital = char::from(file.as_bytes()[0]).to_ascii_uppercase();
            if self.spec().kinds.lettered(capital).is_none() {
                offer(&[origin.any_case(), Part::must(to)]);
            }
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
        let name = typed.get(start..end)?;
        let grid = self.spec().shape.grid;
        let file = i32::from(bytes[start].to_ascii_lowercase()) - i32::from(b'a');
        let rank = name.get(1..)?.parse::<u8>().ok()?;
        let is_named = |&cell: &Cell| self.tables().name(cell, dialect).eq_ignore_ascii_case(name);
        let likely = grid.cell(file, i32::from(rank) - grid.rank_name(0)).filter(is_named);
        Some((likely.or_else(|| (0..grid.cell_count()).find(is_named))?, &typed[end..]))
    }
}

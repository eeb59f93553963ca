//! PGN in the standard's export form, or as XBoard reads it.

use oddboard_game::movetext::{first_length, is_sign, leading_move};
use oddboard_game::{Dialect, Move, Notation, printable};
use oddboard_referee::Position;

use super::lexer::{self, Token};
use crate::cursor::NULL_TEXT;
use crate::{Cursor, Format, Line, Ply, Record, tags};

/// The longest line of moves, unless one word is longer.
const WIDTH: usize = 79;

impl Record {
    /// The game as PGN, with the blank line that parts it from the next.
    pub fn to_pgn(&self) -> String {
        Format::Pgn.write(self)
    }

    /// The seven standard tags, then those of the rules, then the rest in ASCII order.
    pub(crate) fn exported_tags(&self, dialect: Dialect) -> Vec<(&str, String)> {
        let standard = |(name, unknown)| (name, self.tag(name).unwrap_or(unknown).to_owned());
        let mut exported = tags::ROSTER.map(standard).to_vec();
        let choice = self.variant().choice();
        let is_for_xboard = dialect == Dialect::XBoard;
        // XBoard forgets a game's start, and so is always told.
        let start = match is_for_xboard {
            true => Some(self.start().write_position(dialect)),
            false => self.unusual_start(),
        };
        let rules = [
            (tags::VARIANT, Some(choice.name.clone())),
            (tags::TITLE, choice.game.clone()),
            (tags::PLAYERS, self.stated_players().map(|players| players.to_string())),
            (tags::MEN, is_for_xboard.then(|| men(self.start()))),
            (tags::SET_UP, start.as_ref().map(|_| "1".to_owned())),
            (tags::FEN, start),
        ];
        exported.extend(rules.into_iter().filter_map(|(name, value)| Some((name, value?))));
        let mut others: Vec<_> = self.tags().filter(|(name, _)| !tags::is_roster(name)).collect();
        others.sort_unstable();
        exported.extend(others.into_iter().map(|(name, value)| (name, value.to_owned())));
        exported
    }
}

/// How each kind of piece moves, as XBoard lists it.
fn men(start: &Position) -> String {
    let pieces = start.frame().map(|frame| frame.pieces).unwrap_or_default();
    let men = pieces.iter().map(|piece| format!("{}:{}", piece.letter, piece.betza));
    men.collect::<Vec<_>>().join(";")
}

pub(crate) fn tag_line(name: &str, value: &str) -> String {
    format!("[{name} {}]\n", lexer::quote(&printable(value)))
}

/// The place in moves that wrap as they are added to a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Page {
    dialect: Dialect,
    column: usize,
    /// Whether a `(` waits for the next word.
    opening: bool,
    /// Whether the next move needs its number, even in the middle of a round.
    interrupted: bool,
}

impl Page {
    pub(crate) fn new(dialect: Dialect) -> Self {
        Self { dialect, column: 0, opening: false, interrupted: true }
    }

    pub(crate) fn add_word(&mut self, text: &mut String, word: &str) {
        let bracket = if std::mem::take(&mut self.opening) { "(" } else { "" };
        let width = bracket.len() + word.chars().count();
        // At the start of a line, these would read as an escape and as the next game.
        let may_lead = !word.starts_with('%') && !word.starts_with("[Event");
        if self.column > 0 && self.column + 1 + width > WIDTH && may_lead {
            self.end_line(text);
        } else if self.column > 0 {
            text.push(' ');
            self.column += 1;
        }
        text.extend([bracket, word]);
        self.column += width;
    }

    fn end_line(&mut self, text: &mut String) {
        text.push('\n');
        self.column = 0;
    }

    /// Adds `ply`, which is played at `cursor`, with all that hangs on it.
    pub(crate) fn add_ply(&mut self, text: &mut String, ply: &Ply, cursor: &Cursor) {
        let mv = move_text(cursor.position(), ply.mv(), self.dialect);
        if self.interrupted || cursor.opens_round() {
            self.add_word(text, &format!("{} {mv}", cursor.label()));
        } else {
            self.add_word(text, &mv);
        }
        ply.nags().iter().for_each(|nag| self.add_word(text, &format!("${}", nag.0)));
        self.add_comment(text, ply.comment());
        ply.variations().iter().for_each(|line| self.add_variation(text, line, cursor.clone()));
        self.interrupted = !ply.comment().is_empty() || !ply.variations().is_empty();
    }

    fn add_variation(&mut self, text: &mut String, line: &Line, mut cursor: Cursor) {
        self.opening = true;
        self.interrupted = true;
        self.add_comment(text, line.comment());
        for ply in line.plies() {
            self.add_ply(text, ply, &cursor);
            cursor.step(ply.mv());
        }
        if self.column >= WIDTH {
            self.end_line(text);
        }
        text.push(')');
        self.column += 1;
    }

    pub(crate) fn add_comment(&mut self, text: &mut String, comment: &str) {
        if comment.contains('}') {
            // Braces have no escape, but the other kind of comment runs to the end of its line.
            self.add_word(text, &format!(";{comment}"));
            self.end_line(text);
        } else if !comment.is_empty() {
            // A command such as `[%clk 0:05:00]` stays on one line, for simpler readers.
            let braced = format!("{{{comment}}}");
            let mut words = braced.split(' ');
            while let Some(word) = words.next() {
                let is_command = word.contains("[%") && !word.contains(']');
                match is_command.then(|| words.next()).flatten() {
                    Some(value) => self.add_word(text, &format!("{word} {value}")),
                    None => self.add_word(text, word),
                }
            }
        }
    }
}

/// The short text of `mv`; the long one, or that in quotes, where it would not read back. Short
/// texts name squares in the standard dialect only.
fn move_text(position: &Position, mv: Move, dialect: Dialect) -> String {
    if mv == Move::NULL {
        return NULL_TEXT.to_owned();
    }
    let is_move = |text: &str| lexer::token(text).0 == Token::Move;
    if dialect == Dialect::Standard {
        let short = position.short_move(mv);
        let length = short.strip_suffix(['+', '#']).unwrap_or(&short).len();
        if is_move(&short) && leading_move(position, &short, dialect) == Ok((mv, length)) {
            return short;
        }
    }
    let long = position.write_move(mv, dialect);
    let is_word = is_move(&long) && first_length(&long) == long.len() && !long.ends_with(is_sign);
    if is_word { long } else { lexer::quote(&long) }
}

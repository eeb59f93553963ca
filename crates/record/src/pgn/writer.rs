//! PGN in the standard's export form.

use oddboard_game::{Move, Notation, printable};

use super::lexer::{self, Token};
use crate::{Cursor, Line, Record, tags};

/// The longest line of moves, unless one word is longer.
const WIDTH: usize = 79;

impl Record {
    /// The game as PGN, with the blank line that parts it from the next.
    pub fn to_pgn(&self) -> String {
        let mut page = Page::default();
        for (name, value) in self.exported_tags() {
            page.text += &format!("[{name} {}]\n", lexer::quote(&printable(&value)));
        }
        page.text.push('\n');
        page.add_line(self.main_line(), Cursor::new(self.start().clone()));
        page.add(self.result());
        page.text + "\n\n"
    }

    /// The seven standard tags, then those of the rules, then the rest.
    fn exported_tags(&self) -> Vec<(&str, String)> {
        let standard = |(name, unknown)| (name, self.tag(name).unwrap_or(unknown).to_owned());
        let mut exported = tags::ROSTER.map(standard).to_vec();
        let (choice, start) = (self.variant().choice(), self.unusual_start());
        let rules = [
            (tags::VARIANT, Some(choice.name.clone())),
            (tags::TITLE, choice.game.clone()),
            (tags::PLAYERS, self.stated_players().map(|players| players.to_string())),
            (tags::SET_UP, start.as_ref().map(|_| "1".to_owned())),
            (tags::FEN, start),
        ];
        exported.extend(rules.into_iter().filter_map(|(name, value)| Some((name, value?))));
        let is_standard = |name| tags::ROSTER.iter().any(|(it, _)| it.eq_ignore_ascii_case(name));
        let others = self.tags().filter(|(name, _)| !is_standard(name));
        exported.extend(others.map(|(name, value)| (name, value.to_owned())));
        exported
    }
}

/// Text that wraps as words are added.
#[derive(Default)]
struct Page {
    text: String,
    column: usize,
    /// Whether a `(` waits for the next word.
    opening: bool,
}

impl Page {
    fn add(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.opening) { "(" } else { "" };
        let width = bracket.len() + word.chars().count();
        // At the start of a line, these would read as an escape and as the next game.
        let may_lead = !word.starts_with('%') && !word.starts_with("[Event");
        if self.column > 0 && self.column + 1 + width > WIDTH && may_lead {
            self.end_line();
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.extend([bracket, word]);
        self.column += width;
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }

    fn add_line(&mut self, line: &Line, mut cursor: Cursor) {
        self.add_comment(line.comment());
        let mut interrupted = true;
        for ply in line.plies() {
            let text = move_text(&cursor, ply.mv());
            if interrupted || cursor.opens_round() {
                self.add(&format!("{} {text}", cursor.label()));
            } else {
                self.add(&text);
            }
            ply.nags().iter().for_each(|nag| self.add(&format!("${}", nag.0)));
            self.add_comment(ply.comment());
            ply.variations().iter().for_each(|line| self.add_variation(line, cursor.clone()));
            interrupted = !ply.comment().is_empty() || !ply.variations().is_empty();
            cursor.step(ply.mv());
        }
    }

    fn add_variation(&mut self, line: &Line, cursor: Cursor) {
        self.opening = true;
        self.add_line(line, cursor);
        if self.column >= WIDTH {
            self.end_line();
        }
        self.text.push(')');
        self.column += 1;
    }

    fn add_comment(&mut self, comment: &str) {
        if comment.contains('}') {
            // Braces have no escape, but the other kind of comment runs to the end of its line.
            self.add(&format!(";{comment}"));
            self.end_line();
        } else if !comment.is_empty() {
            // A command such as `[%clk 0:05:00]` stays on one line, for simpler readers.
            let braced = format!("{{{comment}}}");
            let mut words = braced.split(' ');
            while let Some(word) = words.next() {
                let is_command = word.contains("[%") && !word.contains(']');
                match is_command.then(|| words.next()).flatten() {
                    Some(value) => self.add(&format!("{word} {value}")),
                    None => self.add(word),
                }
            }
        }
    }
}

/// The short text of `mv`; the long one, or that in quotes, where it would not read back.
fn move_text(cursor: &Cursor, mv: Move) -> String {
    let position = cursor.position();
    let is_word = |text: &str| {
        lexer::token(text) == (Token::Move(text), text.len()) && !text.ends_with(['!', '?'])
    };
    let short = cursor.short_move(mv);
    if mv == Move::NULL || (is_word(&short) && position.parse_move(&short) == Ok(mv)) {
        return short;
    }
    let long = position.long_move(mv);
    if is_word(&long) { long } else { lexer::quote(&long) }
}

//! The tokens of PGN. A move is any word that is nothing else, so every game's moves get through.

use std::borrow::Cow;

use oddboard_game::movetext::{
    first_length, is_bracketed_letter, is_sign, leading_result, number_length,
};

use super::comment::comment;
use super::tag::tag;
use crate::Nag;
use crate::cursor::NULL_TEXT;
use crate::limits::TOKEN_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A name, and a value that is still escaped.
    Tag(&'a str, &'a str),
    BadTag,
    Comment(&'a str),
    /// A `{` without its `}` in reach.
    OpenComment,
    Nag(Nag),
    /// Glyphs as people write them, such as `!?` and `+-`.
    Signs(&'a str),
    Open,
    Close,
    /// A move number, with its dots.
    Number,
    /// The number `1.`, which may open a game.
    FirstNumber,
    Result,
    Null(&'a str),
    /// The first word of a move. Only the game can tell where the move ends.
    Move,
    /// A move in quotes, still escaped.
    Quoted(&'a str),
    /// Text that says nothing new, such as `e.p.`.
    Filler,
    End,
}

/// The token that `text` begins with, and its length. `text` does not begin with white space.
#[inline]
pub(super) fn token(text: &str) -> (Token<'_>, usize) {
    let Some(&first) = text.as_bytes().first() else { return (Token::End, 0) };
    match first {
        b'[' => tag(text),
        b'{' => comment(text),
        b';' => (Token::Comment(&line_of(text)[1..]), line_of(text).len()),
        b'(' => bracket(text),
        b')' => (Token::Close, 1),
        b'"' => quoted(text).map_or_else(|| word(text), |it| (Token::Quoted(it), it.len() + 2)),
        b'$' => glyph(text),
        b'0'..=b'9' | b'.' | b'*' | 0x80.. => numeral(text),
        _ => word(text),
    }
}

/// The start of `text`, as far as the longest token may reach.
pub(super) fn reach(text: &str) -> &str {
    let end = (0..=text.len().min(TOKEN_BYTES + 2)).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

pub(super) fn line_of(text: &str) -> &str {
    reach(text).split('\n').next().unwrap_or_default()
}

/// Whether `text` opens as only PGN does, past any comments: with a tag, or with `1.` and a move.
pub(crate) fn begins_game(mut text: &str) -> bool {
    loop {
        let (token, length) = token(text);
        let rest = text[length..].trim_start();
        match token {
            Token::Tag(name, _) => {
                return name.starts_with(char::is_uppercase) && text[..length].contains('"');
            }
            Token::FirstNumber => {
                let word = &rest[..first_length(rest)];
                return word.starts_with('(') || word.contains(|c: char| c.is_ascii_digit());
            }
            Token::Comment(_) => text = rest,
            _ if text.starts_with('%') => text = text[line_of(text).len()..].trim_start(),
            _ => return false,
        }
    }
}

/// What stands between the quotes that `text` begins with.
fn quoted(text: &str) -> Option<&str> {
    let mut escaped = false;
    let length = text.bytes().skip(1).take(TOKEN_BYTES).position(|byte| {
        let ends = byte == b'\n' || (byte == b'"' && !escaped);
        escaped = byte == b'\\' && !escaped;
        ends
    })?;
    text[1 + length..].starts_with('"').then(|| &text[1..=length])
}

pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let parts: Vec<_> = text.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    parts.join("\\").into()
}

pub(super) fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn bracket(text: &str) -> (Token<'_>, usize) {
    if is_bracketed_letter(text.as_bytes()) {
        return (Token::Move, 3);
    } else if let Some((_, length)) = leading_result(text) {
        return (Token::Result, length);
    }
    match ["(e.p.)", "(ep)"].iter().find(|filler| text.starts_with(**filler)) {
        Some(filler) => (Token::Filler, filler.len()),
        None => (Token::Open, 1),
    }
}

fn glyph(text: &str) -> (Token<'_>, usize) {
    let length = 1 + text.bytes().skip(1).take(8).take_while(u8::is_ascii_digit).count();
    text[1..length].parse().map_or_else(|_| word(text), |nag| (Token::Nag(Nag(nag)), length))
}

fn numeral(text: &str) -> (Token<'_>, usize) {
    if let Some(length) = number_length(text) {
        let is_first = matches!(&text[..length], "1." | "1)");
        return (if is_first { Token::FirstNumber } else { Token::Number }, length);
    } else if let Some((_, length)) = leading_result(text) {
        return (Token::Result, length);
    }
    let (token, length) = word(text);
    let (word, rest) = text.split_at(length);
    let is_castling = word == "0" && rest.trim_start_matches(' ').starts_with(is_sign);
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && !is_castling;
    (if token == Token::Move && is_number { Token::Number } else { token }, length)
}

#[inline]
fn word(text: &str) -> (Token<'_>, usize) {
    let word = &text[..first_length(text)];
    let token = match word {
        "e.p." | "e.p" | "ep" | "%" | "," | "+" | "++" | "#" => Token::Filler,
        "Z0" | NULL_TEXT | "0000" | "@@@@" => Token::Null(word),
        _ if word.as_bytes()[0].is_ascii_alphabetic() => Token::Move,
        // A rule between games.
        _ if word.len() > 2 && word.bytes().all(|byte| b"-=_".contains(&byte)) => Token::Filler,
        _ if word.chars().all(is_sign) => Token::Signs(word),
        _ => Token::Move,
    };
    (token, word.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_games_moves_are_one_token() {
        let moves = "R:b1c3|2G5-H5|pass|QL3X|a1-a2,b1-b2=Queen|Pawn@e4|0-0-0|11-15|e8(Q)+";
        for text in moves.split('|') {
            assert_eq!(token(&format!("{text}) e5")), (Token::Move, text.len()));
        }
    }

    #[test]
    fn numbers_and_results_are_told_from_moves() {
        assert_eq!(token("1.f4"), (Token::FirstNumber, 2));
        assert_eq!(token("4...0-0"), (Token::Number, 4));
        assert_eq!(token("7.2G5-H5"), (Token::Number, 2));
        assert_eq!(token("0-0-1\n"), (Token::Result, 5));
        assert_eq!(token("½-½").0, Token::Result);
    }

    #[test]
    fn a_tags_value_may_hold_brackets_quotes_and_backslashes() {
        for (text, value) in [
            (r#"[FEN "C[W/W/w/w] w"] [Next "x"]"#, "C[W/W/w/w] w"),
            (r#"[ Event  "The "Immortal" game" ]"#, r#"The "Immortal" game"#),
            (r#"[Event "a\"] \\"]"#, r#"a"] \"#),
            (r#"[Site "C:\games\"]"#, r"C:\games\"),
        ] {
            let Token::Tag(_, read) = token(text).0 else { panic!("{text}") };
            assert_eq!(unescape(read), value);
        }
    }
}

//! The tokens of PGN. A move is any word that is nothing else, so every game's moves get through.

use std::borrow::Cow;

use crate::cursor::NULL_TEXT;
use crate::limits::TOKEN_BYTES;
use crate::source::is_wide_space;
use crate::tags::is_name_byte;
use crate::{Nag, result};

/// Where a comment that was never closed gives way to the next game.
pub(super) const NEXT_GAME: &str = "\n[Event \"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A name, and a value that is still escaped.
    Tag(&'a str, &'a str),
    BadTag,
    Comment(&'a str),
    /// A `{` without its `}` in reach.
    OpenComment,
    Nag(Nag),
    Open,
    Close,
    /// A move number, with its dots.
    Number(&'a str),
    Result(&'a str),
    Null(&'a str),
    Move(&'a str),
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
        b'%' => (Token::Filler, line_of(text).len()),
        b'(' => bracket(text),
        b')' => (Token::Close, 1),
        b'"' => quoted(text).map_or_else(|| word(text), |it| (Token::Quoted(it), it.len() + 2)),
        b'$' => glyph(text),
        b'0'..=b'9' | b'.' => numeral(text),
        _ => word(text),
    }
}

/// The start of `text`, as far as the longest token may reach.
fn reach(text: &str) -> &str {
    let end = (0..=text.len().min(TOKEN_BYTES + 2)).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

fn line_of(text: &str) -> &str {
    reach(text).split('\n').next().unwrap_or_default()
}

fn comment(text: &str) -> (Token<'_>, usize) {
    // Stopping at each `[` keeps a file full of unclosed comments linear.
    for (at, sign) in reach(text).match_indices(['}', '[']) {
        if sign == "}" {
            return (Token::Comment(&text[1..at]), at + 1);
        } else if text.as_bytes()[at - 1..].starts_with(NEXT_GAME.as_bytes()) {
            return (Token::OpenComment, at - 1);
        }
    }
    (Token::OpenComment, reach(text).len())
}

fn tag(text: &str) -> (Token<'_>, usize) {
    let is_space = |c: char| c != '\n' && c.is_whitespace();
    let inner = reach(text)[1..].trim_start_matches(is_space);
    let (name, rest) = inner.split_at(inner.bytes().take_while(|&b| is_name_byte(b)).count());
    let value = rest.trim_start_matches(is_space).strip_prefix('"').filter(|_| !name.is_empty());
    match value.and_then(|value| Some((value, tag_end(value)?))) {
        Some((value, (quote, end))) => {
            (Token::Tag(name, &value[..quote]), reach(text).len() - value.len() + end)
        }
        None => (Token::BadTag, line_of(text).len()),
    }
}

/// The closing quote of a value, and the end of its tag.
///
/// Many programs escape neither quotes nor backslashes, so a quote closes only before a `]`, and an
/// escaped one does too if no other is left on the line.
fn tag_end(value: &str) -> Option<(usize, usize)> {
    let (mut escaped, mut fallback) = (false, None);
    for (at, byte) in value.bytes().enumerate().take_while(|&(_, byte)| byte != b'\n') {
        if byte == b'"'
            && let Some(after) = value[at + 1..].trim_start_matches([' ', '\t']).strip_prefix(']')
        {
            fallback = Some((at, value.len() - after.len()));
            if !escaped {
                break;
            }
        }
        escaped = byte == b'\\' && !escaped;
    }
    fallback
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

/// One letter in brackets is no variation. It belongs to a move, as in `(R) Nc3` and `e8(Q)`.
fn is_bracketed_letter(bytes: &[u8]) -> bool {
    matches!(bytes, [b'(', letter, b')', ..] if letter.is_ascii_alphabetic())
}

fn bracket(text: &str) -> (Token<'_>, usize) {
    if is_bracketed_letter(text.as_bytes()) {
        let rest = reach(text)[3..].trim_start();
        let length = reach(text).len() - rest.len() + word_length(rest);
        return (Token::Move(&text[..length]), length);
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
    let digits = text.bytes().take(16).take_while(u8::is_ascii_digit).count();
    let dots = text.bytes().skip(digits).take(16).take_while(|&byte| byte == b'.').count();
    if dots > 0 && !text.starts_with("0.5-") {
        return (Token::Number(&text[..digits + dots]), digits + dots);
    }
    if text[digits..].starts_with('…') {
        let length = digits + '…'.len_utf8();
        return (Token::Number(&text[..length]), length);
    }
    match word(text) {
        (Token::Move(word), length) if length == digits => (Token::Number(word), length),
        other => other,
    }
}

#[inline]
fn word(text: &str) -> (Token<'_>, usize) {
    // A stray sign that ends words is a word itself, so that reading always moves on.
    let first = text.chars().next().map_or(0, char::len_utf8);
    let word = &text[..first + word_length(&text[first..])];
    let token = match word {
        "e.p." | "e.p" | "ep" => Token::Filler,
        "Z0" => Token::Null(word),
        _ if word.as_bytes()[0].is_ascii_alphabetic() => Token::Move(word),
        NULL_TEXT | "0000" | "@@@@" => Token::Null(word),
        "+" | "++" | "#" | "," | "…" => Token::Filler,
        _ => match (result::standard(word), Nag::from_sign(word)) {
            (Some(result), _) => Token::Result(result),
            (_, Some(nag)) => Token::Nag(nag),
            _ => Token::Move(word),
        },
    };
    (token, word.len())
}

/// The length of the word that `text` begins with.
#[inline]
pub(super) fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'(' if is_bracketed_letter(&bytes[at..]) => at += 3,
            ..=b' ' | b'(' | b')' | b'{' | b'}' | b'[' | b';' | b'$' | b'*' => break,
            0xc0.. if text[at..].starts_with(is_wide_space) => break,
            _ => at += 1,
        }
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_games_moves_are_one_token() {
        let moves = "(R) Nc3|R:b1c3|2G5-H5|pass|QL3X|a1-a2,b1-b2=Queen|Pawn@e4|0-0-0|11-15|e8(Q)+";
        for text in moves.split('|') {
            assert_eq!(token(&format!("{text}) e5")), (Token::Move(text), text.len()));
        }
    }

    #[test]
    fn numbers_and_results_are_told_from_moves() {
        assert_eq!(token("1.f4"), (Token::Number("1."), 2));
        assert_eq!(token("4...0-0"), (Token::Number("4..."), 4));
        assert_eq!(token("7.2G5-H5"), (Token::Number("7."), 2));
        assert_eq!(token("0-0-1\n"), (Token::Result("0-0-1"), 5));
        assert_eq!(token("½-½").0, Token::Result("1/2-1/2"));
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

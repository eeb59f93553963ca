//! A tag pair, as the standard has it and as people type it.

use super::lexer::{Token, line_of, reach};
use crate::tags::is_name_byte;

/// The most lines over which one tag is wrapped.
const MOST_LINES: usize = 4;

/// The tag that `text` begins with, and its length.
pub(super) fn tag(text: &str) -> (Token<'_>, usize) {
    quoted(reach(text), |c| c != '\n' && c.is_whitespace())
        .or_else(|| quoted(wrapped_lines(text), char::is_whitespace))
        .or_else(|| unquoted(line_of(text)))
        .unwrap_or_else(|| (Token::BadTag, line_of(text).len()))
}

/// A tag's name, and the text after it.
fn split_name(text: &str, is_space: impl Fn(char) -> bool + Copy) -> Option<(&str, &str)> {
    let inner = text[1..].trim_start_matches(is_space);
    let (name, rest) = inner.split_at(inner.bytes().take_while(|&b| is_name_byte(b)).count());
    (!name.is_empty()).then_some((name, rest))
}

/// `[Name "value"]`. It may hold line ends if `is_space` accepts them.
///
/// Many programs escape neither quotes nor backslashes, so a quote closes only before a `]`, and an
/// escaped one does too if no other is left on the line.
fn quoted(text: &str, is_space: impl Fn(char) -> bool + Copy) -> Option<(Token<'_>, usize)> {
    let (name, rest) = split_name(text, is_space)?;
    let value = rest.trim_start_matches(is_space).strip_prefix('"')?;
    let mut escaped = false;
    let mut found = None;
    for (at, byte) in value.bytes().enumerate().take_while(|&(_, b)| b != b'\n' || is_space('\n')) {
        if byte == b'"'
            && let Some(after) = value[at + 1..].trim_start_matches(is_space).strip_prefix(']')
        {
            found = Some((Token::Tag(name, &value[..at]), text.len() - after.len()));
            if !escaped {
                break;
            }
        }
        escaped = byte == b'\\' && !escaped;
    }
    found
}

/// The first line of `text`, and those after it that are neither blank nor another tag.
fn wrapped_lines(text: &str) -> &str {
    let mut lines = reach(text).split_inclusive('\n');
    let first = lines.next().map_or(0, str::len);
    let goes_on = |line: &&str| !line.trim().is_empty() && !line.contains('[');
    &text[..first + lines.take(MOST_LINES - 1).take_while(goes_on).map(str::len).sum::<usize>()]
}

/// `[Event Club]`, or the value in a word processor's quotes.
fn unquoted(line: &str) -> Option<(Token<'_>, usize)> {
    let (name, rest) = split_name(line, char::is_whitespace)?;
    let (value, after) = rest.strip_prefix(char::is_whitespace)?.split_once(']')?;
    let value = value.trim().trim_start_matches(['“', '„', '«']).trim_end_matches(['”', '“', '»']);
    let is_tag = name.starts_with(char::is_uppercase) && !value.contains(['"', '[']);
    is_tag.then_some((Token::Tag(name, value), line.len() - after.len()))
}

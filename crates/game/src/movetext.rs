//! Moves among other words: where one ends, and the numbers, signs and results between them.

use smallvec::SmallVec;

use crate::reading::Reader;
use crate::{Dialect, MAX_MOVE_BYTES, Move, MoveError, Notation};

/// The most words in one move: `Queen from QL1, B to QKt8, W` has seven.
const MOST_WORDS: usize = 8;
/// The most that stands in brackets before a move, as in `(Bishop f)`.
const PREFIX_BYTES: usize = 24;

/// The move that `text` begins with, and its length without the signs that comment on it.
///
/// A move may have several words, and the longest reading wins. Two words with digits are never
/// joined, or an illegal `e4` before `e5` would pass as the move from one to the other.
pub fn leading_move<G: Notation>(
    position: &G,
    text: &str,
    dialect: Dialect,
) -> Result<(Move, usize), MoveError> {
    let reader = Reader::new(position, dialect);
    let (first, rest) = text.split_at(prefix_length(text).unwrap_or_else(|| first_length(text)));
    if !may_go_on(first, rest)
        && let Some(Ok(mv)) = reader.exactly(first)
    {
        return Ok((mv, without_marks(first).len()));
    }
    longest_move(&reader, text, first)
}

/// Whether a whole move `first` could be the start of a longer one, as `Kt-QB3` is before `, N`.
fn may_go_on(first: &str, rest: &str) -> bool {
    let next = rest.trim_ascii_start().as_bytes();
    let letters = next.iter().take(MAX_MOVE_BYTES).take_while(|b| b.is_ascii_alphabetic()).count();
    let is_whole_word = next.get(letters).is_none_or(|&b| b != b'-' && !b.is_ascii_digit());
    let is_level = letters > 0 && is_whole_word && has_digit(first);
    is_level || first.ends_with(',') || next.starts_with(b",")
}

#[cold]
fn longest_move<G: Notation>(
    reader: &Reader<'_, G>,
    text: &str,
    first: &str,
) -> Result<(Move, usize), MoveError> {
    let ends = word_ends(text, first);
    // `e4,e5` and `e5!?2.Nf3` have no space after their first move.
    let signs = text[..ends[ends.len() - 1]].match_indices([',', '!', '?', '+', '#']);
    let mut cuts: Vec<_> = signs.map(|(at, _)| at).take(MOST_WORDS).chain(ends.clone()).collect();
    cuts.sort_unstable();
    for end in cuts.into_iter().rev() {
        let reading = &text[..end];
        if let Some(read) = reader.exactly(reading) {
            return Ok((read?, without_marks(reading).len()));
        }
        let unsigned = without_signs(reading);
        if let Some(read) = reader.loosely(unsigned) {
            return Ok((read?, unsigned.len()));
        }
    }
    Err(reader.refusal(meant(text, &ends)))
}

/// Where each word ends that could belong to the move that begins with `first`.
fn word_ends(text: &str, first: &str) -> SmallVec<[usize; MOST_WORDS]> {
    let mut ends = SmallVec::from_slice(&[first.len()]);
    let mut end = first.len();
    let mut last = if first.starts_with('(') && first.ends_with(')') { "" } else { first };
    while ends.len() < MOST_WORDS {
        let next = next_word(&text[end..]);
        if next.is_empty() || (has_digit(last) && has_digit(next)) {
            break;
        }
        end += space_length(&text[end..]) + next.len();
        ends.push(end);
        last = next;
    }
    ends
}

/// The words that the writer most likely took for one move.
fn meant<'t>(text: &'t str, ends: &[usize]) -> &'t str {
    let first = &text[..ends[0]];
    let is_name = first.bytes().all(|byte| byte.is_ascii_alphabetic())
        && (first.len() == 1 || first.contains(char::is_uppercase));
    let is_prefix = first.starts_with('(') && first.ends_with(')');
    let mut index = 0;
    if is_name || is_prefix {
        index = ends.iter().position(|&end| has_digit(&text[ends[0]..end])).unwrap_or(0);
    }
    let has_level = |&&end: &&usize| text[ends[index]..end].trim().len() == 1;
    let level =
        ends.get(index + 1).filter(|_| text[..ends[index]].ends_with(',')).filter(has_level);
    &text[..*level.unwrap_or(&ends[index])]
}

fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

fn space_length(text: &str) -> usize {
    let is_within_reach = |&(at, _): &(usize, char)| at < MAX_MOVE_BYTES;
    let spaces = text.char_indices().take_while(is_within_reach).take_while(|&(_, c)| is_space(c));
    spaces.last().map_or(0, |(at, c)| at + c.len_utf8())
}

/// The word after the space that `text` begins with. A bracket begins something else.
fn next_word(text: &str) -> &str {
    let rest = &text[space_length(text)..];
    if rest.starts_with('(') { "" } else { &rest[..word_length(rest)] }
}

/// White space, with the kinds that text pasted from a web page brings along.
#[inline]
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

/// The length of the first word of `text`. A stray sign that ends words is a word itself.
pub fn first_length(text: &str) -> usize {
    let first = text.chars().next().map_or(0, char::len_utf8);
    first + word_length(&text[first..])
}

/// The length of the word that `text` begins with, as far as a move may reach.
#[inline]
fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' if at <= MAX_MOVE_BYTES => at += 1,
            b'(' if is_bracketed_letter(&bytes[at..]) => at += 3,
            ..=b' ' | b'(' | b')' | b'{' | b'}' | b'[' | b';' | b'$' | b'*' => break,
            0xc0.. if text[at..].starts_with(is_space) => break,
            _ if at > MAX_MOVE_BYTES && text.is_char_boundary(at) => break,
            _ => at += 1,
        }
    }
    at
}

/// One letter in brackets belongs to a move, as in `(R) Nc3` and `e8(Q)`.
pub fn is_bracketed_letter(bytes: &[u8]) -> bool {
    matches!(bytes, [b'(', letter, b')', ..] if letter.is_ascii_alphabetic())
}

/// The length of a first word that opens with a few words in brackets, as a roll does.
pub fn prefix_length(text: &str) -> Option<usize> {
    let inner = text.strip_prefix('(')?;
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace();
    let length = inner.bytes().take(PREFIX_BYTES).take_while(is_plain).count();
    let rest = inner[length..].strip_prefix(')')?;
    Some(length + 2 + word_length(rest))
}

/// Whether `c` can be part of what comments on a move, or parts it from the next.
#[inline]
pub fn is_sign(c: char) -> bool {
    matches!(c, '+' | '#' | '!' | '?' | ',' | '.' | ':' | '=' | '-' | '/' | '~')
        || (!c.is_ascii() && "−–—±∓∞⩲⩱□†‡‼⁇⁉⁈…".contains(c))
}

pub(crate) fn without_signs(text: &str) -> &str {
    text.trim_end_matches(|c| is_sign(c) || is_space(c))
}

fn without_marks(text: &str) -> &str {
    text.trim_end_matches(|c| matches!(c, '+' | '#' | '!' | '?' | ',') || is_space(c))
}

/// The length of the move number that `text` begins with: `12.`, `12...`, `12)`, or only dots.
pub fn number_length(text: &str) -> Option<usize> {
    let digits = text.bytes().take(16).take_while(u8::is_ascii_digit).count();
    let rest = &text[digits..];
    if digits > 0 && rest.starts_with(')') {
        return Some(digits + 1);
    }
    let dots = rest.chars().take(16).take_while(|c| matches!(c, '.' | '…'));
    let length: usize = dots.map(char::len_utf8).sum();
    let is_draw = text.starts_with("0.5") && leading_result(text).is_some();
    (length > 0 && !is_draw).then_some(digits + length)
}

/// The result that `text` begins with, as PGN writes it, and its length.
pub fn leading_result(text: &str) -> Option<(String, usize)> {
    if text.starts_with('*') {
        return Some(("*".to_owned(), 1));
    }
    let inner = text.strip_prefix('(').map(|inner| inner.trim_start_matches(' '));
    let (points, mut rest) = leading_points(inner.unwrap_or(text))?;
    if inner.is_some() {
        rest = rest.trim_start_matches(' ').strip_prefix(')')?;
    }
    rest = rest.strip_prefix(['.', ',']).unwrap_or(rest);
    let is_whole = rest.chars().next().is_none_or(|c| is_space(c) || "(){}[];*$".contains(c));
    let count = |point| points.iter().filter(|&&it| it == point).count();
    // In brackets, or as a decimal, a lone half is more likely a time or a score.
    let may_be_lone = text.starts_with("1/2") || text.starts_with('½');
    let is_draw =
        count("1/2") == points.len() && (points.len() == 2 || (points.len() == 1 && may_be_lone));
    let is_win = points.len() >= 2 && count("1") == 1 && count("1/2") == 0;
    let result = if is_draw { "1/2-1/2".to_owned() } else { points.join("-") };
    (is_whole && (is_draw || is_win)).then_some((result, text.len() - rest.len()))
}

/// Each player's point, and the text after the last.
fn leading_points(text: &str) -> Option<(SmallVec<[&'static str; 4]>, &str)> {
    const POINTS: [(&str, &str); 6] =
        [("1/2", "1/2"), ("½", "1/2"), ("0.5", "1/2"), ("0,5", "1/2"), ("1", "1"), ("0", "0")];
    fn point(text: &str) -> Option<(&'static str, &str)> {
        POINTS.iter().find_map(|&(written, point)| Some((point, text.strip_prefix(written)?)))
    }
    let is_gap = |c| c != '\n' && is_space(c);
    let (first, mut rest) = point(text)?;
    let mut points = SmallVec::from_slice(&[first]);
    while let Some(after) = rest.trim_start_matches(is_gap).strip_prefix(is_dash_or_colon)
        && let Some((next, after)) = point(after.trim_start_matches(is_gap))
    {
        points.push(next);
        rest = after;
    }
    Some((points, rest))
}

fn is_dash_or_colon(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−' | ':')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_told_from_moves() {
        for (written, result) in [
            ("1 - 0", "1-0"),
            ("1—0", "1-0"),
            ("(0:1)", "0-1"),
            ("1/2 - 1/2", "1/2-1/2"),
            ("0,5–0,5.", "1/2-1/2"),
            ("½", "1/2-1/2"),
            ("0-0-1", "0-0-1"),
        ] {
            let found = leading_result(&format!("{written} 1. e4"));
            assert_eq!(found, Some((result.to_owned(), written.len())), "{written}");
        }
        for other in
            ["0-0", "0 - 0 - 0", "1", "1-10", "1-1", "1-0a", "(1-0 e4)", "1 -- 2", "0.5", "(½)"]
        {
            assert_eq!(leading_result(other), None, "{other}");
        }
    }
}

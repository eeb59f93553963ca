//! Where a comment in braces ends.

use super::lexer::{Token, reach};

/// Where a comment that was never closed gives way to the next game.
const NEXT_GAME: &str = "\n[Event \"";
/// How far past its first `}` a comment with braces inside may go on.
const NESTED_BYTES: usize = 4096;

/// The comment that `text` begins with, and its length.
pub(super) fn comment(text: &str) -> (Token<'_>, usize) {
    let mut depth = 0;
    let mut next_game = None;
    for (at, sign) in reach(text).match_indices(['{', '}', '[', ';']) {
        let opens_game = sign == "[" && text.as_bytes()[at - 1..].starts_with(NEXT_GAME.as_bytes());
        match (sign, next_game) {
            ("}", None) => {
                let end = if depth > 1 { outer_end(text, at, depth).unwrap_or(at) } else { at };
                return (Token::Comment(&text[1..end]), end + 1);
            }
            // The tag was only quoted, since nothing since has opened a brace for this one to close.
            ("}", Some(_)) if !is_in_tag(text, at) => {
                return (Token::Comment(&text[1..at]), at + 1);
            }
            ("[", _) if !opens_game => {}
            ("[", None) => next_game = Some(at - 1),
            (_, Some(end)) => return (Token::OpenComment, end),
            _ => depth += usize::from(sign == "{"),
        }
    }
    (Token::OpenComment, next_game.unwrap_or(reach(text).len()))
}

fn is_in_tag(text: &str, at: usize) -> bool {
    let line = text[..at].rsplit('\n').next().unwrap_or_default();
    line.starts_with('[') && !line.trim_end().ends_with(']')
}

/// By the standard the `first` `}` ends a comment. Where a later one would then close nothing, the
/// writer has nested braces, `depth` deep so far, and that one is the end.
fn outer_end(text: &str, first: usize, mut depth: usize) -> Option<usize> {
    let bytes = &reach(text).as_bytes()[first..];
    for (offset, &byte) in bytes.iter().enumerate().take(NESTED_BYTES) {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(first + offset),
            b'}' => depth -= 1,
            // A comment to the line's end, a quoted move or a tag may hold any brace.
            b';' | b'"' => return None,
            _ => {}
        }
    }
    None
}

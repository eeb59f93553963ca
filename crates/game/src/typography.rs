//! A move as books, web pages and hurried hands write it, brought to plain ASCII.

use crate::movetext::{is_space, leading_result, number_length, without_signs};

/// `text` without a move number before it, and without a result, a glyph or signs after it.
pub(crate) fn lone_move(text: &str) -> &str {
    let mut text = text.trim_matches(is_space);
    while let Some(length) = number_length(text) {
        text = text[length..].trim_start_matches(is_space);
    }
    let is_result = |rest: &str| {
        let rest = rest.trim_start_matches(is_space);
        leading_result(rest).is_some_and(|(_, length)| length == rest.len())
    };
    let mut spaces = text.match_indices(is_space).map(|(at, _)| at);
    let end = spaces.find(|&at| is_result(&text[at..])).unwrap_or(text.len());
    let glyph = text[..end].find('$').filter(|&at| text[at + 1..end].parse::<u8>().is_ok());
    without_signs(&text[..glyph.unwrap_or(end)])
}

/// `text` with letters for figurines and for their Cyrillic twins, and with plain dashes and spaces.
pub(crate) fn plain(text: &str) -> String {
    let letter = |(at, c): (usize, char)| match c {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' | '\u{fe0e}' | '\u{fe0f}' => None,
        '‐'..='―' | '−' | '→' => Some('-'),
        '×' | '\u{445}' => Some('x'),
        'X' if at > 0 && at + 1 < text.len() => Some('x'),
        '/' => Some('='),
        '\u{41e}' | '\u{43e}' | '\u{39f}' => Some('O'),
        '\u{430}' => Some('a'),
        '\u{441}' => Some('c'),
        '\u{435}' => Some('e'),
        _ if is_space(c) => Some(' '),
        _ => Some(c),
    };
    text.char_indices().filter_map(letter).collect()
}

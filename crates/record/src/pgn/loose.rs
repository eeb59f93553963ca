//! Second tries at a word that is no move as it stands. Clean files never come here.

use oddboard_game::{Move, Notation};
use oddboard_referee::Position;

use super::lexer::word_length;

/// The most words in one move: `Kt - QB3, N` has four.
const MOST_WORDS: usize = 4;

/// The move that `text` begins with, and its length, where its first `length` bytes name none.
#[cold]
pub(super) fn read(position: &Position, text: &str, length: usize) -> Option<(Move, usize)> {
    let parse = |end: usize| Some((position.parse_move(&plain(&text[..end])).ok()?, end));
    let longer =
        std::iter::successors(next_word_end(text, length), |&end| next_word_end(text, end));
    longer.take(MOST_WORDS - 1).find_map(parse).or_else(|| parse(length))
}

/// The end of the next word, if a sign ties it to the one that ends at `end`. Two plain words are
/// never joined, or an illegal `e4` before `e5` would pass as the move from one to the other.
fn next_word_end(text: &str, end: usize) -> Option<usize> {
    let rest = text[end..].trim_start();
    let next = &rest[..word_length(rest)];
    let last = text[..end].rsplit(char::is_whitespace).next()?;
    let is_sign = |word: &str| matches!(word, "-" | "x" | "X" | "=" | ":");
    let tied = last.ends_with(',') || is_sign(last) || is_sign(next);
    (tied && !next.is_empty()).then_some(text.len() - rest.len() + next.len())
}

/// `text` without the typography of books and web pages.
fn plain(text: &str) -> String {
    let letter = |c: char| match c {
        '♔' | '♚' => Some('K'),
        '♕' | '♛' => Some('Q'),
        '♖' | '♜' => Some('R'),
        '♗' | '♝' => Some('B'),
        '♘' | '♞' => Some('N'),
        '♙' | '♟' | '†' | '‡' => None,
        '‐'..='―' | '−' => Some('-'),
        '×' => Some('x'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.trim_end_matches([',', '.']).chars().filter_map(letter).collect()
}

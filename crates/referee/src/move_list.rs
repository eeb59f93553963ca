//! Moves typed one after another, as in `1. e4 e5 2. Nf3`.

use oddboard_game::movetext::{is_sign, is_space, leading_move, leading_result, number_length};
use oddboard_game::{Dialect, Move, MoveError, Notation};

use crate::Referee;

/// A move of a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
#[non_exhaustive]
pub struct MoveListError {
    /// Its place in the list, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub cause: MoveError,
}

impl Referee {
    /// [Replays](Self::replay) the moves of `text`, which spaces or commas separate. Move numbers,
    /// signs and a closing result are skipped, and a move may have spaces of its own, as `(R) Nc3`
    /// and `Kt-QB3, N` do.
    pub fn replay_text(&mut self, text: &str) -> Result<(), MoveListError> {
        let mut rest = skip_to_move(text);
        let mut number = 1;
        while !rest.is_empty() {
            let length = match self.first_move(rest) {
                Ok((mv, length)) => {
                    self.replay(mv).expect("a parsed move is legal");
                    number += 1;
                    length
                }
                Err(cause) => no_move_length(rest).ok_or(MoveListError { number, cause })?,
            };
            rest = skip_to_move(&rest[length..]);
        }
        Ok(())
    }

    /// Unlike a record, a list may hold `e2 e4`, and words with signs that PGN keeps for itself.
    fn first_move(&self, text: &str) -> Result<(Move, usize), MoveError> {
        leading_move(self.position(), text, Dialect::Standard).or_else(|cause| {
            let ends = text.match_indices(is_space).map(|(at, _)| at).chain([text.len()]);
            let read = |end| Some((self.position().parse_move(&text[..end]).ok()?, end));
            ends.take(4).find_map(read).ok_or(cause)
        })
    }
}

fn skip_to_move(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        match number_length(text).or(text.starts_with("e.p.").then_some(4)) {
            Some(length) => text = &text[length..],
            None => return text,
        }
    }
}

/// The length of the closing result, the sign, the glyph or the bare number that `text` begins with.
fn no_move_length(text: &str) -> Option<usize> {
    if let Some((_, length)) = leading_result(text) {
        return text[length..].trim().is_empty().then_some(length);
    }
    let word = text.split(is_space).next()?;
    if word.trim_start_matches('$').parse::<u32>().is_ok_and(|number| number > 0) {
        return Some(word.len());
    }
    let signs = word.len() - word.trim_start_matches(|c| is_sign(c) || c == ';').len();
    (signs > 0 && word != "--").then_some(signs)
}

//! Moves typed one after another, as in `1. e4 e5 2. Nf3`.

use oddboard_game::{MoveError, Notation};

use crate::Referee;

/// The most words in one move: `Kt - QB3, N` has four.
const MOST_WORDS: usize = 4;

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
    /// [Replays](Self::replay) the moves of `text`, which spaces separate. Move numbers are skipped,
    /// and a move may have spaces of its own, as `(R) Nc3` and `Kt-QB3, N` do.
    pub fn replay_text(&mut self, text: &str) -> Result<(), MoveListError> {
        let words: Vec<&str> = text
            .split_whitespace()
            .map(without_number)
            .filter(|word| !["", "e.p."].contains(word))
            .collect();
        let (mut rest, mut number) = (&words[..], 1);
        while let Some(first) = rest.first() {
            let read = |count: usize| self.position().parse_move(&rest[..count].join(" "));
            let (count, mv) = match self.position().parse_move(first) {
                Ok(mv) => (1, mv),
                Err(cause) => (2..=rest.len().min(MOST_WORDS))
                    .find_map(|count| Some((count, read(count).ok()?)))
                    .ok_or(MoveListError { number, cause })?,
            };
            self.replay(mv).expect("a parsed move is legal");
            (rest, number) = (&rest[count..], number + 1);
        }
        Ok(())
    }
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}

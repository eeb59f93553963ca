//! A position written as a list of pieces, as problem books do.

use crate::{Player, PositionError, Side, excerpt};

/// The words that only join the others.
const FILLERS: [&str; 5] = ["and", "on", "at", "pawn", "pawns"];

/// A position such as `White: Kf0, Nc0, h2; Black: Ke5; Black to move`.
///
/// Each army follows its heading: `White`, `Black` or `Player 3`, or for short `W:`, `B:` or `3:`.
/// A square without a letter holds a pawn.
///
/// ```
/// use oddboard_game::{PieceList, Player};
///
/// let list = PieceList::read("White: Kg1, h2; Black: ♚e5; Black to move").unwrap()?;
/// let pieces = list.resolve(|name, _| (name.len() == 2).then(|| name.to_owned()))?;
/// assert_eq!(pieces[1], ("h2".to_owned(), Player::new(0), 'P'));
/// assert_eq!(pieces[2], ("e5".to_owned(), Player::new(1), 'K'));
/// assert_eq!(list.turn, Player::new(1));
/// # Ok::<(), oddboard_game::PositionError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PieceList {
    /// Who moves: the first player, unless the list says otherwise.
    pub turn: Player,
    /// The number of the last player that has a heading.
    pub players: usize,
    pieces: Vec<(Player, String)>,
}

impl PieceList {
    /// Reads `text`, if it begins with a heading and so is meant as a list.
    pub fn read(text: &str) -> Option<Result<Self, PositionError>> {
        if let Err(error) = PositionError::check_length(text) {
            return Some(Err(error));
        }
        let spaced = text.replace(':', " : ");
        let is_separator = |c: char| c.is_whitespace() || ",;./()-–—\"'\u{feff}".contains(c);
        let words: Vec<&str> = spaced.split(is_separator).filter(|it| !it.is_empty()).collect();
        let (mut owner, _) = heading(&words)?;
        let mut list = Self { turn: Player::new(0), players: 0, pieces: Vec::new() };
        let mut words = &words[..];
        while let [word, after_word @ ..] = words {
            if let Some((player, rest)) = heading(words) {
                list.players = list.players.max(player.number());
                words = rest;
                if let Some(rest) = after_to_move(rest) {
                    list.turn = player;
                    words = rest;
                } else {
                    owner = player;
                }
                continue;
            }
            if !FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler)) {
                list.pieces.push((owner, (*word).to_owned()));
            }
            words = after_word;
        }
        Some(Ok(list))
    }

    /// The side to move, in a game that has no third player.
    pub fn side(&self) -> Result<Side, PositionError> {
        if self.players > 2 {
            return Err(PositionError::syntax(format!("the game has no player {}", self.players)));
        }
        Ok(Side::of(self.turn))
    }

    /// Each piece's square, owner and letter in upper case. `square` looks a name up for an owner.
    pub fn resolve<S>(
        &self,
        square: impl Fn(&str, Player) -> Option<S>,
    ) -> Result<Vec<(S, Player, char)>, PositionError> {
        let mut pieces = Vec::new();
        for (owner, word) in &self.pieces {
            let mut letters = word.chars();
            let letter = letters.next().map_or('P', piece_letter);
            if let Some(square) = square(word, *owner) {
                pieces.push((square, *owner, 'P'));
            } else if let Some(square) = square(letters.as_str(), *owner) {
                pieces.push((square, *owner, letter));
            } else {
                let word = excerpt(word);
                let message =
                    format!("`{word}` is not a piece's letter and a square of this board");
                return Err(PositionError::syntax(message));
            }
        }
        Ok(pieces)
    }
}

/// The player that `words` begin by naming, and the words after that.
fn heading<'a>(words: &'a [&'a str]) -> Option<(Player, &'a [&'a str])> {
    let (first, rest) = words.split_first()?;
    let (number, rest) = match (first.to_ascii_lowercase().as_str(), rest) {
        ("white", _) | ("w", [":", ..]) => (1, rest),
        ("black", _) | ("b", [":", ..]) => (2, rest),
        ("player", [number, rest @ ..]) => (number.parse::<u8>().ok()?, rest),
        (number, [":", ..]) => (number.parse().ok()?, rest),
        _ => return None,
    };
    let player = Player::new(number.checked_sub(1)?.into());
    Some((player, rest.strip_prefix(&[":"]).unwrap_or(rest)))
}

/// The words after `to move` or `to play`, if `words` begin so.
fn after_to_move<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let [to, verb, rest @ ..] = words else { return None };
    let is_verb = verb.eq_ignore_ascii_case("move") || verb.eq_ignore_ascii_case("play");
    (to.eq_ignore_ascii_case("to") && is_verb).then(|| rest.strip_prefix(&[":"]).unwrap_or(rest))
}

/// The letter in upper case that a letter or a figurine stands for.
fn piece_letter(sign: char) -> char {
    match sign {
        '♔'..='♟' => ['K', 'Q', 'R', 'B', 'N', 'P'][(sign as usize - '♔' as usize) % 6],
        _ => sign.to_ascii_uppercase(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, PositionError> {
        let list = PieceList::read(text).expect("it is a list")?;
        let pieces = list.resolve(|name, _| (name.len() == 2).then(|| name.to_lowercase()))?;
        let words =
            pieces.iter().map(|(at, owner, letter)| format!("{}{letter}{at} ", owner.number()));
        Ok(format!("{}{}", words.collect::<String>(), list.turn.number()))
    }

    #[test]
    fn every_usual_form_reads_alike() {
        for text in [
            "White: Kg1, Bb2, b3; Black: Ke5; Black to move",
            "white kg1 bb2 Pb3\r\n\r\nblack ke5\nblack to play.",
            "Black to move. W: KG1 BB2 and pawn on B3 / B: KE5",
            "Player 1: ♔g1, ♗b2, ♙b3 – 2: ♚e5 (Player 2 to move)",
        ] {
            assert_eq!(read(text).unwrap(), "1Kg1 1Bb2 1Pb3 2Ke5 2", "{text}");
        }
    }

    #[test]
    fn other_texts_are_no_lists_and_a_bad_piece_is_named() {
        for text in ["", "8/8/8 w", "b/8 w", "w**w/8 b", "K1A4/K2A4 1,2"] {
            assert!(PieceList::read(text).is_none(), "{text}");
        }
        assert!(read("White: Kg1, Queen").unwrap_err().to_string().contains("`Queen` is not"));
    }
}

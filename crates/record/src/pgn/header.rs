//! What stands before a game's moves: a title, and tags.

use oddboard_game::movetext::{leading_result, number_length};
use oddboard_game::{Dialect, Notation, excerpt};
use oddboard_referee::{Position, Variant};

use super::lexer::{self, reach};
use crate::error::Placed;
use crate::tags::{self, Tags};
use crate::variants::Variants;
use crate::{Fault, limits};

/// The most lines of a title, with blank ones.
const TITLE_LINES: usize = 8;

/// A game's tags, and the lines of those that can be wrong.
#[derive(Default)]
pub(super) struct Header {
    pub tags: Tags,
    variant_line: Option<usize>,
    position_line: usize,
    /// The first fault. The tags after it are still passed.
    pub fault: Option<Placed>,
    /// Whether the next game's tags follow at once.
    pub is_whole_game: bool,
}

impl Header {
    pub(crate) fn add(&mut self, name: &str, value: &str, line: usize) -> Result<(), Fault> {
        if self.fault.is_some() && self.tags.len() > limits::TAGS {
            return Ok(());
        } else if name.eq_ignore_ascii_case(tags::VARIANT) {
            self.variant_line = Some(line);
        } else if name.eq_ignore_ascii_case(tags::FEN) {
            self.position_line = line;
        }
        self.tags.set(name, &lexer::unescape(value));
        if self.tags.is_past_limit() { Err(Fault::MANY_TAGS) } else { Ok(()) }
    }

    /// Whether this tag opens the next game: it is here already, and stands after a `blank` line,
    /// begins the list again, or names another player.
    pub(crate) fn is_ended_by(&self, name: &str, value: &str, blank: bool) -> bool {
        let Some(known) = self.tags.get(name) else { return false };
        let is = |other: &str| other.eq_ignore_ascii_case(name);
        let is_first = self.tags.iter().next().is_some_and(|(first, _)| is(first));
        let is_player = is("White") || is("Black");
        blank || (is_first && self.tags.len() > 1) || (is_player && known != lexer::unescape(value))
    }

    /// XBoard names squares in its own way, and describes the pieces of any game that it was taught.
    pub(crate) fn dialect(&self) -> Dialect {
        if self.tags.get(tags::MEN).is_some() { Dialect::XBoard } else { Dialect::Standard }
    }

    /// The variant, and the start if the tags give one. The moves begin on `line`.
    pub(crate) fn rules(
        &mut self,
        variants: &mut Variants<'_>,
        line: usize,
    ) -> Result<(Variant, Option<Position>), Placed> {
        self.fault.take().map_or(Ok(()), Err)?;
        let line = self.variant_line.unwrap_or(line);
        let position = self.tags.known(tags::FEN);
        // A position says itself how many play.
        let players = if position.is_some() { None } else { self.players(line)? };
        let variant = variants
            .find(self.tags.known(tags::VARIANT), self.tags.known(tags::TITLE), players)
            .map_err(|error| Fault::from(error).at(line))?;
        let start = position.map(|text| variant.start().read_position(text, self.dialect()));
        let start = start.transpose().map_err(|error| Fault::from(error).at(self.position_line))?;
        Ok((variant, start))
    }

    fn players(&self, line: usize) -> Result<Option<usize>, Placed> {
        let Some(count) = self.tags.known(tags::PLAYERS) else { return Ok(None) };
        let message = || format!("{} `{}` is no number", tags::PLAYERS, excerpt(count));
        count.parse().map(Some).map_err(|_| Fault::syntax(message()).at(line))
    }
}

pub(super) fn bad_tag(text: &str) -> Fault {
    if text.len() >= limits::TOKEN_BYTES {
        return Fault::LONG_TAG;
    }
    Fault::syntax(format!("`{}` is not a tag of the form [Name \"value\"]", excerpt(text)))
}

/// The length of the few lines of plain words that `text` begins with, if a game follows them.
pub(crate) fn title_length(text: &str) -> Option<usize> {
    let opens_game =
        |line: &str| line.starts_with(['[', '{', ';']) || number_length(line).is_some();
    if opens_game(text) {
        return None;
    }
    let mut length = 0;
    for line in reach(text).split_inclusive('\n').take(TITLE_LINES + 1) {
        if opens_game(line.trim_start()) {
            return Some(length);
        } else if is_movetext(line) {
            return None;
        }
        length += line.len();
    }
    None
}

/// Whether one of the first words of `line` holds a square or a result.
fn is_movetext(line: &str) -> bool {
    let is_square = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let mut words = line.split_whitespace().take(3);
    words.any(|word| word.as_bytes().windows(2).any(is_square) || leading_result(word).is_some())
}

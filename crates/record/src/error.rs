use std::{fmt, io};

use oddboard_game::{MoveError, PositionError};
use oddboard_referee::VariantError;

/// A game that could not be read, with its place.
#[derive(Debug)]
#[non_exhaustive]
pub struct RecordError {
    /// The game's number in the file, from 1.
    pub game: usize,
    /// The line of the fault, from 1. For a fault in the moves of a JSON game, its first line.
    pub line: usize,
    /// What is wrong.
    pub fault: Fault,
    /// The name of the game that it was taken for, if nothing named one and a move or the position
    /// does not fit.
    pub assumed: Option<String>,
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}: {}", self.game, self.line, self.fault)?;
        match &self.assumed {
            Some(name) => write!(f, " (no tag names the game, so it was read as {name})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for RecordError {}

/// What is wrong with a game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A move cannot be played.
    #[error("move {number} {cause}")]
    #[non_exhaustive]
    Move {
        /// Its number, such as `12.` or `12...`.
        number: String,
        /// Why not.
        cause: MoveError,
    },
    /// The first position is bad.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The catalog does not have the game.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// The text is not of the format.
    #[error("{0}")]
    Syntax(String),
    /// Something is past its limit.
    #[error("{what} is past the limit of {limit} {unit}")]
    #[non_exhaustive]
    Limit {
        /// What is too large.
        what: &'static str,
        /// The most that is read.
        limit: u64,
        /// What the limit counts.
        unit: &'static str,
    },
    /// The source failed. No more games follow.
    #[error("cannot read on: {0}")]
    Io(#[from] io::Error),
}

impl Fault {
    pub(crate) const LONG_GAME: Self =
        Self::Limit { what: "the game", limit: crate::limits::GAME_BYTES, unit: "bytes" };
    pub(crate) const MANY_TAGS: Self =
        Self::Limit { what: "the game", limit: crate::limits::TAGS as u64, unit: "tags" };
    pub(crate) const MANY_PLIES: Self =
        Self::Limit { what: "the game", limit: crate::limits::MAX_PLIES as u64, unit: "plies" };
    pub(crate) const LONG_TAG: Self =
        Self::Limit { what: "a tag", limit: crate::limits::TOKEN_BYTES as u64, unit: "bytes" };
    pub(crate) const LONG_COMMENT: Self =
        Self::Limit { what: "a comment", limit: crate::limits::TOKEN_BYTES as u64, unit: "bytes" };
    pub(crate) const DEEP: Self =
        Self::Limit { what: "the nesting", limit: crate::limits::DEPTH as u64, unit: "variations" };

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::Syntax(message.into())
    }

    pub(crate) fn at(self, line: usize) -> Placed {
        Box::new((line, self))
    }
}

/// A fault and its line. It is boxed to keep the results of the inner loops small.
pub(crate) type Placed = Box<(usize, Fault)>;

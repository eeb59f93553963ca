use std::io;

use oddboard_files::FileError;

/// Why a replay failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// Standard output failed.
    #[error("cannot write the output")]
    Output(#[from] io::Error),
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// Some games were bad. Each has been reported.
    #[error("{bad} of {} could not be read", count(*.games, "game", "games"))]
    #[non_exhaustive]
    BadGames {
        /// How many.
        bad: usize,
        /// How many were looked at.
        games: usize,
    },
    /// What was asked for is not in the file, or would harm it.
    #[error("{0}")]
    Refused(String),
}

pub(super) fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

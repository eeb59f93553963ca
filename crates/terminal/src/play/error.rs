use std::io;
use std::path::PathBuf;

use oddboard_files::FileError;

/// Why a game could not begin, or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The console failed.
    #[error("cannot use the terminal")]
    Console(#[from] io::Error),
    /// The game's file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// The file holds something other than this game, and has been left alone.
    #[error("{} is left as it is, since {reason}; choose another file", .path.display())]
    #[non_exhaustive]
    Occupied {
        /// The file.
        path: PathBuf,
        /// What it holds.
        reason: String,
    },
    /// The game is more than a record can hold, so its file has been left as it was.
    #[error("cannot save the game in {}: {reason}", .path.display())]
    #[non_exhaustive]
    Unwritable {
        /// The file.
        path: PathBuf,
        /// The limit that it has passed.
        reason: String,
    },
    /// The latest game that may be unfinished cannot be read.
    #[error("cannot resume {}, since {reason}; mend that file, or move it away", .path.display())]
    #[non_exhaustive]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// The fault, and its place.
        reason: String,
    },
    /// There is no game to resume.
    #[error("there is no unfinished game of {variant} in {}", .folder.display())]
    #[non_exhaustive]
    NothingToResume {
        /// The game asked for.
        variant: String,
        /// Where it was looked for.
        folder: PathBuf,
    },
    /// [`Settings::people`](crate::Settings::people) names a seat that the game lacks.
    #[error("there is no seat `{name}`; write {known}, several with commas, `both` or `none`")]
    #[non_exhaustive]
    Seat {
        /// The name given.
        name: String,
        /// The seats that there are, in words.
        known: String,
    },
    /// A clock was asked for in a game that is not for two.
    #[error("a clock needs two players, so that one of them wins on time; this game has {0}")]
    Clock(usize),
}

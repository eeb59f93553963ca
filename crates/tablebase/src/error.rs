//! What can go wrong with tables.

use std::path::{Path, PathBuf};

use oddboard_files::FileError;

/// Why a table cannot be built or read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has rules that the generator does not know.
    #[error("there are no endgame tables for {game}: {cause}")]
    #[non_exhaustive]
    Unfit {
        /// The game's name.
        game: String,
        /// What does not fit.
        cause: String,
    },
    /// The text names no ending of the game.
    #[error("`{text}` is no ending: {cause}")]
    #[non_exhaustive]
    Ending {
        /// The start of the text.
        text: String,
        /// What is wrong with it.
        cause: String,
    },
    /// No table could hold the position.
    #[error("the tables hold no position with {0}")]
    Uncovered(&'static str),
    /// The table that is needed has not been built.
    #[error("{} has no table of {ending}; `tablebase build` makes it", folder.display())]
    #[non_exhaustive]
    Missing {
        /// The folder of tables.
        folder: PathBuf,
        /// Such as `KQvK`.
        ending: String,
    },
    /// The file is damaged, truncated, or not the table that its name says.
    #[error("the table {} {cause}; delete it and build it again", path.display())]
    #[non_exhaustive]
    Refused {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A table or its folder could not be read or made.
    #[error("cannot use {}: {cause}", path.display())]
    #[non_exhaustive]
    Disk {
        /// The file or folder.
        path: PathBuf,
        /// The system's error.
        cause: std::io::Error,
    },
    /// A table could not be written.
    #[error(transparent)]
    Write(#[from] FileError),
}

impl Error {
    pub(crate) fn refused(path: &Path, cause: impl Into<String>) -> Self {
        Self::Refused { path: path.to_owned(), cause: cause.into() }
    }

    pub(crate) fn disk(path: &Path) -> impl Fn(std::io::Error) -> Self {
        move |cause| Self::Disk { path: path.to_owned(), cause }
    }
}

//! What can go wrong with a file.

use oddboard_files::FileError;

/// Why a rules file or a saved game cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file could not be read.
    #[error(transparent)]
    File(#[from] FileError),
    /// Its text is wrong, unsupported or past a limit.
    #[error("{file}:{line}: {message}\n{context}")]
    #[non_exhaustive]
    Text {
        /// The file with the fault, which may be an included one.
        file: String,
        /// The line of the fault, from 1.
        line: usize,
        /// The cause.
        message: String,
        /// That line's text, and the macro calls that led to it.
        context: String,
    },
    /// No game of the file has that title.
    #[error("{file} has no game `{title}`; its games are: {}", .known.join(", "))]
    #[non_exhaustive]
    UnknownTitle {
        /// The rules file.
        file: String,
        /// The title asked for.
        title: String,
        /// The titles that there are.
        known: Vec<String>,
    },
}

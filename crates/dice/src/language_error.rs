//! What can be wrong with a language.

use std::path::PathBuf;

use oddboard_files::FileError;

/// Why a language could not be read, or its template written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LanguageError {
    /// The name is neither built in nor that of a file.
    #[error(
        "there is no language `{name}`: it is not built in, and {} is missing; the languages are {}",
        .path.display(),
        .known.join(", ")
    )]
    #[non_exhaustive]
    Unknown {
        /// The name asked for.
        name: String,
        /// The file that would have it.
        path: PathBuf,
        /// The names that there are.
        known: Vec<String>,
    },
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A line of the language file is wrong.
    #[error("{}, line {line}: {fault}", .path.display())]
    #[non_exhaustive]
    Line {
        /// The file.
        path: PathBuf,
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        fault: LineFault,
    },
    /// A template's name would not make a plain file name.
    #[error("`{0}` cannot name a language: use letters, digits, spaces, `-` and `_`")]
    BadName(String),
    /// A template would replace this file.
    #[error("{} is there already; move it away, or choose another name", .0.display())]
    Exists(PathBuf),
}

/// What is wrong with one line of a language file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LineFault {
    /// The first line is not `1`.
    #[error("the format number is `{0}`, but only format 1 is known")]
    Format(String),
    /// The file ends before this line.
    #[error("the file ends too soon, after {found} of its {wanted} lines")]
    #[non_exhaustive]
    Short {
        /// The lines with text that it has.
        found: usize,
        /// The lines that it needs.
        wanted: usize,
    },
    /// The file should have ended before this line.
    #[error("the file goes on past its {0} lines; each message must stay on one line")]
    Long(usize),
    /// The message has other `{blanks}` than this, its English original.
    #[error("this line translates \"{0}\", and must have just the same words in braces")]
    Blanks(String),
    /// The help file is named with a folder.
    #[error("the help file `{0}` must be beside this file, and named without a folder")]
    HelpNotBeside(String),
    /// The help file could not be read.
    #[error("bad help file: {0}")]
    Help(FileError),
}

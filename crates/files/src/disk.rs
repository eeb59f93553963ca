//! Whole files, read within a limit and replaced in one step.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::Draft;

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system refused to read it.
    #[error("cannot read {}: {cause}", .path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The system refused to write it. What it held before is still there.
    #[error("cannot write {}: {cause}", .path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// It is past the reader's limit.
    #[error("{} is larger than the limit of {limit} bytes", .path.display())]
    TooLarge {
        /// The file.
        path: PathBuf,
        /// The limit, in bytes.
        limit: u64,
    },
}

/// The text of a file of at most `limit` bytes, as a [`Decoder`](crate::Decoder) reads it.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit.saturating_add(1)).read_to_end(&mut bytes))
        .map_err(|cause| FileError::Read { path: path.to_owned(), cause })?;
    if bytes.len() as u64 > limit {
        return Err(FileError::TooLarge { path: path.to_owned(), limit });
    }
    Ok(crate::decode(&bytes))
}

/// Makes `contents` the file at `path`, as a [`Draft`] does.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    let mut draft = Draft::new(path)?;
    draft.append(contents)?;
    draft.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaces_a_file_and_refuses_one_past_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.pgn");
        write_atomically(&path, b"old").unwrap();
        write_atomically(&path, b"1. e4").unwrap();
        assert_eq!(read_text(&path, 5).unwrap(), "1. e4");
        assert!(matches!(read_text(&path, 4), Err(FileError::TooLarge { limit: 4, .. })));
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

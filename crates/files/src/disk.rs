//! Whole files, read within a limit and replaced in one step.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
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
    /// It holds something that the output would destroy.
    #[error("{} is left as it is, since it {reason}; name another file", .path.display())]
    #[non_exhaustive]
    Occupied {
        /// The file.
        path: PathBuf,
        /// What stands in the way, such as `is not an SVG picture`.
        reason: String,
    },
    /// It has changed since this program read or wrote it.
    #[error("{} is left as it is, since something else has written to it", .path.display())]
    #[non_exhaustive]
    Changed {
        /// The file.
        path: PathBuf,
    },
}

impl FileError {
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Read { path: path.to_owned(), cause }
    }

    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}

/// The text of a file of at most `limit` bytes, as a [`Decoder`](crate::Decoder) reads it.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    Ok(crate::decode(&read_bytes(path, limit)?))
}

/// The contents of a file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let bytes = read_start(path, limit.saturating_add(1))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::TooLarge { path: path.to_owned(), limit });
    }
    Ok(bytes)
}

/// At most `length` bytes from the start of a file.
pub(crate) fn read_start(path: &Path, length: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(length).read_to_end(&mut bytes))
        .map_err(FileError::reading(path))?;
    Ok(bytes)
}

/// Makes `contents` the file at `path`, as a [`Draft`] does, whatever it held.
///
/// For a path that a user has typed, use an [`Output`](crate::Output).
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    let mut draft = Draft::new(path)?;
    draft.append(contents)?;
    draft.finish()
}

/// Opens a file that exists. One marked read-only is refused even where the user could override that.
pub(crate) fn open_to_change(path: &Path) -> io::Result<File> {
    if fs::metadata(path)?.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    File::options().read(true).write(true).open(path)
}

/// Whether `path` is a device or a pipe, which is simply written to. A folder then fails to open.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

pub(crate) fn write_at(file: &mut File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(bytes)
}

/// Waits until `file` is on the disk.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // macOS asks the drive to empty its cache too, which a network share refuses.
    #[cfg(target_vendor = "apple")]
    let synced = synced.or_else(|_| rustix::fs::fsync(file).map_err(io::Error::from));
    synced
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
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

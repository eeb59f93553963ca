//! The next contents of a file, which take its place in one step.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::FileError;

/// A file being written. After a crash or a full disk it is whole, old or new; and if the draft is
/// dropped unfinished, the old one stays.
///
/// A link is followed, permissions are kept, and a device or pipe is simply written to.
#[derive(Debug)]
pub struct Draft {
    path: PathBuf,
    file: BufWriter<File>,
    /// Where the draft lies, and what it will replace.
    rename: Option<(TempPath, PathBuf)>,
}

impl Draft {
    /// Begins the next contents of the file at `path`, which need not exist.
    pub fn new(path: &Path) -> Result<Self, FileError> {
        Self::open(path).map_err(failure(path))
    }

    fn open(path: &Path) -> io::Result<Self> {
        let draft =
            |file, rename| Self { path: path.to_owned(), file: BufWriter::new(file), rename };
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Ok(draft(File::create(path)?, None));
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
        // Opened by hand, since a temporary file would be private to its owner.
        let made = tempfile::Builder::new()
            .prefix(".oddboard-")
            .make_in(folder, |it| File::create_new(it));
        let (file, place) = made?.into_parts();
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(draft(file, Some((place, target))))
    }

    /// Adds `bytes` to the end.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        self.file.write_all(bytes).map_err(failure(&self.path))
    }

    /// Puts the draft in the file's place.
    pub fn finish(self) -> Result<(), FileError> {
        let Self { path, file, rename } = self;
        let replace = || {
            let file = file.into_inner()?;
            let Some((place, target)) = rename else { return Ok(()) };
            file.sync_all()?;
            drop(file);
            place.persist(&target)?;
            // The rename lasts once the folder is on disk. Not every system can open or sync a folder.
            let _ = target.parent().map(|folder| File::open(folder)?.sync_all());
            Ok(())
        };
        replace().map_err(failure(&path))
    }
}

fn failure(path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |cause| FileError::Write { path: path.to_owned(), cause }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unfinished_draft_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.pgn");
        fs::write(&path, "old").unwrap();
        let mut draft = Draft::new(&path).unwrap();
        draft.append(&[b'x'; 100_000]).unwrap();
        drop(draft);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

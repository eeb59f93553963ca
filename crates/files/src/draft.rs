//! The next contents of a file, which take its place in one step.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempPath;

use crate::FileError;
use crate::disk::{is_stream, open_to_change, sync};
use crate::lock::{Lock, RANDOM_LETTERS, clear_leftovers, lock_name, real_path};

/// A file being written. After a crash or a full disk it is whole, old or new; and if the draft is
/// dropped unfinished, the old one stays.
///
/// A link is followed, permissions are kept, a read-only file is refused, and a device or pipe is
/// simply written to. Drafts that killed programs left in the same folder are removed.
#[derive(Debug)]
pub struct Draft {
    path: PathBuf,
    file: BufWriter<File>,
    /// Where the draft lies, and what it will replace.
    rename: Option<(TempPath, PathBuf)>,
    /// How the file has to be found at the end, if that matters.
    expected: Option<Stamp>,
}

/// A file's length and time of change; `None` inside if there is no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(Option<(u64, Option<SystemTime>)>);

impl Stamp {
    pub(crate) fn of(path: &Path) -> Self {
        Self(fs::metadata(path).ok().map(|it| (it.len(), it.modified().ok())))
    }
}

impl Draft {
    /// Begins the next contents of the file at `path`, which need not exist.
    pub fn new(path: &Path) -> Result<Self, FileError> {
        let _lock = Lock::take(path);
        Self::new_locked(path)
    }

    /// Makes [`finish`](Self::finish) fail if the file changes from now on.
    #[must_use]
    pub fn unless_changed(self) -> Self {
        let expected = self.rename.is_some().then(|| Stamp::of(&self.path));
        Self { expected, ..self }
    }

    /// Replaces the file at `path`, whose lock the caller holds.
    pub(crate) fn replace_locked(path: &Path, contents: &[u8]) -> Result<(), FileError> {
        let mut draft = Self::new_locked(path)?;
        draft.append(contents)?;
        draft.flush().and_then(|()| draft.rename()).map_err(FileError::writing(path))
    }

    fn new_locked(path: &Path) -> Result<Self, FileError> {
        let opened = match is_stream(path) {
            true => File::create(path).map(|file| (file, None)),
            false => open_beside(path).map(|(file, place, target)| (file, Some((place, target)))),
        };
        let (file, rename) = opened.map_err(FileError::writing(path))?;
        Ok(Self { path: path.to_owned(), file: BufWriter::new(file), rename, expected: None })
    }

    /// Adds `bytes` to the end.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        self.file.write_all(bytes).map_err(FileError::writing(&self.path))
    }

    /// Puts the draft in the file's place.
    pub fn finish(mut self) -> Result<(), FileError> {
        let path = self.path.clone();
        self.flush().map_err(FileError::writing(&path))?;
        let _lock = Lock::take(&path);
        if self.expected.is_some_and(|expected| expected != Stamp::of(&path)) {
            return Err(FileError::Changed { path });
        }
        self.rename().map_err(FileError::writing(&path))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()?;
        if self.rename.is_some() { sync(self.file.get_ref()) } else { Ok(()) }
    }

    fn rename(self) -> io::Result<()> {
        let Some((mut place, target)) = self.rename else { return Ok(()) };
        drop(self.file);
        // On Windows this replaces a file that is being read, which `TempPath::persist` cannot.
        fs::rename(&place, &target)?;
        place.disable_cleanup(true);
        // The rename lasts once the folder is on disk. Not every system can open or sync a folder.
        let _ = target.parent().map(|folder| sync(&File::open(folder)?));
        Ok(())
    }
}

/// A new file beside the one that `path` leads to, its place, and that file.
fn open_beside(path: &Path) -> io::Result<(File, TempPath, PathBuf)> {
    let target = real_path(path)?;
    let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
    let old = target.exists().then(|| open_to_change(&target)?.metadata()).transpose()?;
    let lock = lock_name(&target);
    clear_leftovers(folder, &lock);
    // Opened by hand, since a temporary file would be private to its owner.
    let made = tempfile::Builder::new()
        .prefix(&format!("{lock}-"))
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder, |it| File::create_new(it));
    let (file, place) = made?.into_parts();
    // The lock shows that the draft is alive. Where there are no locks, no draft is cleared.
    let _ = file.try_lock();
    if let Some(metadata) = old {
        file.set_permissions(metadata.permissions())?;
    }
    Ok((file, place, target))
}

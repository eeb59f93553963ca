//! A text that is saved again and again.

use std::fs;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::disk::{open_to_change, read_bytes, read_start, sync, write_at};
use crate::draft::Stamp;
use crate::lock::Lock;
use crate::{Draft, FileError, decode};

/// The system writes an aligned block of this size whole or not at all.
const BLOCK: usize = 4096;

/// A file that one program keeps up to date, as a game is saved after every move.
///
/// A save that only changes the last few lines writes only those. Whenever the program is killed, the
/// file holds the text of one save or the next, perhaps with blank lines after it. A save is refused
/// if something else has written to the file.
///
/// ```
/// use oddboard_files::{FileError, SaveFile};
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("game.pgn");
/// let mut first = SaveFile::open(&path, 1 << 20)?;
/// first.save("1. e4 *")?;
/// let mut second = SaveFile::open(&path, 1 << 20)?;
/// assert_eq!(second.text(), "1. e4 *");
/// first.save("1. e4 e5 *")?;
/// assert!(matches!(second.save("1. e4 c5 *"), Err(FileError::Changed { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    /// What the file held when it was last read or written.
    known: Vec<u8>,
    /// How the last save left it.
    saved: Option<Stamp>,
}

impl SaveFile {
    /// Reads the file at `path`, of at most `limit` bytes, if there is one. Look at its
    /// [`text`](Self::text) before you save over it.
    pub fn open(path: impl Into<PathBuf>, limit: u64) -> Result<Self, FileError> {
        let path = path.into();
        let mut known = Vec::new();
        if path.is_file() {
            let _lock = Lock::take(&path);
            known = read_bytes(&path, limit)?;
        }
        Ok(Self { path, known, saved: None })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it held when it was opened or last saved; empty if there is no file yet.
    pub fn text(&self) -> String {
        decode(&self.known)
    }

    /// Makes `text` the file's contents, in UTF-8. When this returns, they are on the disk.
    pub fn save(&mut self, text: &str) -> Result<(), FileError> {
        self.save_from(0, text)
    }

    /// As [`save`](Self::save), for a caller who knows that the first `same` bytes are those of the
    /// last save.
    #[doc(hidden)]
    pub fn save_from(&mut self, same: usize, text: &str) -> Result<(), FileError> {
        let bytes = text.as_bytes();
        let _lock = Lock::take(&self.path);
        let last_block = self.known.len() / BLOCK * BLOCK;
        let same = same.min(last_block);
        let is_small = self.saved == Some(Stamp::of(&self.path))
            && (self.known.len()..last_block + BLOCK).contains(&bytes.len())
            && bytes[same..last_block] == self.known[same..last_block];
        // A save that fails may leave blank lines, so the one after it starts afresh.
        self.saved = None;
        if is_small && self.path.is_file() {
            self.save_last_block(last_block, &bytes[last_block..])?;
        } else {
            self.check_unchanged()?;
            Draft::replace_locked(&self.path, bytes)?;
            self.known = bytes.to_vec();
        }
        self.saved = Some(Stamp::of(&self.path));
        Ok(())
    }

    /// Deletes the file, unless something else has written to it.
    pub fn remove(self) -> Result<(), FileError> {
        let _lock = Lock::take(&self.path);
        self.check_unchanged()?;
        fs::remove_file(&self.path).map_err(FileError::writing(&self.path))
    }

    /// A file that has gone, or is blank, holds nothing to lose.
    fn check_unchanged(&self) -> Result<(), FileError> {
        if !self.path.is_file() {
            return Ok(());
        }
        let most = self.known.len() + BLOCK;
        let found = read_start(&self.path, most as u64 + 1)?;
        let is_blank = found.trim_ascii().is_empty();
        if found.len() <= most
            && (is_blank || found.trim_ascii_end() == self.known.trim_ascii_end())
        {
            return Ok(());
        }
        Err(FileError::Changed { path: self.path.clone() })
    }

    fn save_last_block(&mut self, start: usize, block: &[u8]) -> Result<(), FileError> {
        let replaced = replace_end(&self.path, start as u64, &self.known[start..], block);
        if !replaced.map_err(FileError::writing(&self.path))? {
            return Err(FileError::Changed { path: self.path.clone() });
        }
        self.known.truncate(start);
        self.known.extend_from_slice(block);
        Ok(())
    }
}

/// Writes `new` from `start` on, if `old` stands there: two saves may fall in one tick of the clock.
fn replace_end(path: &Path, start: u64, old: &[u8], new: &[u8]) -> io::Result<bool> {
    let mut file = open_to_change(path)?;
    let mut found = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.read_to_end(&mut found)?;
    if found != old {
        return Ok(false);
    }
    // The room comes first, or a full disk or a power cut could leave the new text cut short.
    write_at(&mut file, start + old.len() as u64, &vec![b'\n'; new.len() - old.len()])?;
    sync(&file)?;
    write_at(&mut file, start, new)?;
    sync(&file)?;
    Ok(true)
}

//! A table kept in a file, safe against crashes and against several writers at once.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use oddboard_files::{FileError, read_text, write_atomically};

use crate::{Action, FormatError, Refusal, Table, Time};

/// Room for [`MAX_ACTIONS`](crate::MAX_ACTIONS) of the longest kind.
const MAX_FILE_BYTES: u64 = 128 << 20;
/// A system clock that is set back by no more than this does not hold up the game.
const CLOCK_SLACK_SECONDS: u64 = 300;

/// The file of one table.
///
/// A change locks `NAME.lock` beside it, reads the file, and replaces it in one step. So a reader
/// needs no lock, and a change that has returned is on disk.
#[derive(Clone, Debug)]
pub struct TableFile {
    path: PathBuf,
}

/// Why a [`TableFile`] was not read or changed. The file is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableFileError {
    /// The system refused, or the file is too large.
    #[error(transparent)]
    File(#[from] FileError),
    /// The lock could not be had.
    #[error("cannot lock {}: {cause}", .path.display())]
    #[non_exhaustive]
    Lock {
        /// The lock file.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// A new game would replace this file.
    #[error("{} already exists, and a new game never replaces a file", .0.display())]
    Exists(PathBuf),
    /// The file holds no valid game.
    #[error("cannot read {}: {cause}", .path.display())]
    #[non_exhaustive]
    Format {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: FormatError,
    },
    /// The rules refuse the action.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// There is no action to take back.
    #[error("the log is empty, so there is nothing to undo")]
    NothingToUndo,
}

impl TableFile {
    /// The table at `path`. Nothing is opened yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// Writes an empty table, unless the file exists.
    pub fn create(&self) -> Result<(), TableFileError> {
        let vacant = || match self.path.symlink_metadata() {
            Ok(_) => Err(TableFileError::Exists(self.path.clone())),
            Err(_) => Ok(()),
        };
        vacant()?;
        let _lock = lock_beside(&self.path)?;
        vacant()?;
        self.save(&Table::new())
    }

    /// The table as it stands.
    pub fn load(&self) -> Result<Table, TableFileError> {
        let text = read_text(&self.path, MAX_FILE_BYTES)?;
        Table::from_json(&text)
            .map_err(|cause| TableFileError::Format { path: self.path.clone(), cause })
    }

    /// Adds an action, and gives the table after it. Without `at`, its time is when its turn at the
    /// lock comes.
    pub fn act(
        &self,
        name: &str,
        action: Action,
        at: Option<Time>,
    ) -> Result<Table, TableFileError> {
        let (table, ()) = self.change(|table| {
            let at = at.unwrap_or_else(|| now_at(table));
            table.act(name, action, at)?;
            Ok(())
        })?;
        Ok(table)
    }

    /// Strikes the last action. Gives the table without it, and the action in words.
    pub fn undo(&self) -> Result<(Table, String), TableFileError> {
        self.change(|table| {
            let last = table.log().len().checked_sub(1).and_then(|index| table.describe(index));
            table.undo().and(last).ok_or(TableFileError::NothingToUndo)
        })
    }

    fn change<T>(
        &self,
        edit: impl FnOnce(&mut Table) -> Result<T, TableFileError>,
    ) -> Result<(Table, T), TableFileError> {
        // Every link to the file has to lead to the same lock.
        let real = fs::canonicalize(&self.path)
            .map_err(|cause| FileError::Read { path: self.path.clone(), cause })?;
        let _lock = real.is_file().then(|| lock_beside(&real)).transpose()?;
        let mut table = self.load()?;
        let result = edit(&mut table)?;
        self.save(&table)?;
        Ok((table, result))
    }

    fn save(&self, table: &Table) -> Result<(), TableFileError> {
        Ok(write_atomically(&self.path, table.to_json().as_bytes())?)
    }
}

fn now_at(table: &Table) -> Time {
    let now = Time::now();
    let last = table.log().last().map(|entry| entry.at);
    last.filter(|last| last.since(now).as_secs() <= CLOCK_SLACK_SECONDS)
        .map_or(now, |it| it.max(now))
}

/// Waits for the lock, which lasts until the result is dropped or the process ends.
///
/// The game file cannot carry the lock itself, since each change replaces it.
fn lock_beside(game: &Path) -> Result<File, TableFileError> {
    let mut path = game.as_os_str().to_owned();
    path.push(".lock");
    // Another user's lock file may be open to reading only, which is enough to lock it.
    let opened = File::options().write(true).create(true).truncate(false).open(&path);
    let opened = opened.or_else(|cause| File::open(&path).map_err(|_| cause));
    let locked = opened.and_then(|file| file.lock().map(|()| file));
    locked.map_err(|cause| TableFileError::Lock { path: path.into(), cause })
}

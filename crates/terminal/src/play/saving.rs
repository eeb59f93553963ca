//! Writing a game to its file.

use std::fs;
use std::path::Path;

use oddboard_files::{FileError, SaveFile};
use oddboard_game::printable;
use oddboard_record::{Format, Record, Transcript};

use super::error::PlayError;

/// The largest file that is taken for a single game.
const FILE_BYTES: u64 = 16 << 20;

/// A file that holds one game, or is about to.
pub(super) struct GameFile {
    file: SaveFile,
    transcript: Transcript,
    /// The plies of the last write, if that succeeded; else none.
    written: usize,
    /// Whether it is in the user's state folder, rather than of the user's choosing.
    pub is_automatic: bool,
}

impl GameFile {
    /// Look at its [`text`](Self::text) before you write over it.
    pub(crate) fn open(path: &Path) -> Result<Self, PlayError> {
        let file = SaveFile::open(path, FILE_BYTES)?;
        Ok(Self {
            file,
            transcript: Transcript::new(Format::of(path)),
            written: 0,
            is_automatic: false,
        })
    }

    /// Keeps the form that the file has, whatever its name says.
    pub(crate) fn keep_format(&mut self, format: Format) {
        self.transcript = Transcript::new(format);
    }

    /// Writes `record` to a file that is blank, or new.
    pub(crate) fn create(path: &Path, record: &Record) -> Result<Self, PlayError> {
        let mut file = Self::open(path)?;
        if !file.is_blank() {
            return Err(file.occupied("it holds something already"));
        }
        file.write(record)?;
        Ok(file)
    }

    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    pub(crate) fn text(&self) -> String {
        self.file.text()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    /// Makes `record` the file's game, unless something else has written to it.
    ///
    /// Since the last write the game has gone on or back, but not both, so that the plies which they
    /// share need not be compared.
    pub(crate) fn write(&mut self, record: &Record) -> Result<(), PlayError> {
        let plies = record.main_line().plies().len();
        let shared = std::mem::take(&mut self.written).min(plies);
        if let Some(folder) = self.path().parent().filter(|_| self.is_automatic) {
            // If this fails, so does the writing, and with a message that names the file.
            let _ = fs::create_dir_all(folder);
        }
        let (text, same) = self.transcript.update_from(shared, record).map_err(|fault| {
            PlayError::Unwritable { path: self.file.path().to_owned(), reason: fault.to_string() }
        })?;
        // After a failure the file may be further behind than the transcript.
        let saved = self.file.save_from(if shared > 0 { same } else { 0 }, text);
        saved.map_err(|error| match error {
            FileError::Changed { .. } => self.occupied("something else has written to it"),
            error => error.into(),
        })?;
        self.written = plies;
        Ok(())
    }

    fn occupied(&self, reason: &str) -> PlayError {
        PlayError::Occupied { path: self.path().to_owned(), reason: reason.to_owned() }
    }

    /// Leaves the file for another. An automatic one goes, or `--resume` would find a stale game.
    pub(crate) fn abandon(self) {
        if self.is_automatic {
            let _ = self.file.remove();
        }
    }

    /// How `command` is told to go on with the game.
    pub(crate) fn resume_command(&self, command: &str) -> String {
        if self.is_automatic {
            return format!("{command} --resume");
        }
        format!("{command} --save {}", shell_word(&self.path().to_string_lossy()))
    }

    /// Where `record` is, and how `command` goes on with it; nothing if it was never written.
    pub(crate) fn farewell(&self, record: &Record, command: &str) -> String {
        let mut lines = Vec::new();
        if !self.is_blank() {
            lines.push(format!("The game is saved in {}", self.path().display()));
            let is_unfinished = record.result() == "*";
            lines.extend(
                is_unfinished.then(|| format!("To go on: {}", self.resume_command(command))),
            );
        }
        lines.iter().map(|line| printable(line) + "\n").collect()
    }
}

pub(super) fn shell_word(text: &str) -> String {
    if text.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c)) {
        text.to_owned()
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

//! Writing a game to its file.

use std::fs;
use std::path::Path;

use oddboard_files::{FileError, SaveFile};
use oddboard_record::{Format, Record};
use oddboard_referee::Choice;

use super::error::PlayError;

/// The largest file that is taken for a single game.
const FILE_BYTES: u64 = 16 << 20;

/// A file that holds one game, or is about to.
pub(super) struct GameFile {
    file: SaveFile,
    pub format: Format,
    /// Whether it is in the user's state folder, rather than of the user's choosing.
    pub is_automatic: bool,
}

impl GameFile {
    /// Look at its [`text`](Self::text) before you write over it.
    pub fn open(path: &Path) -> Result<Self, PlayError> {
        let file = SaveFile::open(path, FILE_BYTES)?;
        Ok(Self { file, format: crate::replay::format_of(path), is_automatic: false })
    }

    /// Writes `record` to a file that is blank, or new.
    pub fn create(path: &Path, record: &Record) -> Result<Self, PlayError> {
        let mut file = Self::open(path)?;
        if !file.is_blank() {
            return Err(file.occupied("it holds something already"));
        }
        file.write(record)?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn text(&self) -> String {
        self.file.text()
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    /// Makes `record` the file's game, unless something else has written to it.
    pub fn write(&mut self, record: &Record) -> Result<(), PlayError> {
        if let Some(folder) = self.path().parent().filter(|_| self.is_automatic) {
            // If this fails, so does the writing, and with a message that names the file.
            let _ = fs::create_dir_all(folder);
        }
        self.file.save(&self.format.write(record)).map_err(|error| match error {
            FileError::Changed { .. } => self.occupied("something else has written to it"),
            error => error.into(),
        })
    }

    fn occupied(&self, reason: &str) -> PlayError {
        PlayError::Occupied { path: self.path().to_owned(), reason: reason.to_owned() }
    }

    /// Leaves the file for another. An automatic one goes, or `--resume` would find a stale game.
    pub fn abandon(self) {
        if self.is_automatic {
            let _ = self.file.remove();
        }
    }

    /// The command that goes on with the game.
    pub fn resume_command(&self, variant: &Choice) -> String {
        let command = format!("oddboard play {}", shell_word(&variant.name));
        if self.is_automatic {
            return command + " --resume";
        }
        format!("{command} --save {}", shell_word(&self.path().to_string_lossy()))
    }
}

fn shell_word(text: &str) -> String {
    if text.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c)) {
        text.to_owned()
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

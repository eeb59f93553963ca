//! Writing a game to its file.

use std::fs;
use std::path::{Path, PathBuf};

use oddboard_files::{read_text, write_atomically};
use oddboard_record::{Format, Record};
use oddboard_referee::Choice;

use super::PlayError;
use crate::replay::format_of;

/// The largest file that is taken for a single game.
pub(super) const FILE_BYTES: u64 = 16 << 20;

/// A file that holds one game, or is about to.
pub(super) struct SaveFile {
    path: PathBuf,
    format: Format,
    /// What it held when it was last read or written.
    known: String,
    /// Whether it is in the user's state folder, rather than of the user's choosing.
    pub is_automatic: bool,
}

impl SaveFile {
    pub fn chosen(path: PathBuf) -> Self {
        Self { format: format_of(&path), path, known: String::new(), is_automatic: false }
    }

    pub fn automatic(path: PathBuf) -> Self {
        Self { is_automatic: true, ..Self::chosen(path) }
    }

    /// Takes over the `text` that the file holds.
    pub fn adopt(&mut self, text: String, format: Format) {
        (self.known, self.format) = (text, format);
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn holds_game(&self) -> bool {
        !self.known.is_empty()
    }

    /// Replaces the file, unless it holds something that did not come from here.
    pub fn write(&mut self, record: &Record) -> Result<(), PlayError> {
        if self.path.is_file() {
            let found = read_text(&self.path, FILE_BYTES)?;
            if found != self.known && !found.trim().is_empty() {
                let reason = "something else has written to it".to_owned();
                return Err(PlayError::Occupied { path: self.path.clone(), reason });
            }
        } else if let Some(folder) = self.path.parent().filter(|_| self.is_automatic) {
            // If this fails, so does the writing, and with a message that names the file.
            let _ = fs::create_dir_all(folder);
        }
        let text = self.format.write(record);
        write_atomically(&self.path, text.as_bytes())?;
        self.known = oddboard_files::decode(text.as_bytes());
        Ok(())
    }

    /// Leaves the file for another. An automatic one goes, or `--resume` would find a stale game.
    pub fn abandon(self) {
        if self.is_automatic && read_text(&self.path, FILE_BYTES).is_ok_and(|it| it == self.known) {
            let _ = fs::remove_file(&self.path);
        }
    }

    /// The command that goes on with the game.
    pub fn resume_command(&self, variant: &Choice) -> String {
        let command = format!("oddboard play {}", shell_word(&variant.name));
        if self.is_automatic {
            return command + " --resume";
        }
        format!("{command} --save {}", shell_word(&self.path.to_string_lossy()))
    }
}

fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "-_./:".contains(c));
    match () {
        () if is_plain => text.to_owned(),
        () if cfg!(windows) => format!("\"{text}\""),
        () => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

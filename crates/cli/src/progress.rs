//! A line on standard error that tells how long work is going.

use std::io::{IsTerminal, Write};

/// One line, rewritten in place, and wiped when it is dropped. It shows only on a terminal.
pub(crate) struct Progress {
    /// The terminal's width; `None` if standard error is no terminal.
    width: Option<usize>,
    /// The length of what stands on the line.
    shown: usize,
}

impl Progress {
    pub(crate) fn new() -> Self {
        let stderr = std::io::stderr();
        let width = || terminal_size::terminal_size_of(&stderr).map_or(80, |(width, _)| width.0);
        Self { width: stderr.is_terminal().then(|| width().into()), shown: 0 }
    }

    pub(crate) fn show(&mut self, text: &str) {
        let Some(width) = self.width else { return };
        // A line that wrapped could not be written over.
        let line: String =
            oddboard_game::printable(text).chars().take(width.saturating_sub(1)).collect();
        let _ = write!(std::io::stderr(), "\r{line:<0$}\r", self.shown);
        self.shown = line.chars().count();
    }

    pub(crate) fn clear(&mut self) {
        if self.shown > 0 {
            self.show("");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

//! Where clean games, and the lines about them, are written.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;

use oddboard_files::{Draft, FileError, Output};

use super::error::ReplayError;

/// A file of clean games. It takes its place only when the last has been added.
pub(super) struct CleanFile<'a> {
    path: &'a Path,
    draft: Draft,
    /// Whether it replaces a file, which may be the one being read.
    replaces: bool,
    is_empty: bool,
}

impl<'a> CleanFile<'a> {
    /// Begins `output`, which is at `path`.
    pub(crate) fn new(path: &'a Path, output: &Output) -> Result<Self, FileError> {
        Ok(Self { path, draft: output.draft()?, replaces: path.is_file(), is_empty: true })
    }

    pub(crate) fn add(&mut self, game: &str) -> Result<(), FileError> {
        self.is_empty = false;
        self.draft.append(game.as_bytes())
    }

    /// A file that was there is replaced only if `is_complete`: if no game was left out as bad.
    pub(crate) fn finish(self, is_complete: bool) -> Result<(), ReplayError> {
        if self.replaces && !is_complete {
            let message = "is left as it is, since not every game could be read; \
                name a new file to get the good ones";
            return Err(ReplayError::Refused(format!("{} {message}", self.path.display())));
        }
        if !self.is_empty {
            self.draft.finish()?;
        }
        Ok(())
    }
}

/// Standard output. While a file is being made, a reader who leaves early does not stop the work.
pub(super) struct Screen {
    out: BufWriter<Stdout>,
    is_optional: bool,
}

impl Screen {
    pub(crate) fn new(is_optional: bool) -> Self {
        Self { out: BufWriter::new(io::stdout()), is_optional }
    }

    pub(crate) fn show(&mut self, text: &str) -> io::Result<()> {
        let written = self.out.write_all(text.as_bytes());
        self.excuse(written)
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        let flushed = self.out.flush();
        self.excuse(flushed)
    }

    fn excuse(&self, result: io::Result<()>) -> io::Result<()> {
        match result {
            Err(error) if self.is_optional && error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            other => other,
        }
    }
}

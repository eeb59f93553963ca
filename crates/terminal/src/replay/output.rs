//! Where clean games are written.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use oddboard_files::{Draft, FileError};
use oddboard_record::{Format, Record};

use super::{ReplayError, STANDARD};

/// The form that a file's name asks for.
pub(crate) fn format_of(path: &Path) -> Format {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "json" || extension == "jsonl" { Format::Json } else { Format::Pgn }
}

pub(super) struct Output {
    path: PathBuf,
    format: Format,
    sink: Sink,
}

enum Sink {
    Standard,
    /// A new file, made for the first game and written as the games come.
    New(Option<BufWriter<File>>),
    /// What will replace a file, which may be the one being read.
    Replacement(Draft),
}

impl Output {
    pub fn new(path: &Path, format: Option<Format>) -> Result<Self, FileError> {
        let sink = match path {
            _ if path == Path::new(STANDARD) => Sink::Standard,
            _ if path.is_file() => Sink::Replacement(Draft::new(path)?),
            _ => Sink::New(None),
        };
        Ok(Self { path: path.to_owned(), format: format.unwrap_or_else(|| format_of(path)), sink })
    }

    pub fn is_standard(&self) -> bool {
        matches!(self.sink, Sink::Standard)
    }

    pub fn add(&mut self, record: &Record, screen: &mut impl Write) -> Result<(), ReplayError> {
        let text = self.format.write(record);
        match &mut self.sink {
            Sink::Standard => screen.write_all(text.as_bytes())?,
            Sink::Replacement(draft) => draft.append(text.as_bytes())?,
            Sink::New(file) => append(file, &self.path, &text)
                .map_err(|cause| FileError::Write { path: self.path.clone(), cause })?,
        }
        Ok(())
    }

    /// A file that was there is replaced only if `is_complete`: if no game was left out as bad.
    pub fn finish(self, is_complete: bool) -> Result<(), ReplayError> {
        let path = self.path;
        match self.sink {
            Sink::Replacement(draft) if is_complete => draft.finish()?,
            Sink::Replacement(_) => {
                let message = "is left as it is, since not every game could be read; \
                    name a new file to get the good ones";
                return Err(ReplayError::Refused(format!("{} {message}", path.display())));
            }
            Sink::New(Some(mut file)) => {
                file.flush().map_err(|cause| FileError::Write { path, cause })?
            }
            Sink::New(None) | Sink::Standard => {}
        }
        Ok(())
    }
}

fn append(file: &mut Option<BufWriter<File>>, path: &Path, text: &str) -> io::Result<()> {
    let file = match file {
        Some(file) => file,
        None => file.insert(BufWriter::new(File::create(path)?)),
    };
    file.write_all(text.as_bytes())
}

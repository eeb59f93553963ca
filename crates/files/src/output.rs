//! A file that a user names for a command's output.

use std::path::{Path, PathBuf};

use crate::disk::read_start;
use crate::lock::Lock;
use crate::{Appender, Draft, FileError, decode};

/// How much of a file tells its kind.
const START_BYTES: u64 = 256 << 10;

/// A kind of file, known by how its text begins.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    name: &'static str,
    begins: fn(&str) -> bool,
}

impl Kind {
    /// A picture in SVG.
    pub const SVG: Self = Self::new("an SVG picture", |text| is_markup(text, "<svg"));
    /// A picture in PNG.
    pub const PNG: Self = Self::new("a PNG picture", is_png);
    /// A web page.
    pub const HTML: Self = Self::new("an HTML page", |text| is_markup(text, "<html"));

    /// The files whose start `begins` accepts. It gets up to 256 KiB, decoded and without leading
    /// space. `name` completes "it is not".
    pub const fn new(name: &'static str, begins: fn(&str) -> bool) -> Self {
        Self { name, begins }
    }
}

/// The name of the first chunk follows the signature.
fn is_png(text: &str) -> bool {
    text.find("IHDR").is_some_and(|at| at < 20 && text[..at].contains("NG\n"))
}

/// Whether the first element of `text` opens with `root`.
fn is_markup(text: &str, root: &str) -> bool {
    let mut marks = text.match_indices('<').map(|(at, _)| &text[at..]);
    let first = marks.find(|mark| !mark[1..].starts_with(['?', '!']));
    text.starts_with('<') && first.is_some_and(|mark| mark.starts_with(root))
}

/// Where a command puts what it makes. It only ever changes a file that is blank or of its own kind,
/// and not read-only.
///
/// ```
/// use oddboard_files::{Kind, Output};
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("notes.txt");
/// std::fs::write(&path, "Buy milk.")?;
/// let refusal = Output::new(&path, Kind::SVG).write(b"<svg/>").unwrap_err();
/// assert!(refusal.to_string().contains("it is not an SVG picture"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Output {
    pub(crate) path: PathBuf,
    kind: Kind,
    inputs: Vec<PathBuf>,
}

impl Output {
    /// The file at `path`, which need not exist. Nothing is opened yet.
    pub fn new(path: impl Into<PathBuf>, kind: Kind) -> Self {
        Self { path: path.into(), kind, inputs: Vec::new() }
    }

    /// Also refuses the file at `input`, by any of its names. That need not exist.
    #[must_use]
    pub fn sparing(mut self, input: impl Into<PathBuf>) -> Self {
        self.inputs.push(input.into());
        self
    }

    /// Replaces the file in one step.
    pub fn write(&self, contents: &[u8]) -> Result<(), FileError> {
        let _lock = Lock::take(&self.path);
        self.check()?;
        Draft::replace_locked(&self.path, contents)
    }

    /// Begins to replace the file with more than is at hand. Finishing fails if it changes meanwhile.
    pub fn draft(&self) -> Result<Draft, FileError> {
        let draft = Draft::new(&self.path)?.unless_changed();
        self.check()?;
        Ok(draft)
    }

    /// Begins to add to the file, which is made if it is missing.
    pub fn appender(self) -> Result<Appender, FileError> {
        Appender::open(self)
    }

    /// Refuses a file that is not ours to change, and gives the start of one that is.
    pub(crate) fn check(&self) -> Result<Vec<u8>, FileError> {
        if !self.path.is_file() {
            return Ok(Vec::new());
        }
        if self.inputs.iter().any(|input| is_same_file(input, &self.path)) {
            return Err(self.occupied("is what this command reads".to_owned()));
        }
        let start = read_start(&self.path, START_BYTES)?;
        let text = decode(&start);
        let is_blank = text.trim().is_empty() && (start.len() as u64) < START_BYTES;
        if !is_blank && !(self.kind.begins)(text.trim_start()) {
            return Err(self.occupied(format!("is not {}", self.kind.name)));
        }
        Ok(start)
    }

    pub(crate) fn occupied(&self, reason: String) -> FileError {
        FileError::Occupied { path: self.path.clone(), reason }
    }
}

/// Whether two paths lead to one plain file.
#[doc(hidden)]
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

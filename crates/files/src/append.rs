//! Adding whole entries to a file, in its own encoding.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek, SeekFrom, Write};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::disk::{is_stream, open_to_change, sync, write_at};
use crate::draft::Stamp;
use crate::lock::Lock;
use crate::{Decoder, FileError, Output};

/// Adds entries, such as games, to the end of an [`Output`]. Other programs may do so at the same time.
///
/// ```
/// use oddboard_files::{Kind, Output};
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("scores.txt");
/// let scores = Kind::new("a list of scores", |text| text.starts_with("Score"));
/// let mut appender = Output::new(&path, scores).appender()?;
/// appender.append("Score 1\n")?;
/// appender.append("Score 2\n")?;
/// assert_eq!(std::fs::read_to_string(&path)?, "Score 1\nScore 2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Appender {
    output: Output,
    /// A device or pipe stays open. A file is opened for each entry, since it may have been replaced.
    stream: Option<File>,
    /// What was found out about the file, and how this appender left it.
    known: Option<(Style, Stamp)>,
}

/// How a file's text is written.
#[derive(Clone, Copy, Debug)]
struct Style {
    encoding: &'static Encoding,
    /// Whether the encoding was judged from the whole file, rather than its start.
    is_certain: bool,
    has_returns: bool,
}

impl Appender {
    pub(crate) fn open(output: Output) -> Result<Self, FileError> {
        let path = &output.path;
        let stream = is_stream(path).then(|| File::options().append(true).open(path));
        let stream = stream.transpose().map_err(FileError::writing(path))?;
        let mut appender = Self { output, stream, known: None };
        appender.append("")?;
        Ok(appender)
    }

    /// Adds all of `entry` on a line of its own, or else none of it.
    pub fn append(&mut self, entry: &str) -> Result<(), FileError> {
        let path = &self.output.path;
        if let Some(stream) = &mut self.stream {
            return stream.write_all(entry.as_bytes()).map_err(FileError::writing(path));
        }
        let _lock = Lock::take(path);
        let mut style = match self.known {
            Some((style, stamp)) if stamp == Stamp::of(path) => style,
            _ => Style::of_start(&self.output.check()?),
        };
        let opened = if path.exists() { open_to_change(path) } else { File::create_new(path) };
        let mut file = opened.map_err(FileError::writing(path))?;
        if !entry.is_ascii() && !style.is_certain {
            style.encoding = encoding_of(&file).map_err(FileError::reading(path))?;
            style.is_certain = true;
        }
        let Some(bytes) = style.encode(entry) else {
            let encoding = style.encoding.name();
            return Err(self.output.occupied(format!("is in {encoding}, which lacks a letter")));
        };
        if !bytes.is_empty() {
            add_whole(&mut file, style, &bytes).map_err(FileError::writing(path))?;
        }
        self.known = Some((style, Stamp::of(path)));
        Ok(())
    }
}

impl Style {
    fn of_start(start: &[u8]) -> Self {
        let encoding = encoding_of(start).expect("a slice reads without fail");
        let mut style = Self { encoding, is_certain: false, has_returns: true };
        let line_end = style.encode("\n").unwrap_or_default();
        style.has_returns = start.windows(line_end.len()).any(|bytes| bytes == line_end);
        style
    }

    /// `None` if the encoding lacks a character of `text`.
    fn encode(self, text: &str) -> Option<Vec<u8>> {
        let text = if self.has_returns { &text.replace('\n', "\r\n") } else { text };
        if self.encoding == UTF_16LE {
            return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        } else if self.encoding == UTF_16BE {
            return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, is_lossy) = self.encoding.encode(text);
        (!is_lossy).then(|| bytes.into_owned())
    }
}

fn encoding_of(source: impl Read) -> io::Result<&'static Encoding> {
    let mut decoder = Decoder::new(source);
    while let length @ 1.. = decoder.fill_buf()?.len() {
        decoder.consume(length);
    }
    Ok(decoder.encoding())
}

fn add_whole(file: &mut File, style: Style, bytes: &[u8]) -> io::Result<()> {
    let line_end = style.encode("\n").unwrap_or_default();
    let length = file.seek(SeekFrom::End(0))?;
    let mut last = Vec::new();
    if length > 0 {
        file.seek(SeekFrom::Start(length.saturating_sub(line_end.len() as u64)))?;
        file.read_to_end(&mut last)?;
    }
    let gap = if length == 0 || last == line_end { &[] } else { &line_end[..] };
    let bytes = [gap, bytes].concat();
    // Spaces take the room first, since a limit on a file's size may end the program in mid-write.
    let space = style.encode(" ").unwrap_or_default();
    let written = write_at(file, length, &space.repeat(bytes.len() / space.len()))
        .and_then(|()| write_at(file, length, &bytes))
        .and_then(|()| sync(file));
    if written.is_err() {
        file.set_len(length)?;
    }
    written
}

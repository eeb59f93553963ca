//! Lines of text from the other side of a pipe.

use std::io::{BufRead, BufReader, ErrorKind, Read};

/// The longest line that is read: room for a game of over 50,000 plies.
pub(crate) const MAX_LINE_BYTES: usize = 1 << 20;

/// A line of more than [`MAX_LINE_BYTES`]. The rest of it is skipped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than {MAX_LINE_BYTES} bytes")]
pub(crate) struct TooLong {
    pub(crate) first_word: String,
}

/// The lines that are not blank, trimmed. CR ends a line as LF does, and an error ends the input.
pub(crate) struct Lines<R> {
    input: BufReader<R>,
    skipping: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input: BufReader::new(input), skipping: false }
    }

    /// The bytes up to the next line end, or as many as show that it is too far off.
    fn read(&mut self) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        while line.len() <= MAX_LINE_BYTES {
            let chunk = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) | Err(_) => return (!line.is_empty()).then_some(line),
                Ok(chunk) => chunk,
            };
            let chunk = &chunk[..chunk.len().min(MAX_LINE_BYTES + 1 - line.len())];
            let end = chunk.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(chunk.len());
            line.extend_from_slice(&chunk[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        Some(line)
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String, TooLong>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let bytes = self.read()?;
            if std::mem::replace(&mut self.skipping, bytes.len() > MAX_LINE_BYTES) {
                continue;
            }
            let text = String::from_utf8_lossy(&bytes);
            let line = text.trim_start_matches('\u{feff}').trim();
            if self.skipping {
                return Some(Err(TooLong { first_word: split_word(line).0.to_owned() }));
            }
            if !line.is_empty() {
                return Some(Ok(line.to_owned()));
            }
        }
    }
}

/// The first word of `line`, and the rest.
pub(crate) fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_any_line_end_and_any_bytes() {
        let lines: Vec<_> =
            Lines::new(&b"\xef\xbb\xbfa\r\n\n b\t\rc\xff\nd"[..]).flatten().collect();
        assert_eq!(lines, ["a", "b", "c\u{fffd}", "d"]);
    }

    #[test]
    fn refuses_a_long_line_once_and_reads_on() {
        for length in [MAX_LINE_BYTES + 1, 3 * MAX_LINE_BYTES] {
            let text = format!("say {}\nnext\n", "x".repeat(length));
            let lines: Vec<_> = Lines::new(text.as_bytes()).collect();
            assert_eq!(
                lines,
                [Err(TooLong { first_word: "say".to_owned() }), Ok("next".to_owned())]
            );
        }
    }
}

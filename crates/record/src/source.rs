//! A window that slides over decoded text.

use std::io::{self, BufRead, Read};

use oddboard_files::Decoder;

use crate::limits::TOKEN_BYTES;

/// Text of which, after [`fill`](Self::fill), the longest token is in view.
pub(crate) struct Source<R> {
    decoder: Option<Decoder<R>>,
    window: String,
    /// The place in the window.
    at: usize,
    /// The bytes that have left the window.
    passed: u64,
    line: usize,
}

impl<R: Read> Source<R> {
    pub fn new(source: R) -> Self {
        let decoder = Some(Decoder::new(source));
        Self { decoder, window: String::new(), at: 0, passed: 0, line: 1 }
    }

    /// Brings more than the longest token into view, or else all that is left.
    #[inline]
    pub fn fill(&mut self) -> io::Result<()> {
        if self.window.len() - self.at > TOKEN_BYTES + 2 || self.decoder.is_none() {
            return Ok(());
        }
        self.slide().inspect_err(|_| self.abandon())
    }

    #[cold]
    fn slide(&mut self) -> io::Result<()> {
        self.window.drain(..self.at);
        self.passed += self.at as u64;
        self.at = 0;
        while let Some(decoder) = &mut self.decoder
            && self.window.len() < 2 * TOKEN_BYTES
        {
            let chunk = str::from_utf8(decoder.fill_buf()?).map_err(io::Error::other)?;
            self.window.push_str(chunk);
            match chunk.len() {
                0 => self.decoder = None,
                length => decoder.consume(length),
            }
        }
        Ok(())
    }

    /// Ends the text here.
    pub fn abandon(&mut self) {
        self.decoder = None;
        self.at = self.window.len();
    }

    /// The text in view.
    #[inline]
    pub fn rest(&self) -> &str {
        &self.window[self.at..]
    }

    /// Moves past `bytes` that hold no line end.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Moves past any `bytes`.
    pub fn advance_lines(&mut self, bytes: usize) {
        self.line += self.rest().as_bytes()[..bytes].iter().filter(|&&byte| byte == b'\n').count();
        self.at += bytes;
    }

    /// Moves past white space, fills the window, and gives the number of line ends passed.
    #[inline]
    pub fn skip_space(&mut self) -> io::Result<usize> {
        let first_line = self.line;
        loop {
            match self.window.as_bytes().get(self.at).copied() {
                Some(b' ' | b'\t' | 0x0b | 0x0c) => self.at += 1,
                Some(b'\n') => (self.at, self.line) = (self.at + 1, self.line + 1),
                Some(0x80..) if self.skip_wide_space() => {}
                None if self.decoder.is_some() => self.fill()?,
                _ => return self.fill().map(|()| self.line - first_line),
            }
        }
    }

    fn skip_wide_space(&mut self) -> bool {
        let space = self.rest().chars().next().filter(|&c| is_wide_space(c));
        self.at += space.map_or(0, char::len_utf8);
        space.is_some()
    }

    /// The line of the text in view, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The bytes before the text in view.
    pub fn offset(&self) -> u64 {
        self.passed + self.at as u64
    }
}

/// Spaces that text pasted from a web page brings along.
pub(crate) fn is_wide_space(c: char) -> bool {
    !c.is_ascii() && (c.is_whitespace() || c == '\u{200b}')
}

//! A window that slides over decoded text.

use std::io::{self, BufRead, Read};

use oddboard_files::{Decoder, unfenced};
use oddboard_game::movetext::is_space;

use crate::limits::{GAME_BYTES, TOKEN_BYTES};

/// Text of which, after [`fill`](Self::fill), the longest token is in view.
pub(crate) struct Source<R> {
    decoder: Option<Decoder<R>>,
    window: String,
    /// The place in the window.
    at: usize,
    /// The bytes that have left the window.
    passed: u64,
    line: usize,
    /// Whether the window begins with a line.
    begins_line: bool,
}

impl<R: Read> Source<R> {
    pub(crate) fn new(source: R) -> Self {
        let decoder = Some(Decoder::new(source));
        Self { decoder, window: String::new(), at: 0, passed: 0, line: 1, begins_line: true }
    }

    /// Brings more than the longest token into view, or else all that is left.
    #[inline]
    pub(crate) fn fill(&mut self) -> io::Result<()> {
        if self.window.len() - self.at > TOKEN_BYTES + 2 || self.decoder.is_none() {
            return Ok(());
        }
        self.slide(2 * TOKEN_BYTES).inspect_err(|_| self.abandon())
    }

    /// Moves the window on, and brings `length` bytes into view.
    #[cold]
    fn slide(&mut self, length: usize) -> io::Result<()> {
        self.begins_line = self.is_at_line_start();
        self.window.drain(..self.at);
        self.passed += self.at as u64;
        self.at = 0;
        while let Some(decoder) = &mut self.decoder
            && self.window.len() < length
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

    /// Keeps only what stands in Markdown fences, if the text is a message with some.
    pub(crate) fn unfence(&mut self) -> io::Result<()> {
        if !is_message(self.rest()) {
            return Ok(());
        }
        self.slide(GAME_BYTES as usize).inspect_err(|_| self.abandon())?;
        if let Some(inside) = unfenced(&self.window) {
            self.window = inside;
        }
        Ok(())
    }

    /// Whether the text in view is in a line's first column.
    pub(crate) fn is_at_line_start(&self) -> bool {
        if self.at == 0 { self.begins_line } else { self.window.as_bytes()[self.at - 1] == b'\n' }
    }

    /// Ends the text here.
    pub(crate) fn abandon(&mut self) {
        self.decoder = None;
        self.at = self.window.len();
    }

    /// The text in view.
    #[inline]
    pub(crate) fn rest(&self) -> &str {
        &self.window[self.at..]
    }

    /// Moves past `bytes` that hold no line end.
    #[inline]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Moves past any `bytes`.
    pub(crate) fn advance_lines(&mut self, bytes: usize) {
        self.line += self.rest().as_bytes()[..bytes].iter().filter(|&&byte| byte == b'\n').count();
        self.at += bytes;
    }

    /// Moves past white space, fills the window, and gives the number of line ends passed.
    #[inline]
    pub(crate) fn skip_space(&mut self) -> io::Result<usize> {
        let first_line = self.line;
        loop {
            match self.window.as_bytes().get(self.at).copied() {
                Some(b' ' | b'\t' | 0x0b | 0x0c) => self.at += 1,
                Some(b'\n') => {
                    self.at += 1;
                    self.line += 1;
                }
                Some(0x80..) if self.skip_wide_space() => {}
                None if self.decoder.is_some() => self.fill()?,
                _ => return self.fill().map(|()| self.line - first_line),
            }
        }
    }

    fn skip_wide_space(&mut self) -> bool {
        let space = self.rest().chars().next().filter(|&c| is_space(c));
        self.at += space.map_or(0, char::len_utf8);
        space.is_some()
    }

    /// The line of the text in view, from 1.
    pub(crate) fn line(&self) -> usize {
        self.line
    }

    /// The bytes before the text in view.
    pub(crate) fn offset(&self) -> u64 {
        self.passed + self.at as u64
    }
}

/// Whether `text` has a Markdown fence before any comment, tag or object that could hold one.
fn is_message(text: &str) -> bool {
    let is_prose = |it: &str| !it.starts_with(';') && !it.contains('{') && !it.contains("\"]");
    text.split_once("```").is_some_and(|(before, _)| is_prose(before))
}

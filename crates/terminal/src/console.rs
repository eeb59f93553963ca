//! A keyboard and a screen, or the pipes that stand in for them.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use oddboard_files::Decoder;
use oddboard_game::{Player, printable};
use oddboard_render::TextStyle;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};
use terminal_size::terminal_size;

use crate::completion::Completions;
use crate::layout;

/// The longest line that is read from a pipe. The rest of it is dropped.
const LINE_BYTES: usize = 4096;

/// The rows that a board leaves, if it can: for the heading, three notes and the prompt.
const ROWS_OF_WORDS: usize = 5;

/// Where lines are typed, and boards are shown.
pub struct Console<'a> {
    input: Input<'a>,
    output: Box<dyn Write + 'a>,
    style: TextStyle,
    /// Whether a person types, as opposed to a program.
    attended: bool,
    /// The columns and rows of the terminal as it is now, if there is one to fit.
    size: fn() -> Option<(usize, usize)>,
    has_drawn: bool,
    /// A line that was read too soon.
    unread: Option<String>,
}

enum Input<'a> {
    Editor(Box<Editor<Completions, DefaultHistory>>),
    /// Lines of which none has been read, so that their encoding is not known.
    Fresh(Box<dyn BufRead + 'a>),
    Lines {
        lines: Box<dyn BufRead + 'a>,
        after_return: bool,
    },
}

impl<'a> Console<'a> {
    /// Standard input and output, with line editing if both are a terminal.
    pub fn standard(style: TextStyle) -> Self {
        let attended = io::stdin().is_terminal();
        let mut console = Self { style, attended, ..Self::scripted(io::empty(), io::stdout()) };
        // A list of completions would push the board off the screen, so Tab goes through them.
        let config = Config::builder().completion_type(CompletionType::Circular);
        let config = config.auto_add_history(true).build();
        let editor = (attended && io::stdout().is_terminal()).then(|| Editor::with_config(config));
        if let Some(Ok(editor)) = editor {
            console.input = Input::Editor(Box::new(editor));
            console.size =
                || terminal_size().map(|(columns, rows)| (columns.0.into(), rows.0.into()));
        } else {
            console.input = Input::Fresh(Box::new(io::stdin().lock()));
        }
        console
    }

    /// Takes one line at a time from `input`, and writes a plain transcript to `output`.
    pub fn scripted(input: impl BufRead + 'a, output: impl Write + 'a) -> Self {
        Self {
            input: Input::Fresh(Box::new(input)),
            output: Box::new(output),
            style: TextStyle::plain(),
            attended: false,
            size: || None,
            has_drawn: false,
            unread: None,
        }
    }

    /// A person's colour terminal of 80 by 24, at which `input` is typed.
    #[cfg(test)]
    pub(crate) fn window(input: &'a str, output: &'a mut Vec<u8>) -> Self {
        let mut console = Self::scripted(input.as_bytes(), output);
        console.attended = true;
        console.style.colour = true;
        console.size = || Some((80, 24));
        console
    }

    /// Whether a person types, as opposed to a program.
    pub fn is_attended(&self) -> bool {
        self.attended
    }

    /// Whether each picture replaces the last, rather than following it.
    pub(crate) fn redraws(&self) -> bool {
        self.style.colour && self.rows().is_some()
    }

    pub(crate) fn width(&self) -> usize {
        (self.size)().map_or(self.style.width, |(columns, _)| columns).max(20)
    }

    /// The height of the terminal, if there is one to fit.
    pub(crate) fn rows(&self) -> Option<usize> {
        (self.size)().map(|(_, rows)| rows)
    }

    pub(crate) fn switch_glyphs(&mut self) {
        self.style.glyphs = !self.style.glyphs;
    }

    pub(crate) fn style(&self, viewer: Player) -> TextStyle {
        let mut style = self.style;
        style.viewer = viewer;
        style.width = self.width();
        if let Some(rows) = self.rows() {
            style.height = rows.saturating_sub(ROWS_OF_WORDS);
        }
        style
    }

    /// Writes `text`, which is safe to show, as it is.
    pub(crate) fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }

    /// Writes any `text` as a paragraph. For a program it stays one line.
    pub(crate) fn say(&mut self, text: &str) -> io::Result<()> {
        let width = if self.attended { self.width() } else { usize::MAX };
        self.write(&(layout::wrap(text, width).join("\n") + "\n"))
    }

    /// Makes way for a new picture.
    pub(crate) fn clear(&mut self) -> io::Result<()> {
        let is_first = !std::mem::replace(&mut self.has_drawn, true);
        if !self.redraws() {
            return self.write(if is_first { "" } else { "\n" });
        }
        // What was on the screen before the first picture scrolls away, and is not erased.
        let rows = self.rows().filter(|_| is_first).unwrap_or(0);
        self.write(&("\n".repeat(rows) + "\x1b[H\x1b[J"))
    }

    /// Shows `blocks` of safe text a screen at a time, each in one piece if it fits. A line that is
    /// typed there is the answer to the next question.
    pub(crate) fn page(&mut self, blocks: &[String]) -> io::Result<()> {
        let Some(rows) = self.rows() else { return self.write(&blocks.concat()) };
        let pages = layout::pages(blocks, rows.saturating_sub(1).max(1));
        for (index, page) in pages.iter().enumerate() {
            self.clear()?;
            self.write(page)?;
            let prompt = match pages.len() - index {
                1 => "Press Enter for the board, or type a command> ",
                _ => "Press Enter for more, q for the board, or type a command> ",
            };
            self.write(if page.lines().count() + 1 < rows { "\n" } else { "" })?;
            match self.read_line(prompt)? {
                Some(line) if line.is_empty() => continue,
                line => self.unread = line.filter(|line| !line.eq_ignore_ascii_case("q")),
            }
            break;
        }
        Ok(())
    }

    /// Gives back `paragraphs` that fit in so many `rows` under a board. More get a page of their own.
    pub(crate) fn page_if_over(
        &mut self,
        paragraphs: Vec<String>,
        rows: usize,
    ) -> io::Result<Vec<String>> {
        let width = self.width();
        let text: String = paragraphs.iter().map(|it| oddboard_render::wrap(it, width)).collect();
        if self.rows().is_none() || layout::rows(&text, width) <= rows {
            return Ok(paragraphs);
        }
        self.page(&[text])?;
        Ok(Vec::new())
    }

    /// The next line, trimmed; `None` at the end of the input, or on Ctrl-C.
    pub(crate) fn ask(&mut self, prompt: &str, offers: Vec<String>) -> io::Result<Option<String>> {
        if let Input::Editor(editor) = &mut self.input {
            editor.set_helper(Some(Completions(offers.iter().map(|it| printable(it)).collect())));
        }
        self.read_line(prompt)
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let prompt = printable(prompt);
        if let Input::Editor(editor) = &mut self.input {
            if self.unread.is_some() {
                return Ok(self.unread.take());
            }
            return match editor.readline(&prompt) {
                Ok(line) => Ok(Some(line.trim().to_owned())),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(char::REPLACEMENT_CHARACTER.to_string()))
                }
                Err(error) => Err(io::Error::other(error)),
            };
        }
        self.write(&prompt)?;
        let line = match self.unread.take() {
            None => self.input.next_line()?,
            unread => unread,
        };
        if !self.attended || line.is_none() {
            self.write(&(printable(line.as_deref().unwrap_or_default()) + "\n"))?;
        }
        Ok(line)
    }

    /// Makes `line` the answer to the next question.
    pub(crate) fn put_back(&mut self, line: String) {
        self.unread = Some(line);
    }
}

impl Input<'_> {
    fn next_line(&mut self) -> io::Result<Option<String>> {
        if let Self::Fresh(lines) = self {
            // A decoder reads far ahead, which a dialogue cannot afford; only UTF-16 needs one.
            let is_wide = lines.fill_buf()?.iter().take(4).any(|&byte| byte == 0);
            let lines = std::mem::replace(lines, Box::new(io::empty()));
            let lines = if is_wide { Box::new(Decoder::new(lines)) } else { lines };
            *self = Self::Lines { lines, after_return: false };
        }
        let Self::Lines { lines, after_return } = self else { return Ok(None) };
        let mut bytes = Vec::new();
        for byte in lines.by_ref().bytes() {
            let byte = byte?;
            let follows_return = std::mem::replace(after_return, byte == b'\r');
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => return Ok(Some(clean(&bytes))),
                _ if bytes.len() < LINE_BYTES => bytes.push(byte),
                _ => {}
            }
        }
        Ok((!bytes.is_empty()).then(|| clean(&bytes)))
    }
}

fn clean(line: &[u8]) -> String {
    oddboard_files::decode(line).trim().to_owned()
}

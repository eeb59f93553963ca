//! A keyboard and a screen, or the pipes that stand in for them.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use oddboard_files::Decoder;
use oddboard_game::{Player, printable};
use oddboard_render::TextStyle;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use crate::completion::Completions;
use crate::layout;

/// The longest line that is read from a pipe. The rest of it is dropped.
const LINE_BYTES: usize = 4096;

/// Where lines are typed, and boards are shown.
pub struct Console<'a> {
    input: Input<'a>,
    output: Box<dyn Write + 'a>,
    style: TextStyle,
    /// Whether a person types, as opposed to a program.
    attended: bool,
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
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        let config = config.completion_show_all_if_ambiguous(true).build();
        let editor = (attended && io::stdout().is_terminal()).then(|| Editor::with_config(config));
        console.input = match editor {
            Some(Ok(editor)) => Input::Editor(Box::new(editor)),
            _ => Input::Fresh(Box::new(io::stdin().lock())),
        };
        console
    }

    /// Takes one line at a time from `input`, and writes a plain transcript to `output`.
    pub fn scripted(input: impl BufRead + 'a, output: impl Write + 'a) -> Self {
        Self {
            input: Input::Fresh(Box::new(input)),
            output: Box::new(output),
            style: TextStyle::plain(),
            attended: false,
            has_drawn: false,
            unread: None,
        }
    }

    /// Whether a person types, as opposed to a program.
    pub fn is_attended(&self) -> bool {
        self.attended
    }

    /// Whether each picture replaces the last, rather than following it.
    pub(crate) fn redraws(&self) -> bool {
        self.style.colour && matches!(self.input, Input::Editor(_))
    }

    /// The columns and rows of the terminal, as it is now.
    fn size(&self) -> Option<(usize, usize)> {
        let size =
            terminal_size::terminal_size().filter(|_| matches!(self.input, Input::Editor(_)));
        size.map(|(columns, rows)| (columns.0.into(), rows.0.into()))
    }

    pub(crate) fn width(&self) -> usize {
        self.size().map_or(self.style.width, |(columns, _)| columns).max(20)
    }

    /// Whether so many `lines` and a prompt are more than the terminal shows.
    pub(crate) fn overflows(&self, lines: usize) -> bool {
        self.size().is_some_and(|(_, rows)| lines >= rows)
    }

    pub(crate) fn style(&self, viewer: Player) -> TextStyle {
        let mut style = self.style;
        style.viewer = viewer;
        style.width = self.width();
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
        let rows = self.size().filter(|_| is_first).map_or(0, |(_, rows)| rows);
        self.write(&("\n".repeat(rows) + "\x1b[H\x1b[J"))
    }

    /// Shows `blocks` of safe text a screen at a time, each in one piece if it fits.
    pub(crate) fn page(&mut self, blocks: &[String]) -> io::Result<()> {
        let Some((_, rows)) = self.size() else { return self.write(&blocks.concat()) };
        let pages = layout::pages(blocks, rows.saturating_sub(1).max(1));
        for (index, page) in pages.iter().enumerate() {
            self.clear()?;
            self.write(page)?;
            let prompt = match pages.len() - index {
                1 => "Press Enter to go back to the board. ",
                _ => "Press Enter for more, or q and Enter to go back. ",
            };
            self.write(if page.lines().count() + 1 < rows { "\n" } else { "" })?;
            if self.ask(prompt, Vec::new())?.is_none_or(|answer| !answer.is_empty()) {
                break;
            }
        }
        Ok(())
    }

    /// The next line, trimmed; `None` at the end of the input, or on Ctrl-C.
    pub(crate) fn ask(&mut self, prompt: &str, offers: Vec<String>) -> io::Result<Option<String>> {
        let prompt = printable(prompt);
        if let Input::Editor(editor) = &mut self.input {
            editor.set_helper(Some(Completions(offers.iter().map(|it| printable(it)).collect())));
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

    /// Makes `line` the answer to the next question. Only a program's lines are put back.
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

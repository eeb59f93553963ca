//! The layout of `NAME.Lang.txt`.

use oddboard_game::{excerpt, printable};

use crate::LineFault;
use crate::message::{Message, blanks};

const FORMAT: &str = "1";
const HEADING_LINES: usize = 3;
const LINES: usize = HEADING_LINES + Message::COUNT + 2;

/// The lines of a language file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LanguageFile {
    pub(crate) name: String,
    pub(crate) help_file: String,
    pub(crate) messages: Vec<String>,
    pub(crate) credits: Vec<String>,
}

/// The lines that have text, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The number of the line that names the help file.
pub(crate) fn help_line(text: &str) -> usize {
    lines(text).nth(HEADING_LINES - 1).map_or(HEADING_LINES, |(number, _)| number)
}

impl LanguageFile {
    /// Reads `text`, a translation of the file `original`. A fault comes with its line.
    pub(crate) fn read(text: &str, original: &str) -> Result<Self, (usize, LineFault)> {
        let found: Vec<_> = lines(text).collect();
        if let Some(&(number, format)) = found.first().filter(|(_, format)| *format != FORMAT) {
            return Err((number, LineFault::Format(excerpt(format))));
        }
        // Blanks come before the count, since they show where a line was lost or added.
        let pairs = found.iter().zip(lines(original)).skip(HEADING_LINES).take(Message::COUNT);
        for (&(number, message), (_, english)) in pairs {
            if blanks(message) != blanks(english) {
                return Err((number, LineFault::Blanks(english.to_owned())));
            }
        }
        if found.len() < LINES {
            let next = found.last().map_or(1, |(number, _)| number + 1);
            return Err((next, LineFault::Short { found: found.len(), wanted: LINES }));
        }
        if let Some(&(number, _)) = found.get(LINES) {
            return Err((number, LineFault::Long(LINES)));
        }
        let mut texts = found.iter().skip(1).map(|(_, line)| printable(line));
        Ok(Self {
            name: texts.next().unwrap_or_default(),
            help_file: texts.next().unwrap_or_default(),
            messages: texts.by_ref().take(Message::COUNT).collect(),
            credits: texts.collect(),
        })
    }

    pub(crate) fn write(&self) -> String {
        let heading = [FORMAT, &self.name, &self.help_file];
        let body = self.messages.iter().chain(&self.credits).map(String::as_str);
        heading.into_iter().chain(body).flat_map(|line| [line, "\n"]).collect()
    }
}

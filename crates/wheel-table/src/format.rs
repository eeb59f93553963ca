//! The JSON of a game file.

use oddboard_files::unfenced;
use serde::Deserialize;

use crate::{Entry, LogError, Table};

const FORMAT: &str = "oddboard-wheel";
const VERSION: u32 = 1;

/// Why a text is not a table.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It is not JSON of the right shape. The text names the line and column.
    #[error("it is not a Chess Wheel game: {0}")]
    Syntax(String),
    /// It is of a version that this program does not know.
    #[error("it is in version {0} of the format, and this program reads version {VERSION}")]
    Version(u32),
    /// One of its actions breaks a rule.
    #[error(transparent)]
    Log(#[from] LogError),
}

impl From<serde_json::Error> for FormatError {
    fn from(error: serde_json::Error) -> Self {
        // The message may quote a whole string of the file, so its middle is left out.
        let message: Vec<char> = oddboard_game::printable(&error.to_string()).chars().collect();
        Self::Syntax(match message.len() {
            ..=240 => message.iter().collect(),
            length => {
                message[..100].iter().chain(&['.'; 3]).chain(&message[length - 120..]).collect()
            }
        })
    }
}

/// What every version has.
#[derive(Deserialize)]
#[serde(expecting = "an object with `format`, `version` and `log`")]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "format")]
    _format: serde::de::IgnoredAny,
    #[serde(rename = "version")]
    _version: serde::de::IgnoredAny,
    log: Vec<Entry>,
}

impl Table {
    /// Reads the text of a game file, and checks every action in it.
    pub fn from_json(text: &str) -> Result<Self, FormatError> {
        // A table that was copied from a chat stands in a Markdown fence.
        let fenced = if text.trim_start().starts_with('{') { None } else { unfenced(text) };
        let text = fenced.as_deref().unwrap_or(text);
        let header: Header = serde_json::from_str(text)?;
        if header.format != FORMAT {
            return Err(FormatError::Syntax(format!("its `format` is not `{FORMAT}`")));
        }
        if header.version != VERSION {
            return Err(FormatError::Version(header.version));
        }
        Ok(Self::from_log(serde_json::from_str::<Document>(text)?.log)?)
    }

    /// The text of a game file, with one action a line.
    pub fn to_json(&self) -> String {
        let mut text =
            format!("{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"log\": [");
        for (index, entry) in self.log().iter().enumerate() {
            text += if index == 0 { "\n    " } else { ",\n    " };
            text += &serde_json::to_string(entry).expect("an entry holds only strings");
        }
        text + "\n  ]\n}\n"
    }
}

//! An engine, as a user names it.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use oddboard_game::{excerpt, printable};
use oddboard_referee::TimeControl;
use oddboard_search::{Level, Request};

/// How long an engine may think. The first limit reached ends a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// A clock for the game.
    pub clock: Option<TimeControl>,
    /// A time for each move.
    pub time: Option<Duration>,
    /// The most nodes for each move.
    pub nodes: Option<u64>,
    /// The most plies for each move.
    pub depth: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Own(Level),
    Uci,
    XBoard,
}

/// One side of a match, read from words that are quoted as in a shell.
///
/// The first is a level, `uci:PROGRAM` or `xboard:PROGRAM`. Then come any of `name=`, `threads=`,
/// `hash=`, `clock=`, `time-ms=`, `nodes=` and `depth=`; and for a program `variant=`,
/// `option.NAME=` and its own arguments. All words after `--` are arguments.
///
/// ```
/// use oddboard_protocol::Entrant;
///
/// assert!("max threads=2 clock=2s+20ms".parse::<Entrant>().is_ok());
/// assert!("uci:stockfish 'option.Skill Level=3'".parse::<Entrant>().is_ok());
/// assert!("max treads=2".parse::<Entrant>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// What the user wrote.
    pub(super) text: String,
    pub(super) kind: Kind,
    /// The program and its arguments.
    pub(super) command: Vec<String>,
    pub(super) name: Option<String>,
    /// What the program calls the game.
    pub(super) variant: Option<String>,
    pub(super) options: Vec<(String, String)>,
    pub(super) threads: Option<usize>,
    pub(super) hash_mb: Option<usize>,
    pub(super) limits: Limits,
}

/// The error of parsing an [`Entrant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct EntrantError(String);

impl FromStr for Entrant {
    type Err = EntrantError;

    fn from_str(text: &str) -> Result<Self, EntrantError> {
        // Where a backslash separates folders, it is no escape.
        let escaped = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
        let words =
            shell_words::split(&escaped).map_err(|error| EntrantError(error.to_string()))?;
        let mut words = words.into_iter();
        let mut entrant = Self::headed(text, &words.next().unwrap_or_default())?;
        while let Some(word) = words.next() {
            if word == "--" && entrant.is_program() {
                entrant.command.extend(words.by_ref());
            } else {
                entrant.add(word).map_err(EntrantError)?;
            }
        }
        Ok(entrant)
    }
}

impl Entrant {
    fn headed(text: &str, head: &str) -> Result<Self, EntrantError> {
        let (kind, program) = match head.split_once(':') {
            Some(("uci", program)) if !program.is_empty() => (Kind::Uci, Some(program)),
            Some(("xboard", program)) if !program.is_empty() => (Kind::XBoard, Some(program)),
            _ => {
                let hint = "another engine is written uci:PROGRAM or xboard:PROGRAM";
                let level =
                    head.parse().map_err(|error| EntrantError(format!("{error}; {hint}")))?;
                (Kind::Own(level), None)
            }
        };
        Ok(Self {
            text: printable(text.trim()),
            kind,
            command: program.map(str::to_owned).into_iter().collect(),
            name: None,
            variant: None,
            options: Vec::new(),
            threads: None,
            hash_mb: None,
            limits: Limits::default(),
        })
    }

    fn is_program(&self) -> bool {
        !matches!(self.kind, Kind::Own(_))
    }

    fn add(&mut self, word: String) -> Result<(), String> {
        const DAY_MS: u64 = 24 * 3600 * 1000;
        let (key, value) = word.split_once('=').unwrap_or_default();
        let number = |range: RangeInclusive<u64>| {
            value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
                let (least, most) = range.into_inner();
                format!("{key} is a number from {least} to {most}, not `{}`", excerpt(value))
            })
        };
        match key {
            "name" => self.name = Some(printable(value)),
            "threads" => self.threads = Some(number(1..=Request::MAX_THREADS as u64)? as usize),
            "hash" => self.hash_mb = Some(number(1..=Request::MAX_HASH_MB as u64)? as usize),
            "clock" => self.limits.clock = Some(value.parse().map_err(|it| format!("{it}"))?),
            "time-ms" => self.limits.time = Some(Duration::from_millis(number(1..=DAY_MS)?)),
            "nodes" => self.limits.nodes = Some(number(1..=u64::MAX)?),
            "depth" => self.limits.depth = Some(number(1..=1_000)? as u32),
            _ if !self.is_program() => {
                let known = "name=, threads=, hash=, clock=, time-ms=, nodes= and depth=";
                return Err(format!("a level takes {known}, not `{}`", excerpt(&word)));
            }
            "variant" => self.variant = Some(printable(value)),
            _ => match key.strip_prefix("option.") {
                Some(name) => self.options.push((printable(name), printable(value))),
                // A mistyped setting would silently spoil a measurement.
                None if key.starts_with(char::is_alphabetic) => {
                    let hint = "write option.NAME=VALUE for an option, or put it after `--`";
                    return Err(format!("`{}` is no setting: {hint}", excerpt(&word)));
                }
                None => self.command.push(word),
            },
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_settings_from_arguments() {
        let text = "'uci:my engines/x' uci --net=a hash=64 'option.Skill Level=3' -- depth=2";
        let entrant: Entrant = text.parse().unwrap();
        assert_eq!(entrant.command, ["my engines/x", "uci", "--net=a", "depth=2"]);
        assert_eq!(entrant.options, [("Skill Level".to_owned(), "3".to_owned())]);
        assert_eq!((entrant.hash_mb, entrant.limits), (Some(64), Limits::default()));
    }

    #[test]
    fn names_what_is_wrong() {
        for (text, cause) in [
            ("", "uci:PROGRAM"),
            ("uci:", "uci:PROGRAM"),
            ("max 'x", "quote"),
            ("max threads=0", "from 1 to 256"),
            ("max option.Hash=1", "a level takes"),
            ("uci:x treads=2", "no setting"),
            ("uci:x clock=soon", "no time control"),
        ] {
            let error = text.parse::<Entrant>().unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
}

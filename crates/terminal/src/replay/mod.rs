//! Checking, cleaning, annotating and stepping through records.

mod annotate;
mod output;
mod report;
mod step;

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use oddboard_catalog::Nearby;
use oddboard_files::{FileError, write_atomically};
use oddboard_game::{Player, printable};
use oddboard_record::{Format, Reader, Record, RecordError};
use oddboard_referee::{Catalog, Choice};
use oddboard_render::TextStyle;
use oddboard_search::Request;

pub use annotate::annotate;
pub(crate) use output::format_of;
pub use step::step;

use crate::Console;
use output::Output;

/// The path that stands for standard input or output.
const STANDARD: &str = "-";

/// What to do with the games of a file. Reports go to standard output, and faults to standard error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The file, or `-` for standard input.
    pub input: PathBuf,
    /// The variant of games that name none.
    pub variant: Option<Choice>,
    /// The number of the only game to look at. For a picture or for stepping it defaults to 1.
    pub only: Option<usize>,
    /// Makes the line about each game, from its record and its number. By default it is words.
    pub report: fn(&Record, usize) -> String,
    /// The file to which the games are written in clean form, or `-` for standard output.
    pub output: Option<PathBuf>,
    /// Their form; by default JSON for a `.json` or `.jsonl` file, and otherwise PGN.
    pub format: Option<Format>,
    /// The search with which each move is judged.
    pub annotate: Option<Request>,
    /// The file for a picture of the game.
    pub svg: Option<PathBuf>,
    /// The plies before the picture (by default all), or before the first step (by default none).
    pub ply: Option<usize>,
    /// The style in which to step through the game at a prompt.
    pub step: Option<TextStyle>,
}

/// Why a replay failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// Standard output failed.
    #[error("cannot write the output")]
    Output(#[from] io::Error),
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// Some games were bad. Each has been reported.
    #[error("{bad} of {} could not be read", count(*.games, "game", "games"))]
    #[non_exhaustive]
    BadGames {
        /// How many.
        bad: usize,
        /// How many were looked at.
        games: usize,
    },
    /// What was asked for is not in the file, or would harm it.
    #[error("{0}")]
    Refused(String),
}

fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

impl Replay {
    /// Only checks the games of `input`.
    pub fn new(input: PathBuf) -> Self {
        Self {
            input,
            variant: None,
            only: None,
            report: report::summary,
            output: None,
            format: None,
            annotate: None,
            svg: None,
            ply: None,
            step: None,
        }
    }

    /// Goes through the games of [`input`](Self::input), which is PGN or JSON.
    pub fn run(&self, catalog: &dyn Catalog) -> Result<(), ReplayError> {
        let catalog = Nearby { catalog, record: &self.input, given: self.variant.as_ref() };
        self.run_on(Reader::new(self.open()?, &catalog, self.variant.clone()))
    }

    /// Goes through `games`, which were read from [`input`](Self::input) in some other way.
    pub fn run_on(
        &self,
        games: impl Iterator<Item = Result<Record, RecordError>>,
    ) -> Result<(), ReplayError> {
        let only = self.only.or((self.svg.is_some() || self.step.is_some()).then_some(1));
        let mut output = self.open_output(only.is_some())?;
        let mut screen = BufWriter::new(io::stdout());
        let (mut seen, mut bad) = (0, 0);
        for (game, number) in games.zip(1..=only.unwrap_or(usize::MAX)) {
            seen = number;
            match game {
                _ if only.is_some_and(|only| only != number) => {}
                Ok(record) => self.handle(record, number, output.as_mut(), &mut screen)?,
                Err(error) => {
                    bad += 1;
                    screen.flush()?;
                    let message = printable(&format!("{}: {error}", self.source()));
                    let _ = writeln!(io::stderr(), "{message}");
                }
            }
        }
        screen.flush()?;
        self.conclude(output, only, seen, bad)
    }

    fn conclude(
        &self,
        output: Option<Output>,
        only: Option<usize>,
        seen: usize,
        bad: usize,
    ) -> Result<(), ReplayError> {
        if seen < only.unwrap_or(1) {
            let games = count(seen, "game", "games");
            return Err(ReplayError::Refused(format!("{} holds {games}", self.source())));
        }
        output.map_or(Ok(()), |output| output.finish(bad == 0))?;
        let games = if only.is_some() { 1 } else { seen };
        if bad > 0 { Err(ReplayError::BadGames { bad, games }) } else { Ok(()) }
    }

    fn source(&self) -> String {
        if self.input == Path::new(STANDARD) {
            return "standard input".to_owned();
        }
        self.input.display().to_string()
    }

    fn open(&self) -> Result<Box<dyn Read>, ReplayError> {
        if self.input == Path::new(STANDARD) {
            if self.step.is_some() {
                return Err(ReplayError::Refused("stepping needs the games in a file".to_owned()));
            }
            return Ok(Box::new(io::stdin()));
        }
        let file = match self.input.is_dir() {
            true => Err(io::ErrorKind::IsADirectory.into()),
            false => File::open(&self.input),
        };
        Ok(Box::new(file.map_err(|cause| FileError::Read { path: self.input.clone(), cause })?))
    }

    /// Annotations have to go somewhere, so without a file or steps they go to standard output.
    fn open_output(&self, is_partial: bool) -> Result<Option<Output>, ReplayError> {
        let input = self.input.canonicalize().ok();
        let is_input = |path: &PathBuf| input.is_some() && path.canonicalize().ok() == input;
        let is_foreign = self.input.extension().is_some_and(|it| it.eq_ignore_ascii_case("zsg"));
        if self.svg.as_ref().is_some_and(is_input)
            || (self.output.as_ref().is_some_and(is_input) && (is_partial || is_foreign))
        {
            let message = format!("writing over {} would lose what it holds", self.source());
            return Err(ReplayError::Refused(message));
        }
        let is_implied = self.format.is_some() || (self.annotate.is_some() && self.step.is_none());
        let path = self.output.as_deref().or(is_implied.then_some(Path::new(STANDARD)));
        Ok(path.map(|path| Output::new(path, self.format)).transpose()?)
    }

    fn handle(
        &self,
        mut record: Record,
        number: usize,
        output: Option<&mut Output>,
        screen: &mut impl Write,
    ) -> Result<(), ReplayError> {
        let plies = record.main_line().plies().len();
        if let Some(ply) = self.ply.filter(|&ply| ply > plies) {
            let message = format!("there is no ply {ply}: game {number} has {plies}");
            return Err(ReplayError::Refused(message));
        }
        if let Some(request) = &self.annotate {
            screen.flush()?;
            annotate(&mut record, request, |done| show_progress(number, done, plies));
        }
        if let Some(path) = &self.svg {
            let scene = record.game_at(self.ply.unwrap_or(plies)).scene();
            write_atomically(path, oddboard_render::svg(&scene, Player::new(0)).as_bytes())?;
        }
        let takes_screen = output.as_ref().is_some_and(|output| output.is_standard());
        output.map_or(Ok(()), |output| output.add(&record, screen))?;
        match &self.step {
            Some(style) => step(&record, self.ply.unwrap_or(0), &mut Console::standard(*style))?,
            None if takes_screen => {}
            None => writeln!(screen, "{}", (self.report)(&record, number))?,
        }
        Ok(())
    }
}

fn show_progress(game: usize, done: usize, plies: usize) {
    if io::stderr().is_terminal() {
        let line = if done < plies {
            format!("Game {game}: ply {done} of {plies}")
        } else {
            String::new()
        };
        let _ = write!(io::stderr(), "\r{line:<40}\r");
    }
}

//! Checking, cleaning, annotating and stepping through records.

mod annotate;
mod error;
mod output;
mod report;
mod step;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use oddboard_catalog::Nearby;
use oddboard_files::{FileError, Kind, Output, is_same_file, read_text, unfenced};
use oddboard_game::{Player, printable};
use oddboard_record::{Format, Reader, Record, RecordError, fitting_variants};
use oddboard_referee::{Catalog, Choice};
use oddboard_render::{PictureFormat, TextStyle};
use oddboard_search::Request;

pub use annotate::annotate;
pub use error::ReplayError;
pub use step::step;

use crate::console::Console;
use error::count;
use output::{CleanFile, Screen};

/// The path that stands for standard input or output.
const STANDARD: &str = "-";
/// The largest file that is read again in every game, to say which one it fits.
const TRIED_BYTES: u64 = 1 << 20;
/// What may be cleaned in place. The words around a Markdown fence are not read, and would be lost.
const READ_WHOLE: Kind = Kind::new("a file of games alone", |text| {
    text.starts_with(['[', '{']) || unfenced(text).is_none()
});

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
    /// Without either, each report is about the game up to there.
    pub ply: Option<usize>,
    /// The style in which to step through the game at a prompt.
    pub step: Option<TextStyle>,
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
        let nearby = self.nearby(catalog);
        let games = Reader::new(self.open()?, &nearby, self.variant.clone());
        let mut is_advised = false;
        self.go_through(games, |error| {
            // One piece of advice is enough, and each costs a reading in every game.
            let is_first = error.assumed.is_some() && !std::mem::replace(&mut is_advised, true);
            if is_first { self.advised(error, catalog) } else { error.to_string() }
        })
    }

    /// Goes through `games`, which were read from [`input`](Self::input) in some other way.
    pub fn run_on(
        &self,
        games: impl Iterator<Item = Result<Record, RecordError>>,
    ) -> Result<(), ReplayError> {
        self.go_through(games, RecordError::to_string)
    }

    /// Only reads one game of [`input`](Self::input): the first, unless [`only`](Self::only) is set.
    pub fn record(&self, catalog: &dyn Catalog) -> Result<Record, ReplayError> {
        let nearby = self.nearby(catalog);
        let wanted = self.only.unwrap_or(1);
        let games = Reader::new(self.open()?, &nearby, self.variant.clone());
        match (1..=wanted).zip(games).last() {
            Some((number, game)) if number == wanted => game.map_err(|error| {
                ReplayError::Refused(format!(
                    "{}: {}",
                    self.source(),
                    self.advised(&error, catalog)
                ))
            }),
            last => Err(self.too_few(last.map_or(0, |(number, _)| number))),
        }
    }

    fn nearby<'a>(&'a self, catalog: &'a dyn Catalog) -> Nearby<'a> {
        Nearby { catalog, record: &self.input, given: self.variant.as_ref() }
    }

    /// The words of `error`, with the games that fit if none was named.
    fn advised(&self, error: &RecordError, catalog: &dyn Catalog) -> String {
        if error.assumed.is_some()
            && self.input.is_file()
            && let Ok(text) = read_text(&self.input, TRIED_BYTES)
        {
            let fitting = fitting_variants(text.as_bytes(), error.game - 1, catalog);
            let names: Vec<_> = fitting.iter().map(|variant| variant.name()).collect();
            if !names.is_empty() {
                return format!("{error}; it reads with --variant {}", names.join(" or "));
            }
        }
        error.to_string()
    }

    fn go_through(
        &self,
        games: impl Iterator<Item = Result<Record, RecordError>>,
        mut describe: impl FnMut(&RecordError) -> String,
    ) -> Result<(), ReplayError> {
        let only = self.only.or(self.is_viewing().then_some(1));
        let mut file = self.open_output(only.is_some())?;
        let mut screen = Screen::new(file.is_some());
        let mut seen = 0;
        let mut bad = 0;
        for (number, game) in (1..=only.unwrap_or(usize::MAX)).zip(games) {
            seen = number;
            let handled = match game {
                _ if only.is_some_and(|only| only != number) => continue,
                Ok(record) => self.handle(record, number, file.as_mut(), &mut screen),
                Err(error) => Err(ReplayError::Refused(describe(&error))),
            };
            match handled {
                Err(ReplayError::Refused(message)) => {
                    bad += 1;
                    screen.flush()?;
                    let message = printable(&format!("{}: {message}", self.source()));
                    let _ = writeln!(io::stderr(), "{message}");
                }
                other => other?,
            }
        }
        screen.flush()?;
        if seen < only.unwrap_or(1) {
            return Err(self.too_few(seen));
        }
        file.map_or(Ok(()), |file| file.finish(bad == 0))?;
        let games = if only.is_some() { 1 } else { seen };
        if bad > 0 { Err(ReplayError::BadGames { bad, games }) } else { Ok(()) }
    }

    fn is_viewing(&self) -> bool {
        self.svg.is_some() || self.step.is_some()
    }

    fn too_few(&self, games: usize) -> ReplayError {
        ReplayError::Refused(format!("{} holds {}", self.source(), count(games, "game", "games")))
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

    /// Where the clean games go. Annotations have to go somewhere, so without a file or steps they go
    /// to standard output.
    fn destination(&self) -> Option<&Path> {
        let is_implied = self.format.is_some() || (self.annotate.is_some() && self.step.is_none());
        self.output.as_deref().or(is_implied.then_some(Path::new(STANDARD)))
    }

    fn output_at(&self, path: &Path, kind: Kind) -> Output {
        let rules = self.variant.as_ref().map_or("", |choice| &choice.name);
        Output::new(path, kind).sparing(rules)
    }

    fn open_output(&self, is_partial: bool) -> Result<Option<CleanFile<'_>>, ReplayError> {
        let is_input = |path: &Path| is_same_file(path, &self.input);
        let path = self.output.as_deref().filter(|&path| path != Path::new(STANDARD));
        let is_in_place = path.is_some_and(is_input);
        let is_foreign = self.input.extension().is_some_and(|it| it.eq_ignore_ascii_case("zsg"));
        if self.svg.as_deref().is_some_and(is_input) || (is_in_place && (is_partial || is_foreign))
        {
            let message = format!("writing over {} would lose what it holds", self.source());
            return Err(ReplayError::Refused(message));
        }
        let kind = if is_in_place { READ_WHOLE } else { Format::ANY_KIND };
        Ok(path.map(|path| CleanFile::new(path, &self.output_at(path, kind))).transpose()?)
    }

    /// A refusal from here spoils only this game.
    fn handle(
        &self,
        mut record: Record,
        number: usize,
        file: Option<&mut CleanFile<'_>>,
        screen: &mut Screen,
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
            let format = PictureFormat::of(path);
            let picture = format.draw(&scene, Player::new(0));
            let picture = picture.map_err(|error| ReplayError::Refused(error.to_string()))?;
            let kind = if format == PictureFormat::Png { Kind::PNG } else { Kind::SVG };
            self.output_at(path, kind).write(&picture)?;
        }
        if let Some(path) = self.destination() {
            let text =
                self.format.unwrap_or(Format::of(path)).try_write(&record).map_err(|fault| {
                    ReplayError::Refused(format!("game {number} cannot be written: {fault}"))
                })?;
            match file {
                Some(file) => file.add(&text)?,
                None => screen.show(&text)?,
            }
        }
        if let Some(style) = &self.step {
            step(&record, self.ply.unwrap_or(0), &mut Console::standard(*style))?;
        } else if self.destination() != Some(Path::new(STANDARD)) {
            if let Some(ply) = self.ply.filter(|_| !self.is_viewing()) {
                report::cut_short(&mut record, ply);
            }
            screen.show(&((self.report)(&record, number) + "\n"))?;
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

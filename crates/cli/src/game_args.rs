//! The arguments that pick a game and a position in it.

use std::io::Write;
use std::num::NonZero;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use oddboard_catalog::{Games, read_saved_game, rules_file_games};
use oddboard_files::{Kind, Output};
use oddboard_game::{Notation, printable};
use oddboard_record::Record;
use oddboard_referee::{Catalog, Choice, Referee, Variant, VariantError};
use oddboard_search::Request;
use oddboard_terminal::Replay;

#[derive(clap::Args)]
pub(crate) struct GameArgs {
    /// omega, tencubed, trid, trid-meder, wheel, casual, chess, or the path of a rules file or a record
    #[arg(value_name = "VARIANT")]
    pub variant: String,
    /// One game of an .ini or .zrf file
    #[arg(long, value_name = "TITLE")]
    pub game: Option<String>,
    /// The number of players, for the Wheel
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// Start from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Play these moves first, separated by spaces
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// In a record, the position after this many plies [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// In a file of records, the game with this number [default: 1]
    #[arg(long, value_name = "N")]
    only: Option<NonZero<usize>>,
    /// In a record, the game where no tag names it [default: chess]
    #[arg(long = "variant", value_name = "VARIANT")]
    untagged: Option<String>,
}

impl GameArgs {
    /// The game that is named.
    pub(crate) fn variant(&self) -> Result<Variant, VariantError> {
        Games::with_rules_files().find(&self.choice(&self.variant))
    }

    /// The game after `--position` or the record's moves, and then `--moves`.
    pub(crate) fn referee(&self, seed: u64) -> Result<Referee> {
        let mut game = self.before_moves(seed)?;
        game.replay_text(self.moves.as_deref().unwrap_or_default()).context("--moves")?;
        Ok(game)
    }

    /// A file for the command's output, which may be none that these arguments read.
    pub(crate) fn output(&self, path: &Path, kind: Kind) -> Output {
        let rules = self.untagged.as_deref().unwrap_or_default();
        Output::new(path, kind).sparing(&self.variant).sparing(rules)
    }

    fn before_moves(&self, seed: u64) -> Result<Referee> {
        let variant = match self.variant() {
            Err(VariantError::Unknown { .. }) if is_record(Path::new(&self.variant)) => {
                return self.recorded_game(seed);
            }
            found => found?,
        };
        ensure!(
            self.ply.is_none() && self.only.is_none() && self.untagged.is_none(),
            "--ply, --only and --variant are for a record, and {} is a game",
            variant.name()
        );
        let start = match &self.position {
            Some(text) => variant.start().parse_position(text).context("--position")?,
            None => variant.start().clone(),
        };
        Ok(Referee::from_position(&variant, start, seed))
    }

    fn recorded_game(&self, seed: u64) -> Result<Referee> {
        ensure!(self.position.is_none(), "--position: a record has its own first position");
        let mut replay = Replay::new(self.variant.clone().into());
        replay.variant = self.untagged.as_deref().map(|name| self.choice(name));
        replay.only = self.only.map(NonZero::get);
        let record = match is_saved_game(&replay.input) {
            true => Record::from_game(&read_saved_game(&replay.input, replay.variant.as_ref())?),
            false => replay.record(&Games::with_rules_files())?,
        };
        let plies = record.main_line().plies().len();
        let ply = self.ply.unwrap_or(plies);
        ensure!(ply <= plies, "there is no ply {ply}: the game has {plies}");
        let mut game = Referee::from_position(record.variant(), record.start().clone(), seed);
        record.main_line().moves().take(ply).try_for_each(|mv| game.replay(mv))?;
        Ok(game)
    }

    fn choice(&self, name: &str) -> Choice {
        choice(name, self.game.as_deref(), self.players)
    }
}

pub(crate) fn choice(name: &str, title: Option<&str>, players: Option<usize>) -> Choice {
    let mut choice = Choice::from(name);
    choice.game = title.map(str::to_owned);
    choice.players = players;
    choice
}

/// Whether `path`, which names no game, is meant as a record.
fn is_record(path: &Path) -> bool {
    let is_named_so = ["pgn", "json", "jsonl", "zsg"].iter().any(|it| has_extension(path, it));
    is_named_so || path == Path::new("-") || (path.exists() && !path.is_dir())
}

/// Whether `path` is a Zillions saved game.
pub(crate) fn is_saved_game(path: &Path) -> bool {
    has_extension(path, "zsg")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Reads the value of `--threads`.
pub(crate) fn threads() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Request::MAX_THREADS as u64)
}

/// Reads the value of `--hash`.
pub(crate) fn hash_size() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Request::MAX_HASH_MB as u64)
}

/// Reads a limit on a game's plies, which keeps its record within what `replay` reads.
pub(crate) fn game_length() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=50_000)
}

/// The games of a rules file. One that cannot be played is left out with a warning, unless all are.
pub(crate) fn games_of(path: &Path) -> Result<Vec<Variant>> {
    let loaded = rules_file_games(path)?;
    let games: Vec<_> = loaded.iter().flatten().cloned().collect();
    for fault in loaded.into_iter().filter_map(Result::err) {
        if games.is_empty() {
            return Err(fault.into());
        }
        let fault = printable(&fault.to_string());
        let _ = writeln!(std::io::stderr(), "warning: a game is left out: {fault}");
    }
    Ok(games)
}

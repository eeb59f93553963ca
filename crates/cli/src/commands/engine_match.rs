//! Run a match between two engines.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use oddboard_files::{Kind, Output};
use oddboard_protocol::{Adjudication, Entrant, Match, Openings, Sprt, Threshold};
use oddboard_record::Format;
use oddboard_referee::TimeControl;

use crate::game_args::{GameArgs, game_length, hash_size, threads};

const ENGINES: &str = "\
An engine is one argument: a level, uci:PROGRAM or xboard:PROGRAM, then any of
  name=TEXT threads=N hash=MIB clock=TIME time-ms=N nodes=N depth=N
and, for a program, its arguments, option.NAME=VALUE and variant=NAME. An engine's own limits
replace the match's. With no limit at all, `max` and programs get a clock of 10s+100ms.

Examples:
  oddboard match omega hard medium --games 20
  oddboard match trid 'max threads=2' max --clock 2s+20ms --sprt 0,20
  oddboard match omega max xboard:sjaakii --clock 2s+20ms --pgn games.pgn
  oddboard match chess max \"uci:stockfish 'option.Skill Level=5'\" --time-ms 100";

#[derive(clap::Args)]
#[command(after_help = ENGINES)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The engine whose score is reported
    first: Entrant,
    /// Its opponent
    second: Entrant,
    /// How many games, rounded up to whole pairs [default: 100, or 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    /// Decides the openings and the rolls [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop once a test between two Elo differences is decided, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Add each game to this file as it ends
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// Add every line to and from the programs to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print only the final report
    #[arg(long)]
    quiet: bool,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    refereeing: Refereeing,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Thinking")]
struct Thinking {
    /// A clock for each side: 5+3 (minutes+seconds), or with units, 2s+20ms
    #[arg(long, value_name = "TIME")]
    clock: Option<TimeControl>,
    /// A time for each move
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    time_ms: Option<u32>,
    /// The most nodes for each move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The most plies for each move
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Each engine's threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    threads: usize,
    /// Each engine's hash table
    #[arg(long, value_name = "MIB", default_value_t = 16, value_parser = hash_size())]
    hash: usize,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Refereeing")]
struct Refereeing {
    /// The random plies of each opening
    #[arg(long, value_name = "N", default_value_t = Openings::default().plies as u8)]
    opening_plies: u8,
    /// How far from the start's own score an opening may be
    #[arg(long, value_name = "CP", default_value_t = Openings::default().balance)]
    opening_balance: u32,
    /// Call a win once both engines agree on this lead for this many moves, such as 800/4
    #[arg(long, value_name = "CP/MOVES")]
    resign: Option<Threshold>,
    /// Call a draw once both see the game this close for this many moves, such as 10/12
    #[arg(long, value_name = "CP/MOVES")]
    draw: Option<Threshold>,
    /// Call a draw after this many plies
    #[arg(long, value_name = "N", default_value_t = Adjudication::default().max_plies, value_parser = game_length())]
    max_plies: usize,
    /// How late a move may be without losing
    #[arg(long, value_name = "N", default_value_t = 100)]
    margin_ms: u32,
    /// How long a program may take when no clock runs
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    patience: u32,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let plan = args.plan()?;
    let mut pgn = None;
    if let Some(path) = &args.pgn {
        let output = Output::new(path, Format::Pgn.kind()).sparing(plan.start.variant().name());
        pgn = Some(args.log.iter().fold(output, Output::sparing).appender()?);
    }
    // Progress is a courtesy: a match goes on without it.
    let tell = |text: String| drop((!args.quiet).then(|| writeln!(io::stderr(), "{text}")));
    tell(format!("Seed {}", plan.seed));
    let standings = plan.run(|game, standings| {
        if let Some(file) = &mut pgn {
            let text = Format::Pgn.try_write(&game.record()).map_err(io::Error::other)?;
            file.append(&text).map_err(io::Error::other)?;
        }
        tell(format!("{} | {game}", standings.progress()));
        Ok(())
    })?;
    Ok(write!(io::stdout(), "{standings}")?)
}

impl Args {
    fn plan(&self) -> Result<Match> {
        let mut plan = Match::new(self.game.referee(0)?, [self.first.clone(), self.second.clone()]);
        plan.is_standard = plan.start.variant().name() == super::uci::STANDARD;
        let games = self.games.unwrap_or(if self.sprt.is_some() { 100_000 } else { 100 });
        plan.pairs = games.div_ceil(2) as usize;
        plan.concurrency = self.concurrency.into();
        plan.seed = self.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?;
        plan.sprt = self.sprt;
        if let Some(path) = &self.log {
            plan.log = Some(Box::new(open_log(path)?));
        }
        self.thinking.apply(&mut plan);
        self.refereeing.apply(&mut plan);
        Ok(plan)
    }
}

impl Thinking {
    fn apply(&self, plan: &mut Match) {
        plan.limits.clock = self.clock;
        plan.limits.time = self.time_ms.map(|time| Duration::from_millis(time.into()));
        plan.limits.nodes = self.nodes;
        plan.limits.depth = self.depth;
        plan.threads = self.threads;
        plan.hash_mb = self.hash;
    }
}

impl Refereeing {
    fn apply(&self, plan: &mut Match) {
        plan.openings.plies = self.opening_plies.into();
        plan.openings.balance = self.opening_balance;
        plan.adjudication.resign = self.resign;
        plan.adjudication.draw = self.draw;
        plan.adjudication.max_plies = self.max_plies;
        plan.margin = Duration::from_millis(self.margin_ms.into());
        plan.patience = Duration::from_secs(self.patience.into());
    }
}

/// The log is not flushed line by line, which would hold up the engines' clocks.
fn open_log(path: &Path) -> Result<File> {
    let is_log = |text: &str| matches!(text.split(' ').nth(1), Some("<" | ">"));
    Output::new(path, Kind::new("a log of a match", is_log)).appender()?;
    let opened = File::options().create(true).append(true).open(path);
    opened.with_context(|| format!("cannot write {}", path.display()))
}

//! Report on a game's design, from self-play.

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::value_parser;
use oddboard_files::Kind;
use oddboard_playtest::Playtest;

use crate::game_args::{GameArgs, threads};
use crate::progress::Progress;

/// Without `--games`, the test ends after this long or this many games.
const USUAL_RUN: (Duration, usize) = (Duration::from_secs(115), 10_000);
const STEPS: f64 = 1_000.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many distinct games to play [default: as many as two minutes allow]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// The nodes searched for each move [default: 1500]
    #[arg(long, value_name = "N")]
    nodes: Option<NonZero<u64>>,
    /// Decides the openings and the rolls
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads())]
    threads: Option<usize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also write the report as one page, with plots and diagrams
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut plan = Playtest::new(args.game.referee(args.seed)?);
    plan.games = args.games.map_or(USUAL_RUN.1, |games| games as usize);
    plan.time = args.games.is_none().then_some(USUAL_RUN.0);
    plan.nodes = args.nodes.map_or(plan.nodes, NonZero::get);
    plan.seed = args.seed;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    plan.threads = args.threads.unwrap_or(cores);
    // A file that cannot be written is refused before the games, not after them.
    let page = args.html.map(|path| args.game.output(&path, Kind::HTML));
    page.iter().try_for_each(|page| page.draft().map(drop))?;

    let mut progress = Progress::bar(STEPS as u64);
    let began = Instant::now();
    let report = plan.run(|games| {
        let by_time = plan.time.map_or(0.0, |time| began.elapsed().div_duration_f64(time));
        progress.reach((by_time.max(games as f64 / plan.games as f64) * STEPS) as u64);
        progress.show(&format!("{games} games"));
    })?;
    progress.clear();
    if let Some(page) = page {
        page.write(report.to_html().as_bytes())?;
    }
    let text = if args.json { serde_json::to_string(&report)? + "\n" } else { report.to_string() };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}

//! Run a fixed search, and print its node count and speed.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use oddboard_catalog::Games;
use oddboard_game::printable;
use oddboard_referee::{Catalog, Referee, Variant, bench_games};
use oddboard_search::Request;

use crate::game_args::GameArgs;
use crate::output::{grouped, per_second};
use crate::progress::Progress;

/// The limit of each search without `--depth`. One depth would not suit all the searches.
const NODES: u64 = 200_000;

#[derive(clap::Args)]
#[command(mut_arg("variant", |arg| arg.required(false)))]
pub(crate) struct Args {
    #[command(flatten)]
    game: Option<GameArgs>,
    /// Search each position to this depth, and not for 200,000 nodes
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let fresh = |variant: &Variant| Referee::new(variant, 0);
    let starts = match &args.game {
        Some(game) => vec![game.referee(0)?],
        None => Games::builtin().list().iter().map(fresh).collect(),
    };
    let request = match args.depth {
        Some(depth) => Request::default().with_depth(depth),
        None => Request::default().with_nodes(NODES),
    };
    let mut out = std::io::stdout().lock();
    writeln!(out, "{:<12}{:>14}{:>10}{:>16}", "Game", "Nodes", "Seconds", "Nodes a second")?;
    let mut all_nodes = 0;
    let mut all_time = Duration::ZERO;
    for start in &starts {
        let (nodes, time) = measure(start, &request);
        let name = printable(start.variant().name());
        let speed = grouped(per_second(nodes, time));
        writeln!(out, "{name:<12}{:>14}{:>10.3}{speed:>16}", grouped(nodes), time.as_secs_f64())?;
        all_nodes += nodes;
        all_time += time;
    }
    Ok(writeln!(out, "{all_nodes} nodes {} nps", per_second(all_nodes, all_time))?)
}

/// The nodes and the time of searching each position that `start` leads to.
fn measure(start: &Referee, request: &Request) -> (u64, Duration) {
    let mut engine = start.variant().engine();
    let mut progress = Progress::new();
    let mut nodes = 0;
    let mut time = Duration::ZERO;
    for (number, game) in (1..).zip(bench_games(start)) {
        engine.forget();
        let report = engine.analyse(&game, request, |report| {
            let name = start.variant().name();
            progress.show(&format!("{name}: position {number}, depth {}", report.depth));
        });
        nodes += report.nodes;
        time += report.elapsed;
    }
    (nodes, time)
}

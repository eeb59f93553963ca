//! Count the move sequences to a depth.

use std::io::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use oddboard_game::{Notation, printable};
use oddboard_referee::Perft;

use crate::game_args::{GameArgs, hash_size, threads};
use crate::output::{grouped, per_second};
use crate::progress::Progress;

/// Far past what can be counted where there is a choice of moves, and well within the stack.
const MOST_DEPTH: i64 = 64;
const PROGRESS_STEPS: u64 = 10_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The number of plies, at most 64
    #[arg(value_parser = clap::value_parser!(u32).range(..=MOST_DEPTH))]
    depth: u32,
    /// Print the count after each first move too
    #[arg(long)]
    divide: bool,
    /// How many threads count
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    threads: usize,
    /// Count transpositions once, in a hash table of this many megabytes
    #[arg(long, value_name = "MB", value_parser = hash_size())]
    #[arg(num_args = 0..=1, default_missing_value = "256")]
    hash: Option<usize>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let game = args.game.referee(0)?;
    let root = game.position();
    let started = Instant::now();
    let perft = Perft::new(args.depth).with_threads(args.threads).with_hash(args.hash.unwrap_or(0));
    let mut progress = Progress::bar(PROGRESS_STEPS);
    let counts = perft.divide(root, |share, leaves| {
        progress.reach((share * PROGRESS_STEPS as f64) as u64);
        progress.show(&format!("{} leaves", grouped(leaves)));
    });
    progress.clear();
    let counts = counts.context("cannot count with these --threads and this --hash")?;
    let total = if args.depth == 0 { 1 } else { counts.iter().map(|(_, leaves)| leaves).sum() };
    let time = started.elapsed();

    let mut out = std::io::stdout().lock();
    if args.divide {
        let mut rows: Vec<_> =
            counts.iter().map(|&(mv, count)| (root.long_move(mv), count)).collect();
        rows.sort();
        for (text, count) in rows {
            writeln!(out, "{}: {count}", printable(&text))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{total}")?;
    let speed = grouped(per_second(total, time));
    let _ = writeln!(std::io::stderr(), "{:.3} s, {speed} leaves a second", time.as_secs_f64());
    Ok(())
}

//! Count the move sequences to a depth.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use oddboard_game::{Game, Move, Notation, printable};
use oddboard_referee::Position;

use crate::game_args::{GameArgs, threads};
use crate::output::{grouped, per_second};
use crate::progress::Progress;

/// Far past what can be counted where there is a choice of moves, and well within the stack.
const MOST_DEPTH: i64 = 64;
/// From this depth on, the work is cut up after two plies, so that threads and progress run evenly.
const FINE_DEPTH: u32 = 5;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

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
}

pub(crate) fn run(args: Args) -> Result<()> {
    let game = args.game.referee(0)?;
    let root = game.position();
    let started = Instant::now();
    let moves = if args.depth == 0 { Vec::new() } else { root.legal_moves().into_vec() };
    let counts = count_each(root, &moves, args.depth, args.threads)?;
    let total = if args.depth == 0 { 1 } else { counts.iter().sum() };
    let time = started.elapsed();

    let mut out = std::io::stdout().lock();
    if args.divide {
        let mut rows: Vec<_> = moves.iter().map(|&mv| root.long_move(mv)).zip(counts).collect();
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

/// One part of the tree.
struct Branch {
    /// The index of its first move.
    first: usize,
    reply: Option<Move>,
}

fn branches(root: &Position, moves: &[Move], depth: u32) -> Vec<Branch> {
    let mut branches = Vec::new();
    for (first, &mv) in moves.iter().enumerate() {
        if depth < FINE_DEPTH {
            branches.push(Branch { first, reply: None });
        } else {
            let replies = root.after(mv).legal_moves();
            branches.extend(replies.iter().map(|&reply| Branch { first, reply: Some(reply) }));
        }
    }
    branches
}

/// The leaves under each of `moves`.
fn count_each(root: &Position, moves: &[Move], depth: u32, threads: usize) -> Result<Vec<u64>> {
    let branches = branches(root, moves, depth);
    let count = |branch: &Branch| {
        let next = root.after(moves[branch.first]);
        match branch.reply {
            Some(reply) => next.after(reply).perft(depth - 2),
            None => next.perft(depth - 1),
        }
    };
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    std::thread::scope(|scope| {
        for sender in vec![sender; threads] {
            let (branches, next, count) = (&branches, &next, &count);
            let work = move || {
                while let Some(branch) = branches.get(next.fetch_add(1, Relaxed)) {
                    if sender.send((branch.first, count(branch))).is_err() {
                        break;
                    }
                }
            };
            let thread = std::thread::Builder::new().stack_size(crate::STACK_BYTES);
            thread.spawn_scoped(scope, work).context("--threads: cannot start a thread")?;
        }
        Ok(gather(results, moves.len(), branches.len()))
    })
}

/// Adds up the branches' counts by first move, and shows how many are done.
fn gather(results: mpsc::Receiver<(usize, u64)>, moves: usize, branches: usize) -> Vec<u64> {
    let (mut counts, mut progress) = (vec![0; moves], Progress::new());
    let started = Instant::now();
    let mut shown = started;
    for (done, (first, leaves)) in (1..).zip(results) {
        counts[first] += leaves;
        if shown.elapsed() >= PROGRESS_INTERVAL {
            shown = Instant::now();
            let share = f64::from(done) / branches as f64;
            let left = started.elapsed().as_secs_f64() * (1.0 / share - 1.0);
            let leaves = grouped(counts.iter().sum());
            progress
                .show(&format!("{:.0}%, {leaves} leaves, about {left:.0} s left", share * 100.0));
        }
    }
    counts
}

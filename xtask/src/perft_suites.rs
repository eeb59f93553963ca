//! Checks suites of perft counts, and prints a table of the results.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use oddboard_catalog::Games;
use oddboard_game::{Notation, printable};
use oddboard_referee::{Catalog, Position};
use oddboard_testkit::{PerftCase, read_perft_suite};

/// Greater counts are checked only with `--deep`.
const MOST_QUICK_LEAVES: u64 = 5_000_000;
const MOST_SUITE_BYTES: u64 = 16 << 20;
const MOST_DEPTH: u32 = 64;

/// Check the move generators against suites of perft counts.
#[derive(Parser)]
#[command(name = "cargo xtask perft", bin_name = "cargo xtask perft")]
struct Args {
    /// Suites of `POSITION ;D1 n ;D2 n` lines [default: fixtures/perft/*.epd]
    files: Vec<PathBuf>,
    /// The game of the suites [default: each file's name]
    #[arg(long)]
    variant: Option<String>,
    /// Check counts of over 5,000,000 leaves too
    #[arg(long)]
    deep: bool,
}

/// What checking one suite found.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    right: usize,
    skipped: usize,
    leaves: u64,
    wrong: Vec<String>,
}

fn main() -> ExitCode {
    let Err(error) = run(&Args::parse()) else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "error: {}", printable(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn run(args: &Args) -> Result<()> {
    let files = if args.files.is_empty() { fixtures(args)? } else { args.files.clone() };
    let mut out = std::io::stdout().lock();
    let heads = ["Positions", "Right", "Wrong", "Skipped", "Leaves", "Seconds"];
    writeln!(out, "{}", row("Suite", heads.map(str::to_owned)))?;
    let mut right = 0;
    let mut wrong = 0;
    for file in &files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let cases = read(file)?;
        let variant = Games::with_rules_files()
            .find(&args.variant.as_deref().unwrap_or(&name).into())
            .with_context(|| format!("{}: name its game with --variant", file.display()))?;
        let started = Instant::now();
        let most_leaves = if args.deep { u64::MAX } else { MOST_QUICK_LEAVES };
        let tally = check(variant.start(), &cases, most_leaves);
        let [a, b, c, d] =
            [cases.len(), tally.right, tally.wrong.len(), tally.skipped].map(|it| it.to_string());
        let seconds = format!("{:.2}", started.elapsed().as_secs_f64());
        writeln!(out, "{}", row(&name, [a, b, c, d, tally.leaves.to_string(), seconds]))?;
        for fault in &tally.wrong {
            writeln!(out, "  {}", printable(&format!("{}:{fault}", file.display())))?;
        }
        right += tally.right;
        wrong += tally.wrong.len();
    }
    ensure!(wrong == 0, "{wrong} of {} checks failed", right + wrong);
    ensure!(right > 0, "no count was checked; long ones need --deep");
    Ok(())
}

fn row(name: &str, [a, b, c, d, leaves, seconds]: [String; 6]) -> String {
    format!("{:<14}{a:>10}{b:>7}{c:>7}{d:>9}{leaves:>16}{seconds:>9}", printable(name))
}

/// The project's own suites: all of them, or that of `--variant`.
fn fixtures(args: &Args) -> Result<Vec<PathBuf>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("fixtures").join("perft");
    if let Some(variant) = &args.variant {
        return Ok(vec![folder.join(format!("{variant}.epd"))]);
    }
    let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "epd"));
    files.sort();
    Ok(files)
}

fn read(file: &Path) -> Result<Vec<PerftCase>> {
    let text = oddboard_files::read_text(file, MOST_SUITE_BYTES)?;
    let cases = read_perft_suite(&text).map_err(|error| anyhow!("{}: {error}", file.display()))?;
    ensure!(!cases.is_empty(), "{} has no positions", file.display());
    Ok(cases)
}

fn check(game: &Position, cases: &[PerftCase], most_leaves: u64) -> Tally {
    let mut tally = Tally::default();
    for PerftCase { line, position, counts } in cases {
        let position = match game.parse_position(position) {
            Ok(position) => position,
            Err(error) => {
                tally.wrong.push(format!("{line}: {error}"));
                continue;
            }
        };
        for &(depth, expected) in counts {
            if depth > MOST_DEPTH {
                tally
                    .wrong
                    .push(format!("{line}: depth {depth} is past the limit of {MOST_DEPTH}"));
            } else if expected > most_leaves {
                tally.skipped += 1;
            } else {
                let found = position.perft(depth);
                tally.leaves += found;
                if found == expected {
                    tally.right += 1;
                } else {
                    tally
                        .wrong
                        .push(format!("{line}: depth {depth} gives {found}, not {expected}"));
                }
            }
        }
    }
    tally
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manuals_commands_are_well_formed() {
        let pages = oddboard_testkit::Page::all();
        let commands =
            pages.iter().flat_map(|page| [page.commands(), page.mentions("cargo")].concat());
        let ours: Vec<_> =
            commands.filter(|it| it.join(" ").starts_with("cargo xtask perft")).collect();
        assert!(!ours.is_empty());
        for words in ours {
            assert_eq!(Args::try_parse_from(&words[2..]).err().map(|it| it.to_string()), None);
        }
    }

    #[test]
    fn tells_right_counts_from_wrong_and_long_ones() {
        let chess = Games::builtin().find(&"chess".into()).unwrap();
        let start = chess.start().position_text();
        let suite = format!("{start} ;D1 20 ;D2 401 ;D3 8902 ;D65 1\nnonsense ;D1 1");
        let tally = check(chess.start(), &read_perft_suite(&suite).unwrap(), 1000);
        assert_eq!((tally.right, tally.skipped, tally.leaves), (1, 1, 420));
        assert_eq!(tally.wrong[0], "1: depth 2 gives 400, not 401");
        assert_eq!(tally.wrong[1], "1: depth 65 is past the limit of 64");
        assert!(tally.wrong[2].starts_with("2: "));
    }
}

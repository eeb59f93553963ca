//! Builds the fuzz targets with coverage, and runs one.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use oddboard_testkit::Page;

use crate::cargo::{self, output, root, succeed};

/// Each target, the folders of `fixtures` that seed it, and the length of its inputs.
const TARGETS: [(&str, &[&str], usize); 12] = [
    ("position", &["perft"], 600),
    ("moves", &[], 300),
    ("pgn", &["records", "games"], 2_000),
    ("json", &["records", "wheel"], 4_000),
    ("ini", &["declared"], 3_000),
    ("zrf", &["zrf"], 12_000),
    ("zsg", &["zrf"], 1_500),
    ("language", &["languages"], 6_000),
    ("table", &["tables"], 1_000),
    ("uci", &[], 600),
    ("xboard", &[], 600),
    ("values", &[], 300),
];

/// The instrumentation that libFuzzer follows, which a stable toolchain has too.
const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The reader to fuzz
    #[arg(value_parser = PossibleValuesParser::new(TARGETS.map(|target| target.0)))]
    target: String,
    /// How long to go on
    #[arg(long, default_value_t = 300)]
    seconds: u32,
    /// More arguments for libFuzzer, such as a folder of inputs
    #[arg(last = true)]
    more: Vec<OsString>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (name, fixtures, length) =
        TARGETS.into_iter().find(|it| it.0 == args.target).context("no such target")?;
    let build = root().join("target").join("fuzz");
    let host = output(Command::new("rustc").args(["--print", "host-tuple"]))?;
    // Naming the host keeps the instrumentation out of build scripts.
    let mut command = cargo::command();
    command.current_dir(root().join("xtask/fuzz")).env("RUSTFLAGS", COVERAGE);
    succeed(
        command.args(["build", "--release", "--target", host.trim(), "--target-dir"]).arg(&build),
    )?;

    let work = build.join(name);
    let corpus = build.join(name).join("corpus");
    fs::create_dir_all(&corpus)?;
    for (number, seed) in seeds(name, fixtures)?.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed)?;
    }
    fs::write(work.join("words"), dictionary())?;
    let mut fuzzer = Command::new(build.join(host.trim()).join("release").join("oddboard-fuzz"));
    fuzzer.current_dir(&work).env("ODDBOARD_FUZZ", name).args([
        "corpus",
        "-dict=words",
        "-timeout=20",
        "-rss_limit_mb=1024",
    ]);
    fuzzer.args([format!("-max_total_time={}", args.seconds), format!("-max_len={length}")]);
    let status = fuzzer.args(&args.more).status().context("cannot start the fuzzer")?;
    ensure!(status.success(), "the fuzzer found an input that fails; it is in {}", work.display());
    Ok(())
}

/// The manual quotes nearly every keyword, which random changes would never hit on.
fn dictionary() -> String {
    let pages = Page::all();
    let quoted = pages.iter().flat_map(|page| page.text.split('`').skip(1).step_by(2));
    let is_plain = |word: &&str| {
        word.len() < 40
            && word.bytes().all(|it| (b' '..=b'~').contains(&it) && !b"\"\\".contains(&it))
    };
    let words: BTreeSet<_> = quoted.filter(is_plain).filter(|word| !word.is_empty()).collect();
    words.iter().map(|word| format!("\"{word}\"\n")).collect()
}

fn seeds(target: &str, fixtures: &[&str]) -> Result<Vec<Vec<u8>>> {
    let listed = include_str!("../fuzz/seeds.txt").lines().filter_map(|line| line.split_once(' '));
    let mut seeds: Vec<_> = listed
        .filter(|seed| seed.0 == target)
        .map(|seed| seed.1.replace("\\n", "\n").into_bytes())
        .collect();
    for folder in fixtures {
        for entry in fs::read_dir(root().join("fixtures").join(folder))? {
            seeds.extend(inputs_in(&entry?.path())?);
        }
    }
    Ok(seeds)
}

/// The positions of a perft suite; any other file is one input.
fn inputs_in(path: &Path) -> Result<Vec<Vec<u8>>> {
    let contents = fs::read(path)?;
    if path.extension().is_none_or(|extension| extension != "epd") {
        return Ok(vec![contents]);
    }
    let text = String::from_utf8(contents)?;
    Ok(text.lines().filter_map(|line| Some(line.split_once(';')?.0.into())).collect())
}

//! Runs the tests of the crates that keep snapshots. Insta does the rest without a tool of its own.

use anyhow::{Context, Result};

use crate::cargo::{self, root, succeed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Make the snapshots what the tests give now; review them with `git diff`
    #[arg(long)]
    accept: bool,
    /// Run only the tests whose names contain this
    filter: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut command = cargo::command();
    command.current_dir(root()).args(["test", "--tests", "--no-fail-fast"]);
    for package in cargo::members(root())?.iter().filter(|package| package.uses("insta")) {
        command.args(["--package", &package.name]);
    }
    command.args(&args.filter).env("INSTA_UPDATE", if args.accept { "always" } else { "no" });
    succeed(&mut command).context(if args.accept {
        "a test failed, and not for its snapshot file"
    } else {
        "a test failed; if its new snapshot is right, run `cargo xtask snapshots --accept`"
    })
}

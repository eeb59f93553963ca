//! The project's own chores.
//!
//! ```text
//! cargo xtask tidy
//! ```

mod perft;
mod snapshots;
mod tidy;

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;

/// The project's own chores.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Check the move generators against suites of perft counts
    Perft(perft::Args),
    /// Run the tests that keep snapshots
    Snapshots(snapshots::Args),
    /// Check the invariants of the architecture
    Tidy,
    /// Run the trainer with these arguments
    #[command(disable_help_flag = true)]
    Train {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Perft(args) => perft::run(&args),
        Task::Snapshots(args) => snapshots::run(&args),
        Task::Tidy => tidy::run(),
        Task::Train { args } => {
            succeed(cargo().args(["run", "--release", "-p", "oddboard-trainer", "--"]).args(args))
        }
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    let _ =
        writeln!(std::io::stderr(), "error: {}", oddboard_game::printable(&format!("{error:#}")));
    ExitCode::FAILURE
}

/// The root of the workspace.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the workspace")
}

/// The cargo that started this task.
fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().context("cannot start cargo")?;
    ensure!(status.success(), "cargo ended with {status}");
    Ok(())
}

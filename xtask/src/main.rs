//! The project's own chores.
//!
//! ```text
//! cargo xtask tidy
//! ```

mod cargo;
mod fuzz;
mod licences;
#[cfg(test)]
mod manual_tests;
mod perft;
mod semver;
mod snapshots;
mod tidy;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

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
    /// Check that the libraries still offer all that they did at a commit
    Semver(semver::Args),
    /// Check that every dependency has a permissive licence
    #[command(alias = "licenses")]
    Licences,
    /// Fuzz one reader; needs a C++ compiler
    Fuzz(fuzz::Args),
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
        Task::Fuzz(args) => fuzz::run(&args),
        Task::Semver(args) => semver::run(&args),
        Task::Licences => licences::run(),
        Task::Train { args } => cargo::succeed(
            cargo::command().args(["run", "--release", "-p", "oddboard-trainer", "--"]).args(args),
        ),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    let _ =
        writeln!(std::io::stderr(), "error: {}", oddboard_game::printable(&format!("{error:#}")));
    ExitCode::FAILURE
}

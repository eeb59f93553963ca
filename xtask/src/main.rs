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
mod semver;
mod snapshots;
mod tidy;
mod web;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

/// The project's own chores.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Check the move generators against suites of perft counts
    #[command(disable_help_flag = true)]
    Perft(Passed),
    /// Run the tests that keep snapshots
    Snapshots(snapshots::Args),
    /// Check the invariants of the architecture
    Tidy,
    /// Check that the libraries still offer all that they did at a commit
    Semver(semver::Args),
    /// Check that every dependency has a permissive licence
    #[command(alias = "licenses")]
    Licences,
    /// Print the licence texts of every dependency, which go with a released program
    Notices,
    /// Fuzz one reader; needs a C++ compiler
    Fuzz(fuzz::Args),
    /// Build the npm package and the site without a server, into target/web
    Web,
    /// Run the trainer with these arguments
    #[command(disable_help_flag = true)]
    Train(Passed),
}

/// The arguments of a task that is a program of its own, so that the others need not build the games.
#[derive(clap::Args)]
struct Passed {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<OsString>,
}

impl Passed {
    fn run(self, program: &[&str]) -> anyhow::Result<ExitCode> {
        let mut command = cargo::command();
        command.args(["run", "--release"]).args(program).arg("--").args(self.args);
        let status = command.status()?.code().and_then(|code| u8::try_from(code).ok());
        Ok(status.map_or(ExitCode::FAILURE, ExitCode::from))
    }
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        let message = oddboard_game::printable(&format!("{error:#}"));
        let _ = writeln!(std::io::stderr(), "error: {message}");
        ExitCode::FAILURE
    })
}

fn run() -> anyhow::Result<ExitCode> {
    match Task::parse() {
        Task::Perft(args) => return args.run(&["-qp", "xtask", "-Fgames", "--bin=perft-suites"]),
        Task::Train(args) => return args.run(&["-p", "oddboard-trainer"]),
        Task::Snapshots(args) => snapshots::run(&args),
        Task::Tidy => tidy::run(),
        Task::Fuzz(args) => fuzz::run(&args),
        Task::Semver(args) => semver::run(&args),
        Task::Web => web::run(),
        Task::Licences => licences::run(),
        Task::Notices => licences::print_notices(),
    }?;
    Ok(ExitCode::SUCCESS)
}

//! The `oddboard` program: arguments, and nothing else.

mod commands;
mod engine_files;
mod game_args;
mod output;
mod progress;

use std::process::ExitCode;

use clap::Parser;
use oddboard_search::STACK_BYTES;

/// Play and analyse TenCubed, Omega Chess, Tri-D chess, Chess Wheel and Casual Chess.
#[derive(Parser)]
#[command(name = "oddboard", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    match std::thread::Builder::new().name("main".to_owned()).stack_size(STACK_BYTES).spawn(run) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => run(),
    }
}

fn run() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            use std::io::Write;
            for line in format!("error: {error:#}").lines() {
                let _ = writeln!(std::io::stderr(), "{}", oddboard_game::printable(line));
            }
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<std::io::Error>());
    causes.any(|cause| cause.kind() == std::io::ErrorKind::BrokenPipe)
}

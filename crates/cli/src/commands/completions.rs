//! Print a shell's completion script.

use std::io::Write;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use oddboard_catalog::Games;
use oddboard_referee::Catalog;
use oddboard_search::Level;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell
    shell: Shell,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let games: Vec<_> = Games::builtin().list().iter().map(|it| it.name().to_owned()).collect();
    let mut command = crate::Cli::command().mut_subcommands(|it| suggesting(it, &games));
    // The generator would panic on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "oddboard", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

/// `command`, with the usual values of arguments that take others too.
fn suggesting(command: Command, games: &[String]) -> Command {
    command.mut_args(|argument| match argument.get_id().as_str() {
        "variant" => argument.value_parser(PossibleValuesParser::new(games)),
        "level" => argument.value_parser(Level::ALL.iter().map(|it| it.name()).collect::<Vec<_>>()),
        _ => argument,
    })
}

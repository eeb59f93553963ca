//! Write the manual pages.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write oddboard.1 and a page for each command into this folder
    #[arg(long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let command = crate::Cli::command().disable_help_subcommand(true);
    let Some(folder) = args.output else {
        return Ok(clap_mangen::Man::new(command).render(&mut std::io::stdout().lock())?);
    };
    std::fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(command, &folder))
        .with_context(|| format!("cannot write to {}", folder.display()))
}

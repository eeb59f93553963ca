//! Speak the XBoard protocol on standard input and output.

use std::io;
use std::path::PathBuf;

use oddboard_game::Notation;
use oddboard_protocol::serve_xboard;

use crate::game_args::games_of;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Offer the games of this .ini file too
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut loaded = args.rules.as_deref().map_or(Ok(Vec::new()), games_of)?;
    loaded.retain(|variant| variant.start().frame().is_some());
    let offer = super::uci::offer(&["tencubed", "omega"], loaded)?;
    Ok(serve_xboard(&offer, io::stdin(), io::stdout().lock())?)
}

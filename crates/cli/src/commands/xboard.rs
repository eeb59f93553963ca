//! Speak the XBoard protocol on standard input and output.

use std::io;
use std::path::PathBuf;

use oddboard_catalog::Games;
use oddboard_game::Notation;
use oddboard_protocol::{Offer, serve_xboard};
use oddboard_referee::Catalog;

use super::uci::{STANDARD, other_duels};
use crate::game_args::games_of;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Offer the games of this .ini file too
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let loaded = args.rules.as_deref().map_or(Ok(Vec::new()), games_of)?;
    let flat = other_duels().chain(loaded).filter(|variant| variant.start().frame().is_some());
    let offer = Offer::new(Games::builtin().find(&STANDARD.into())?, flat);
    Ok(serve_xboard(&offer, io::stdin(), io::stdout().lock())?)
}

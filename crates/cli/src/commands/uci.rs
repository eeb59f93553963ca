//! Speak UCI on standard input and output.

use std::io;

use anyhow::{Context, Result};
use oddboard_catalog::Games;
use oddboard_protocol::{Offer, serve_uci};
use oddboard_referee::Catalog;

/// The game that both protocols assume.
pub(super) const STANDARD: &str = "chess";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game to begin with, for a GUI that cannot set UCI_Variant
    #[arg(long, value_name = "VARIANT", default_value = STANDARD)]
    variant: String,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let offer = offer(&["tencubed", "omega", "trid", "trid-meder"])?;
    let names = offer.names().join(", ");
    let wanted = Games::builtin().find(&args.variant.as_str().into())?;
    let offer = offer.opening_with(wanted.name());
    let offer = offer.with_context(|| format!("UCI is for {names}, not {}", wanted.name()))?;
    Ok(serve_uci(&offer, io::stdin(), io::stdout().lock())?)
}

/// The standard game, and the games with these names.
pub(super) fn offer(others: &[&str]) -> Result<Offer> {
    let find = |name: &str| Games::builtin().find(&name.into());
    let others: Result<Vec<_>, _> = others.iter().map(|name| find(name)).collect();
    Ok(Offer::new(find(STANDARD)?, others?))
}

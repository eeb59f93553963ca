//! Speak UCI on standard input and output.

use std::io;

use anyhow::{Context, Result};
use oddboard_catalog::{Games, rules_file_games};
use oddboard_game::Notation;
use oddboard_protocol::{Offer, serve_uci};
use oddboard_referee::{Catalog, Choice, Variant, VariantError};

use crate::tables_arg::TablesArg;

/// The game that both protocols assume.
pub(super) const STANDARD: &str = "chess";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game to begin with, for a GUI that cannot set UCI_Variant, or the path of a rules file
    #[arg(long, value_name = "VARIANT", default_value = STANDARD)]
    variant: String,
    /// One game of a rules file
    #[arg(long, value_name = "TITLE")]
    game: Option<String>,
    #[command(flatten)]
    tables: TablesArg,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut choice = Choice::from(args.variant.as_str());
    choice.game = args.game;
    let wanted = args.tables.find(&choice)?;
    let mut others = variants(&args.tables, &["tencubed", "omega", "trid", "trid-meder"])?;
    if wanted.rules().is_some() && wanted.start().frame().is_some() {
        others.push(wanted.clone());
    }
    let offer = Offer::new(args.tables.find(&STANDARD.into())?, others);
    let offer = offer.reading_files_with(rules_file_games);
    let names = offer.names().join(", ");
    let offer = offer.opening_with(wanted.name()).with_context(|| {
        format!(
            "UCI is for {names}, and rules files in which two players alternate on a grid, not {}",
            wanted.name()
        )
    })?;
    Ok(serve_uci(&offer, io::stdin(), io::stdout().lock())?)
}

/// The standard game, the games with these names, and those that were `loaded` from a file.
pub(super) fn offer(others: &[&str], loaded: Vec<Variant>) -> Result<Offer> {
    let games = Games::builtin();
    Ok(Offer::new(games.find(&STANDARD.into())?, [variants(&games, others)?, loaded].concat()))
}

fn variants(catalog: &impl Catalog, names: &[&str]) -> Result<Vec<Variant>, VariantError> {
    names.iter().map(|&name| catalog.find(&name.into())).collect()
}

//! Speak UCI on standard input and output.

use std::io;

use anyhow::{Context, Result};
use oddboard_catalog::{Games, rules_file_games};
use oddboard_game::Notation;
use oddboard_protocol::{Offer, serve_uci};
use oddboard_referee::{Catalog, Choice, Referee, Variant};

use crate::engine_files::EngineFiles;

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
    files: EngineFiles,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut choice = Choice::from(args.variant.as_str());
    choice.game = args.game;
    let mut wanted = args.files.find(&choice)?;
    if wanted.rules().is_none() {
        // A network is for a file's game, so this refuses one.
        wanted = args.files.with_network(wanted)?;
    }
    let others = other_duels().map(|variant| args.files.find(variant.choice()));
    let mut others = others.collect::<Result<Vec<_>, _>>()?;
    if wanted.rules().is_some() && wanted.start().frame().is_some() {
        others.push(wanted.clone());
    }
    let offer = Offer::new(args.files.find(&STANDARD.into())?, others);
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

/// The built-in games of White against Black without dice, but for the standard one.
pub(super) fn other_duels() -> impl Iterator<Item = Variant> {
    Games::builtin().list().into_iter().filter(|variant| {
        let has_dice = !Referee::new(variant, 0).faces().is_empty();
        variant.name() != STANDARD && variant.start().has_sides() && !has_dice
    })
}

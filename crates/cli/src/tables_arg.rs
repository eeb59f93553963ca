//! The argument that names a folder of endgame tables.

use std::path::PathBuf;

use anyhow::Result;
use oddboard_catalog::Games;
use oddboard_referee::{Catalog, Choice, Referee, Variant, VariantError};

#[derive(clap::Args)]
pub(crate) struct TablesArg {
    /// A folder of endgame tables, for the level max to ask
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
}

impl TablesArg {
    /// The same game, with engines that ask the tables.
    pub(crate) fn attach(&self, game: Referee) -> Result<Referee> {
        let Some(folder) = &self.tables else { return Ok(game) };
        let variant = game.variant().with_tablebase(folder)?;
        let mut attached = Referee::from_position(&variant, game.start().clone(), game.seed());
        game.moves().iter().try_for_each(|&mv| attached.replay(mv))?;
        Ok(attached)
    }
}

/// Every game, and with the tables those that can have any.
impl Catalog for TablesArg {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        let variant = Games::with_rules_files().find(choice)?;
        match &self.tables {
            Some(folder) if variant.supports_tablebase() => variant.with_tablebase(folder),
            _ => Ok(variant),
        }
    }

    fn list(&self) -> Vec<Variant> {
        Games::with_rules_files().list()
    }
}

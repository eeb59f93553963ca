//! The arguments that give the engine files of the user's own: endgame tables, and a network.

use std::path::PathBuf;

use anyhow::Result;
use oddboard_catalog::Games;
use oddboard_referee::{Catalog, Choice, Referee, Variant, VariantError};

const MOST_NETWORK_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub(crate) struct EngineFiles {
    /// A folder of endgame tables, for the level max to ask
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// A network that was trained for this game of an .ini file
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

impl EngineFiles {
    /// The same game, with engines that use these files.
    pub(crate) fn attach(&self, game: Referee) -> Result<Referee> {
        let mut variant = self.with_network(game.variant().clone())?;
        if let Some(folder) = &self.tables {
            variant = variant.with_tablebase(folder)?;
        } else if self.network.is_none() {
            return Ok(game);
        }
        let mut attached = Referee::from_position(&variant, game.start().clone(), game.seed());
        game.moves().iter().try_for_each(|&mv| attached.replay(mv))?;
        Ok(attached)
    }

    pub(crate) fn with_network(&self, variant: Variant) -> Result<Variant, VariantError> {
        let Some(path) = &self.network else { return Ok(variant) };
        let bytes = oddboard_files::read_bytes(path, MOST_NETWORK_BYTES);
        let bytes = bytes.map_err(|error| VariantError::Unplayable(error.to_string()))?;
        let mut choice = variant.choice().clone();
        choice.rules = variant.rules().cloned();
        choice.network = Some(bytes.into());
        let found = Games::builtin().find(&choice);
        found.map_err(|cause| VariantError::Unplayable(format!("{}: {cause}", path.display())))
    }
}

/// Every game: with the tables if it can have any, and with the network if it is from a file.
impl Catalog for EngineFiles {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        let mut variant = Games::with_rules_files().find(choice)?;
        if variant.rules().is_some() {
            variant = self.with_network(variant)?;
        }
        match &self.tables {
            Some(folder) if variant.supports_tablebase() => variant.with_tablebase(folder),
            _ => Ok(variant),
        }
    }

    fn list(&self) -> Vec<Variant> {
        Games::with_rules_files().list()
    }
}

//! The arguments that pick a game and a position in it.

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use oddboard_catalog::Games;
use oddboard_game::Notation;
use oddboard_referee::{Catalog, Choice, Referee, Variant};
use oddboard_search::Request;

#[derive(clap::Args)]
pub(crate) struct GameArgs {
    /// omega, tencubed, trid, trid-meder, wheel, casual, chess, or the path of a .zrf file
    #[arg(value_name = "VARIANT")]
    pub variant: String,
    /// One game of a .zrf file
    #[arg(long, value_name = "TITLE")]
    pub game: Option<String>,
    /// The number of players, for the Wheel
    #[arg(long, value_name = "N")]
    pub players: Option<usize>,
    /// Start from this position
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Play these moves first, separated by spaces
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub moves: Option<String>,
}

impl GameArgs {
    pub(crate) fn variant(&self) -> Result<Variant> {
        let mut choice = Choice::from(self.variant.as_str());
        choice.game.clone_from(&self.game);
        choice.players = self.players;
        Ok(Games::with_rules_files().find(&choice)?)
    }

    /// The game after `--position` and `--moves`.
    pub(crate) fn referee(&self, seed: u64) -> Result<Referee> {
        let variant = self.variant()?;
        let start = match &self.position {
            Some(text) => variant.start().parse_position(text).context("--position")?,
            None => variant.start().clone(),
        };
        let mut game = Referee::from_position(&variant, start, seed);
        game.replay_text(self.moves.as_deref().unwrap_or_default()).context("--moves")?;
        Ok(game)
    }
}

/// Reads the value of `--threads`.
pub(crate) fn threads() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Request::MAX_THREADS as u64)
}

/// Reads the value of `--hash`.
pub(crate) fn hash_size() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=Request::MAX_HASH_MB as u64)
}

/// Reads a limit on a game's plies, which keeps its record within what `replay` reads.
pub(crate) fn game_length() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=50_000)
}

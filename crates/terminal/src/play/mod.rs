//! A game at a prompt. The session has the game; this reads lines, searches, saves and draws.

mod actions;
mod beginning;
mod choice;
mod commands;
mod error;
mod heading;
mod host;
mod kept;
mod saving;
mod seats;
mod settings;
mod showing;
mod store;
mod turns;
mod typed_move;
mod view;

use oddboard_record::Record;
use oddboard_referee::{Catalog, Referee};

pub use error::PlayError;
pub use kept::KeptGame;
pub use settings::{Keeping, Settings};

use crate::console::Console;

/// Plays on from `game`, or from the saved game that [`Settings::keeping`] finds, until it ends or
/// the players leave. Gives its record.
pub fn play(
    game: &Referee,
    settings: &Settings,
    catalog: &dyn Catalog,
    console: &mut Console<'_>,
) -> Result<Record, PlayError> {
    let opened = store::open(game, &settings.keeping, catalog)?;
    let mut host = host::Host::new(game, opened, settings, console)?;
    turns::run(&mut host)?;
    host.leave()
}

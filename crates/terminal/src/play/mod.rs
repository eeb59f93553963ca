//! A game at a prompt.

mod choice;
mod commands;
mod error;
mod saving;
mod seats;
mod session;
mod settings;
mod showing;
mod store;
mod timing;
mod view;

use oddboard_record::Record;
use oddboard_referee::{Catalog, Referee};

pub use error::PlayError;
pub use settings::{Keeping, Settings};

use crate::Console;

/// Plays on from `game`, or from the saved game that [`Settings::keeping`] finds, until it ends or
/// the players leave. Gives its record.
pub fn play(
    game: &Referee,
    settings: &Settings,
    catalog: &dyn Catalog,
    console: &mut Console<'_>,
) -> Result<Record, PlayError> {
    let opened = store::open(game, &settings.keeping, catalog)?;
    session::Session::new(game, opened, settings, console)?.run()
}

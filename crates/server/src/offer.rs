//! The games on offer. All are loaded at the start, so no request makes the server open a file.

use oddboard_catalog::Shelf;
use oddboard_game::{Game, Notation, Scene, excerpt};
use oddboard_referee::{Catalog, Variant};
use serde::Serialize;

use crate::error::{Refusal, StartError};

/// What the lobby shows of a game.
#[derive(Serialize)]
pub(crate) struct Card {
    id: String,
    title: String,
    credit: String,
    summary: String,
    scene: Scene,
    /// The scene may name more players: chance, and owners of pieces who never move.
    seats: usize,
    /// Whether it takes any number of players, and can be hosted as a table.
    table: bool,
}

impl Card {
    pub(crate) fn of(variant: &Variant) -> Self {
        let guide = variant.start().guide();
        Self {
            id: variant.choice().id(),
            title: guide.title,
            credit: guide.credit,
            summary: guide.summary,
            scene: variant.start().scene(),
            seats: variant.start().seats(),
            table: variant.open_table().is_some(),
        }
    }
}

/// The built-in games, and `more`.
pub(crate) fn shelf(more: &[Variant]) -> Result<Shelf, StartError> {
    let mut shelf = Shelf::new();
    match more.iter().find(|&variant| !shelf.add(variant.clone())) {
        Some(twin) => Err(StartError::SameName(twin.choice().id())),
        None => Ok(shelf),
    }
}

/// The game with this id, as it is usually set up.
pub(crate) fn get(shelf: &Shelf, id: &str) -> Result<Variant, Refusal> {
    shelf.get(id).ok_or_else(|| {
        Refusal::Invalid(format!("this server does not offer the game `{}`", excerpt(id)))
    })
}

/// The game with this id, for so many players. Those who move by chance may be counted or not.
pub(crate) fn get_for(shelf: &Shelf, id: &str, players: usize) -> Result<Variant, Refusal> {
    let usual = get(shelf, id)?;
    if [usual.start().seats(), usual.start().players()].contains(&players) {
        return Ok(usual);
    }
    let mut choice = usual.choice().clone();
    choice.players = Some(players);
    shelf.find(&choice).map_err(Refusal::invalid)
}

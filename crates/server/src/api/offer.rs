//! The games on offer. All are loaded at the start, so no request makes the server open a file.

use oddboard_catalog::{Endgames, Shelf};
use oddboard_game::{Game, Notation, Scene, excerpt};
use oddboard_referee::{Catalog, Engine, Referee, Variant};
use oddboard_session::Refusal;
use serde::Serialize;

use super::{Failure, Host, Reply};

#[derive(Default)]
pub(crate) struct Offer {
    pub shelf: Shelf,
    /// The games that have endgame tables, each with engines that ask them.
    pub endgames: Vec<(Variant, Endgames)>,
}

impl Offer {
    /// The game with this id, as it is usually set up.
    pub(crate) fn get(&self, id: &str) -> Result<Variant, Refusal> {
        self.shelf.get(id).ok_or_else(|| {
            Refusal::Invalid(format!("this server does not offer the game `{}`", excerpt(id)))
        })
    }

    /// The game with this id, for so many players. Those who move by chance may be counted or not.
    pub(crate) fn get_for(&self, id: &str, players: usize) -> Result<Variant, Refusal> {
        let usual = self.get(id)?;
        if [usual.start().seats(), usual.start().players()].contains(&players) {
            return Ok(usual);
        }
        let mut choice = usual.choice().clone();
        choice.players = Some(players);
        self.shelf.find(&choice).map_err(Refusal::invalid)
    }

    pub(crate) fn engine(&self, variant: &Variant) -> Engine {
        self.with_tables(variant).map_or(variant, |(variant, _)| variant).engine()
    }

    pub(crate) fn endgames(&self, variant: &Variant) -> Option<&Endgames> {
        self.with_tables(variant).map(|(_, endgames)| endgames)
    }

    fn with_tables(&self, variant: &Variant) -> Option<&(Variant, Endgames)> {
        self.endgames.iter().find(|(known, _)| has_same_rules(known, variant))
    }
}

pub(crate) fn has_same_rules(one: &Variant, other: &Variant) -> bool {
    one.choice().id() == other.choice().id() && one.rules() == other.rules()
}

/// What the lobby shows of a game.
#[derive(Serialize)]
struct Card {
    id: String,
    title: String,
    credit: String,
    summary: String,
    scene: Scene,
    /// The scene may name more players: chance, and owners of pieces who never move.
    seats: usize,
    /// Whether it takes any number of players, and can be hosted as a table.
    table: bool,
    /// Whether a die is rolled.
    dice: bool,
    /// The name of its rules file.
    file: Option<String>,
}

impl Card {
    fn of(variant: &Variant) -> Self {
        let guide = variant.start().guide();
        Self {
            id: variant.choice().id(),
            title: guide.title,
            credit: guide.credit,
            summary: guide.summary,
            scene: variant.start().scene(),
            seats: variant.start().seats(),
            table: variant.open_table().is_some(),
            dice: Referee::new(variant, 0).roll().is_some(),
            file: variant.rules().map(|_| variant.choice().file_name().to_owned()),
        }
    }
}

pub(super) async fn list(host: &impl Host) -> Result<Reply, Failure> {
    host.consult(|offer| Reply::json(&offer.shelf.list().iter().map(Card::of).collect::<Vec<_>>()))
        .await
}

pub(super) async fn guide(host: &impl Host, id: &str) -> Result<Reply, Failure> {
    let id = id.to_owned();
    host.consult(move |offer| Reply::json(&offer.get(&id)?.start().guide())).await
}

//! The games on offer. All are loaded at the start, so no request makes the server open a file.

use std::path::Path;

use oddboard_catalog::Games;
use oddboard_game::{Game, Notation, Scene, excerpt};
use oddboard_referee::{Catalog, Choice, Variant, VariantError};
use serde::Serialize;

use crate::error::{Refusal, StartError};

pub(crate) struct Offer {
    variants: Vec<Variant>,
}

/// What the lobby shows of a game.
#[derive(Serialize)]
pub(crate) struct Card {
    id: String,
    title: String,
    credit: String,
    summary: String,
    scene: Scene,
    /// The scene may name more players: owners of pieces who never move.
    seats: usize,
    /// Whether it takes any number of players, and can be hosted as a table.
    table: bool,
}

impl Offer {
    pub(crate) fn new(more: &[Variant]) -> Result<Self, StartError> {
        let mut variants = Games::builtin().list();
        for variant in more {
            if variants.iter().any(|other| id(other) == id(variant)) {
                return Err(StartError::SameName(id(variant)));
            }
            variants.push(variant.clone());
        }
        Ok(Self { variants })
    }

    pub(crate) fn cards(&self) -> Vec<Card> {
        let card = |variant: &Variant| {
            let guide = variant.start().guide();
            Card {
                id: id(variant),
                title: guide.title,
                credit: guide.credit,
                summary: guide.summary,
                scene: variant.start().scene(),
                seats: variant.start().players(),
                table: crate::play::has_table(variant),
            }
        };
        self.variants.iter().map(card).collect()
    }

    /// The game with this [`id`], as it is usually set up.
    pub(crate) fn get(&self, name: &str) -> Result<&Variant, Refusal> {
        self.variants.iter().find(|variant| id(variant) == name).ok_or_else(|| {
            Refusal::Invalid(format!("this server does not offer the game `{}`", excerpt(name)))
        })
    }

    /// The game with this [`id`], for so many players.
    pub(crate) fn get_for(&self, name: &str, players: usize) -> Result<Variant, Refusal> {
        let variant = self.get(name)?;
        let usual = variant.start().players();
        if usual == players {
            return Ok(variant.clone());
        }
        if !crate::play::has_table(variant) {
            return Err(Refusal::Invalid(format!("{name} is for {usual} players, not {players}")));
        }
        let mut choice = variant.choice().clone();
        choice.players = Some(players);
        Games::builtin().find(&choice).map_err(Refusal::invalid)
    }
}

/// For records, which name a game in their own ways.
impl Catalog for Offer {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        let named = |variant: &&Variant| {
            let ours = variant.choice();
            ours.game.is_some()
                && file_name(&ours.name) == file_name(&choice.name)
                && (choice.game.is_none() || choice.game == ours.game)
        };
        match self.variants.iter().find(named) {
            Some(variant) => Ok(variant.clone()),
            None => Games::builtin().find(choice),
        }
    }

    fn list(&self) -> Vec<Variant> {
        self.variants.clone()
    }
}

/// A game's name in requests and in the database: `omega`, or `rules.zrf:Title`.
pub(crate) fn id(variant: &Variant) -> String {
    let name = file_name(variant.name());
    variant.choice().game.as_ref().map_or(name.to_owned(), |title| format!("{name}:{title}"))
}

/// Games and records outlive a move of their rules file to another folder.
fn file_name(path: &str) -> &str {
    Path::new(path).file_name().and_then(|name| name.to_str()).unwrap_or(path)
}

//! The built-in games, and others that were loaded beforehand.

use oddboard_referee::{Catalog, Choice, Variant, VariantError};

use crate::Games;

/// The built-in games, and any that are put on it. No name makes it touch the disk.
///
/// It knows a rules file by its name without the folder, so records outlive a move of that file.
///
/// ```
/// use oddboard_catalog::{Games, Shelf};
/// use oddboard_referee::Catalog;
///
/// let mut shelf = Shelf::new();
/// assert_eq!(shelf.find(&"Omega Chess".into())?.name(), "omega");
/// assert!(!shelf.add(Games::builtin().find(&"omega".into())?), "it is there already");
/// # Ok::<(), oddboard_referee::VariantError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    added: Vec<Variant>,
}

impl Shelf {
    /// A shelf with the built-in games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game, unless one with the same [`id`](Choice::id) is there. Says whether it did.
    #[must_use]
    pub fn add(&mut self, variant: Variant) -> bool {
        let is_new = self.get(&variant.choice().id()).is_none();
        if is_new {
            self.added.push(variant);
        }
        is_new
    }

    /// The game with exactly this [`id`](Choice::id), as it is usually set up.
    pub fn get(&self, id: &str) -> Option<Variant> {
        let added = self.added.iter().find(|variant| variant.choice().id() == id);
        added
            .cloned()
            .or_else(|| Games::builtin().find(&id.into()).ok().filter(|it| it.name() == id))
    }
}

impl Catalog for Shelf {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        let is_named = |variant: &&Variant| {
            let ours = variant.choice();
            ours.file_name().eq_ignore_ascii_case(choice.file_name())
                && (choice.game.is_none() || choice.game == ours.game)
        };
        match self.added.iter().find(is_named) {
            Some(added) if choice.rules.is_none() => crate::with_players(added.clone(), choice),
            _ => Games::builtin().find(choice),
        }
    }

    fn list(&self) -> Vec<Variant> {
        [Games::builtin().list(), self.added.clone()].concat()
    }
}

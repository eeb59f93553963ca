//! Finding the game that a record names.

use oddboard_referee::{Catalog, Choice, Variant, VariantError};

/// What PGN means where no tag says otherwise.
const PGN_DEFAULT: &str = "standard";

/// A catalog with a default, which remembers its last answer: loading a rules file takes long.
pub(crate) struct Variants<'a> {
    catalog: &'a dyn Catalog,
    default: Choice,
    last: Option<(Choice, Result<Variant, VariantError>)>,
}

impl<'a> Variants<'a> {
    pub fn new(catalog: &'a dyn Catalog, default: Option<Choice>) -> Self {
        Self { catalog, default: default.unwrap_or_else(|| PGN_DEFAULT.into()), last: None }
    }

    /// The variant that a record names so.
    pub fn find(
        &mut self,
        name: Option<&str>,
        title: Option<&str>,
        players: Option<usize>,
    ) -> Result<Variant, VariantError> {
        let mut choice = name.map_or_else(|| self.default.clone(), Choice::from);
        choice.game = title.map(str::to_owned).or(choice.game);
        choice.players = players.or(choice.players);
        self.last.take_if(|(last, _)| *last != choice);
        let find = || (choice.clone(), self.catalog.find(&choice));
        self.last.get_or_insert_with(find).1.clone()
    }
}

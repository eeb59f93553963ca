//! Finding the game that a record names.

use oddboard_referee::{Catalog, Choice, Variant, VariantError};

use crate::Reader;

/// What PGN means where no tag says otherwise.
const PGN_DEFAULT: &str = "standard";

/// The games of `catalog` in which the record at `index` of `text`, from 0, has only legal moves. It is
/// for a record that names no game.
///
/// ```
/// let games = oddboard_catalog::Games::builtin();
/// let fitting = oddboard_record::fitting_variants(b"1. f4 d5 2. Wa2", 0, &games);
/// assert_eq!(fitting.iter().map(|variant| variant.name()).collect::<Vec<_>>(), ["omega"]);
/// ```
pub fn fitting_variants(text: &[u8], index: usize, catalog: &dyn Catalog) -> Vec<Variant> {
    let fits = |variant: &Variant| {
        let mut reader = Reader::new(text, catalog, Some(variant.choice().clone()));
        let read = reader.nth(index).and_then(Result::ok);
        read.is_some_and(|record| record.variant().name() == variant.name())
    };
    catalog.list().into_iter().filter(fits).collect()
}

/// A catalog with a default, which remembers its last answer: loading a rules file takes long.
pub(crate) struct Variants<'a> {
    catalog: &'a dyn Catalog,
    default: Option<Choice>,
    /// Whether nothing named the last game.
    is_assumed: bool,
    last: Option<(Choice, Result<Variant, VariantError>)>,
}

impl<'a> Variants<'a> {
    pub(crate) fn new(catalog: &'a dyn Catalog, default: Option<Choice>) -> Self {
        Self { catalog, default, is_assumed: false, last: None }
    }

    /// The name of the last variant, if nothing named it.
    pub(crate) fn assumed(&self) -> Option<String> {
        let (_, found) = self.last.as_ref().filter(|_| self.is_assumed)?;
        Some(found.as_ref().ok()?.name().to_owned())
    }

    /// The variant that a record names so.
    pub(crate) fn find(
        &mut self,
        name: Option<&str>,
        title: Option<&str>,
        players: Option<usize>,
    ) -> Result<Variant, VariantError> {
        let named = name.map(Choice::from).or_else(|| self.default.clone());
        self.is_assumed = named.is_none();
        let mut choice = named.unwrap_or_else(|| PGN_DEFAULT.into());
        choice.game = title.map(str::to_owned).or(choice.game);
        choice.players = players.or(choice.players);
        self.last.take_if(|(last, _)| *last != choice);
        let find = || (choice.clone(), self.catalog.find(&choice));
        self.last.get_or_insert_with(find).1.clone()
    }
}

//! The games that an engine announces.

use std::path::Path;

use oddboard_game::excerpt;
use oddboard_referee::{Variant, VariantError};

/// Loads each game of a rules file, or tells why it cannot.
type FileReader = fn(&Path) -> Result<Vec<Result<Variant, VariantError>>, VariantError>;

/// The name of a game in a protocol: its own, or the one that it has inside its rules file.
pub(crate) fn protocol_name(variant: &Variant) -> &str {
    let title = variant.choice().game.as_deref();
    title.filter(|title| !title.contains([' ', ',', '"'])).unwrap_or(variant.name())
}

/// The variants that a protocol offers to a GUI.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The standard one first.
    variants: Vec<Variant>,
    opening: usize,
    file_reader: Option<FileReader>,
}

impl Offer {
    /// `standard` is the game that both protocols assume, and that XBoard calls `normal`.
    ///
    /// A game of a rules file goes by its title. Of two games with one name, the later is offered.
    pub fn new(standard: Variant, others: impl IntoIterator<Item = Variant>) -> Self {
        let mut offer = Self { variants: vec![standard], opening: 0, file_reader: None };
        for variant in others {
            offer.add(variant);
        }
        offer
    }

    /// The same offer, to which a GUI can add the games of a file by UCI's option `VariantPath`.
    #[must_use]
    pub fn reading_files_with(self, reader: FileReader) -> Self {
        Self { file_reader: Some(reader), ..self }
    }

    /// Adds a variant, in place of any of the same name.
    fn add(&mut self, variant: Variant) {
        match self.index_of(protocol_name(&variant)) {
            Some(index) => self.variants[index] = variant,
            None => self.variants.push(variant),
        }
    }

    pub(crate) fn reads_files(&self) -> bool {
        self.file_reader.is_some()
    }

    /// Adds the games of a file, and gives the reasons why any are left out.
    pub(crate) fn add_file(&mut self, path: &Path) -> Result<Vec<VariantError>, String> {
        let reader = self.file_reader.ok_or("this engine reads no files")?;
        let games = reader(path).map_err(|error| error.to_string())?;
        Ok(games.into_iter().filter_map(|game| game.map(|game| self.add(game)).err()).collect())
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.variants.iter().position(|variant| protocol_name(variant).eq_ignore_ascii_case(name))
    }

    /// The same offer, set to the variant `name` until the GUI picks one. `None` if it has no such.
    pub fn opening_with(self, name: &str) -> Option<Self> {
        let opening = self.variants.iter().position(|variant| variant.name() == name)?;
        Some(Self { opening, ..self })
    }

    /// The names of the variants, the standard one first.
    pub fn names(&self) -> Vec<&str> {
        self.variants.iter().map(protocol_name).collect()
    }

    pub(crate) fn standard(&self) -> &Variant {
        &self.variants[0]
    }

    pub(crate) fn opening(&self) -> &Variant {
        &self.variants[self.opening]
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Variant, String> {
        let found = self.index_of(name).map(|index| &self.variants[index]);
        found.ok_or_else(|| {
            let names = self.names().join(", ");
            format!("there is no variant `{}`; the variants are {names}", excerpt(name))
        })
    }
}

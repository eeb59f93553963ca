//! Finding the rules file of a record that has been moved, or is opened from elsewhere.

use std::path::Path;

use oddboard_referee::{Catalog, Choice, Variant, VariantError};

/// A catalog that also looks for a rules file where the user says, and beside the record.
#[doc(hidden)]
pub struct Nearby<'a> {
    pub catalog: &'a dyn Catalog,
    pub record: &'a Path,
    /// The variant on the command line. It stands in for any rules file of the same name.
    pub given: Option<&'a Choice>,
}

impl Catalog for Nearby<'_> {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        let find = |name: &str| {
            let mut renamed = choice.clone();
            renamed.name = name.to_owned();
            self.catalog.find(&renamed)
        };
        let name = choice.file_name();
        if let Some(given) = self.given.filter(|given| given.file_name() == name) {
            return find(&given.name);
        }
        self.catalog.find(choice).or_else(|error| {
            let places = [&choice.name, name].map(|path| self.record.with_file_name(path));
            let beside = places.iter().find(|path| path.is_file()).and_then(|path| path.to_str());
            beside.map_or(Err(error), find)
        })
    }

    fn list(&self) -> Vec<Variant> {
        self.catalog.list()
    }
}

/// A catalog that also has one game whose rules may be in no file.
#[doc(hidden)]
pub struct Preferring<'a> {
    pub variant: &'a Variant,
    pub others: &'a dyn Catalog,
}

impl Catalog for Preferring<'_> {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        if self.variant.rules().is_some() && self.variant.choice().id() == choice.id() {
            return Ok(self.variant.clone());
        }
        self.others.find(choice)
    }

    fn list(&self) -> Vec<Variant> {
        self.others.list()
    }
}

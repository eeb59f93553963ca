//! The games of rules files.

use std::path::Path;

use oddboard_referee::{Choice, Referee, Variant, VariantError};

pub(crate) fn load(choice: &Choice) -> Result<Variant, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", choice.name)))
}

/// The titles of the games in the rules file at `path`, in the file's order.
pub fn rules_file_titles(path: &Path) -> Result<Vec<String>, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", path.display())))
}

/// Replays the Zillions saved game (`.zsg`) at `path`, by `rules` or else by the file that it names.
pub fn read_saved_game(path: &Path, _rules: Option<&Choice>) -> Result<Referee, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", path.display())))
}

//! The formats in which inventors write a game down.

use std::path::Path;

use oddboard_game::excerpt;
use oddboard_referee::{Catalog, Choice, Variant, VariantError};

/// One format of rules files.
pub(crate) struct Format {
    /// How its files' names end.
    pub extension: &'static str,
    /// Whether a network can be trained for its games.
    pub has_networks: bool,
    /// Loads the game that a choice names, from its text or else its file.
    pub load: fn(&Choice) -> Result<Variant, VariantError>,
    /// The titles of a file's games.
    pub titles: fn(&Path) -> Result<Vec<String>, VariantError>,
}

/// A file with another extension is taken to be of the first.
const FORMATS: &[Format] = &[
    #[cfg(feature = "zrf")]
    crate::zrf::FORMAT,
    #[cfg(feature = "declared")]
    crate::declared::FORMAT,
];

/// The format that the extension of `path` names.
pub(crate) fn format_of(path: &Path) -> Option<&'static Format> {
    let extension = path.extension()?;
    FORMATS.iter().find(|format| extension.eq_ignore_ascii_case(format.extension))
}

/// The titles of the games in the rules file at `path`, in the file's order.
pub fn rules_file_titles(path: &Path) -> Result<Vec<String>, VariantError> {
    let Some(format) = format_of(path).or(FORMATS.first()) else {
        let path = excerpt(&path.to_string_lossy());
        return Err(VariantError::Unplayable(format!("{path}: this build reads no rules files")));
    };
    (format.titles)(path)
}

/// Each game of the rules file at `path`, in the file's order, or why it cannot be played.
pub fn rules_file_games(path: &Path) -> Result<Vec<Result<Variant, VariantError>>, VariantError> {
    let load = |title| {
        let mut choice = Choice::from(&*path.to_string_lossy());
        choice.game = Some(title);
        crate::Games::with_rules_files().find(&choice)
    };
    Ok(rules_file_titles(path)?.into_iter().map(load).collect())
}

//! The list of oddboard's games, each with its engine.
//!
//! ```
//! use oddboard_catalog::Games;
//! use oddboard_game::Game;
//! use oddboard_referee::{Catalog, Referee};
//! use oddboard_search::{Level, Request};
//!
//! let omega = Games::builtin().find(&"omega".into())?;
//! let mut game = Referee::new(&omega, 0);
//! let report = omega.engine().choose(&game, &Request::at(Level::Hard));
//! game.play(report.best().unwrap())?;
//! assert_eq!(game.position().turn().number(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each game has a feature of its name, and `declared` and `zrf` read `.ini` and `.zrf` files. All
//! are on by default.

#![cfg_attr(
    not(feature = "default"),
    allow(
        dead_code,
        unused_imports,
        unused_macros,
        reason = "the games that are left out use the rest"
    )
)]

#[cfg(feature = "casual")]
mod casual;
#[cfg(feature = "declared")]
mod declared;
mod endgames;
mod flat;
mod levels;
mod nearby;
#[doc(hidden)]
pub mod networks;
mod rules_file;
mod shelf;
#[cfg(feature = "trid")]
mod trid;
mod weights;
#[cfg(feature = "wheel")]
mod wheel;
#[cfg(feature = "wheel")]
mod wheel_endgames;
#[cfg(feature = "zrf")]
mod zrf;

use std::path::Path;

use oddboard_game::{Game, excerpt};
use oddboard_referee::{Catalog, Choice, Variant, VariantError};

pub use endgames::Endgames;
pub use nearby::{Nearby, Preferring};
pub use rules_file::{rules_file_games, rules_file_titles};
pub use shelf::Shelf;
#[cfg(feature = "zrf")]
pub use zrf::read_saved_game;

/// The built-in games, and perhaps those of rules files.
#[derive(Clone, Copy, Debug)]
pub struct Games {
    reads_files: bool,
}

impl Games {
    /// The built-in games, and any whose [rules](Choice::rules) are given. It never touches the disk.
    pub const fn builtin() -> Self {
        Self { reads_files: false }
    }

    /// The built-in games, and any rules file by its path.
    pub const fn with_rules_files() -> Self {
        Self { reads_files: true }
    }
}

type Loader = fn(&Choice) -> Result<Variant, VariantError>;

/// Each game's name, the other names that records give it, and its loader.
const BUILTIN: &[(&str, &[&str], Loader)] = &[
    #[cfg(feature = "omega")]
    ("omega", &["omegachess"], flat::omega),
    #[cfg(feature = "tencubed")]
    ("tencubed", &["tencubedchess"], flat::tencubed),
    #[cfg(feature = "trid")]
    ("trid", &["tridchess", "tridimensionalchess"], trid::bartmess),
    #[cfg(feature = "trid")]
    ("trid-meder", &["tridmeder"], trid::meder),
    #[cfg(feature = "wheel")]
    ("wheel", &["chesswheel"], wheel::load),
    #[cfg(feature = "casual")]
    ("casual", &["casualchess"], casual::load),
    #[cfg(feature = "chess")]
    ("chess", &["standard", "normal", "orthodox", "fromposition"], flat::chess),
];

impl Catalog for Games {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        let can_read = self.reads_files || choice.rules.is_some();
        let format = rules_file::format_of(Path::new(&choice.name));
        if choice.network.is_some() && !format.is_some_and(|format| format.has_networks) {
            let name = excerpt(&choice.name);
            let cause = format!("{name} takes no network: only the games of an .ini file do");
            return Err(VariantError::Unplayable(cause));
        }
        let variant = match format {
            Some(format) if can_read => (format.load)(choice)?,
            _ => find_builtin(choice)?,
        };
        with_players(variant, choice)
    }

    fn list(&self) -> Vec<Variant> {
        BUILTIN.iter().filter_map(|&(name, _, load)| load(&name.into()).ok()).collect()
    }
}

/// `variant`, unless it is for another number of players than `choice` asks for.
fn with_players(variant: Variant, choice: &Choice) -> Result<Variant, VariantError> {
    let players = variant.start().players();
    match choice.players {
        Some(asked) if asked != players => {
            let name = excerpt(variant.name());
            Err(VariantError::Unplayable(format!("{name} is for {players} players, not {asked}")))
        }
        _ => Ok(variant),
    }
}

fn find_builtin(choice: &Choice) -> Result<Variant, VariantError> {
    let plain = choice.name.replace([' ', '-', '_'], "").to_lowercase();
    let found =
        BUILTIN.iter().find(|(name, others, _)| *name == plain || others.contains(&plain.as_str()));
    let Some((name, _, load)) = found else {
        let known = BUILTIN.iter().map(|&(name, ..)| name.to_owned()).collect();
        return Err(VariantError::Unknown { name: excerpt(&choice.name), known });
    };
    if choice.game.is_some() {
        return Err(VariantError::Unplayable(format!(
            "{name} is one game; only a rules file has titles"
        )));
    }
    load(choice)
}

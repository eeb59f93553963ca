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

mod casual;
mod flat;
mod trid;
mod weights;
mod wheel;
mod zrf;

use std::path::Path;

use oddboard_game::{Game, excerpt};
use oddboard_referee::{Catalog, Choice, Variant, VariantError};

pub use zrf::{read_saved_game, rules_file_titles};

/// The built-in games, and perhaps those of rules files.
#[derive(Clone, Copy, Debug)]
pub struct Games {
    reads_files: bool,
}

impl Games {
    /// The built-in games alone. No name makes it touch the disk.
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
const BUILTIN: [(&str, &[&str], Loader); 7] = [
    ("omega", &["omegachess"], flat::omega),
    ("tencubed", &["tencubedchess"], flat::tencubed),
    ("trid", &["tridchess", "tridimensionalchess"], trid::bartmess),
    ("trid-meder", &["tridmeder"], trid::meder),
    ("wheel", &["chesswheel"], wheel::load),
    ("casual", &["casualchess"], casual::load),
    ("chess", &["standard", "normal", "orthodox", "fromposition"], flat::chess),
];

impl Catalog for Games {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        let extension = Path::new(&choice.name).extension();
        let variant =
            if self.reads_files && extension.is_some_and(|it| it.eq_ignore_ascii_case("zrf")) {
                zrf::load(choice)?
            } else {
                find_builtin(choice)?
            };
        match choice.players {
            Some(asked) if asked != variant.start().players() => {
                Err(VariantError::Unplayable(format!(
                    "{} is for {} players, not {asked}",
                    excerpt(variant.name()),
                    variant.start().players()
                )))
            }
            _ => Ok(variant),
        }
    }

    fn list(&self) -> Vec<Variant> {
        BUILTIN.iter().filter_map(|&(name, _, load)| load(&name.into()).ok()).collect()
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

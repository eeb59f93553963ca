//! A game in progress, whatever the game: history, draws, dice and clocks.
//!
//! Below this crate every game is its own type. Here a [`Position`] hides which, so that records,
//! protocols and faces are written once.

mod clock;
mod die;
mod engine;
mod move_list;
mod position;
mod referee;
mod variant;

pub use clock::{Clock, TimeControl, TimeControlError};
pub use engine::Engine;
pub use move_list::MoveListError;
pub use position::Position;
pub use referee::{Referee, RollError};
pub use variant::{Catalog, Choice, Variant, VariantError};

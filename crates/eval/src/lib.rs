//! Evaluations for two-player games: tables and a small network.
//!
//! They stack. [`Tables`] is the handcrafted evaluation, [`Learned`] adds what a [`Network`]
//! (NNUE) has found them to miss, and [`Endings`] takes over against a bare king.
//!
//! ```
//! use oddboard_eval::Tables;
//! use oddboard_game::{Evaluator, Game, Notation};
//! use oddboard_omega::Omega;
//!
//! let mut position = Omega::start();
//! let mut tables = Tables::estimated(&position);
//! for text in ["e4", "f5", "exf5"] {
//!     position.play_text(text)?;
//! }
//! assert!(tables.score(&position, position.turn()) < -50);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classic;
mod distance;
mod endings;
mod network;
mod tables;

pub use classic::Classic;
pub use endings::Endings;
pub use network::{Base, Learned, Network, Training};
// For the trainer only.
#[doc(hidden)]
pub use network::{Inputs, LANES};
pub use tables::Tables;

/// Why stored weights cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad weights: {0}")]
pub struct WeightsError(String);

/// The most that an evaluation says, in centipawns.
const LIMIT: i32 = 20_000;

/// `white_lead` as `player` sees it.
#[inline(always)]
fn for_player(white_lead: i32, player: oddboard_game::Player) -> i32 {
    (if player.index() == 0 { white_lead } else { -white_lead }).clamp(-LIMIT, LIMIT)
}

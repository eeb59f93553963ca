//! The rules of Chess Wheel, CodeTriangle's game for any number of players.
//!
//! Every player has a board, a king and a pawn. All boards share rank H, the hub, and the last king
//! wins.
//!
//! ```
//! use oddboard_wheel::{Game, Notation, Wheel};
//!
//! let start = Wheel::start(3)?;
//! assert_eq!(start.position_text(), "K1A4,P1B4/K2A4,P2B4/K3A4,P3B4 1,2,3");
//!
//! // From the hub, a king steps onto any board.
//! let mut wheel = start.parse_position("KH5/P2B4/K3G4 1,2,3")?;
//! wheel.play_text("H5-3G4")?;
//! assert_eq!(wheel.outcome_text(wheel.outcome().unwrap()), "Player 1 wins with the last king");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod guide;
mod inspect;
mod kind;
mod moves;
mod notation;
mod position;
mod position_text;
mod refusal;
mod scene;
mod setup;
pub mod squares;
mod turn_list;

pub use inspect::Setup;
pub use kind::Kind;
pub use oddboard_game::{self as game, Game, Inspect, Move, Notation, Player};
pub use oddboard_geometry::wheel::{MAX_BOARDS, Space};
pub use position::{Man, Wheel};
pub use setup::SetupError;

/// A [`Space`], by the name that every game gives its squares. See [`squares`].
pub type Square = Space;

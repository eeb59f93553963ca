//! The rules of Casual Chess, by Vadim Madgazin: chess in which a roll names the kind of piece to
//! move.
//!
//! A move is a roll together with a move of chess, so a game replays without its die.
//!
//! ```
//! use oddboard_casual::{Casual, Game, Notation};
//!
//! let start = Casual::start();
//! let sent = start.parse_move("R:b1c3")?;
//! assert_eq!(start.face(sent).unwrap().name, "rook");
//! assert_eq!(start.short_move(sent), "(R) Nc3");
//! assert_eq!(start.remark(sent).unwrap(), "knight b1 is in the way of rook a1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod army;
mod guide;
mod inspect;
mod position;
mod roll;
mod survey;
mod text;

pub use oddboard_chess::{self as chess, Chess, Setup, Square, pieces, squares};
pub use oddboard_game::{self as game, Game, Inspect, Move, Notation, Side};
pub use position::Casual;
pub use roll::FACES;

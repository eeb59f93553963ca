//! The Casual Chess generator, for two people at a real board, and its languages.
//!
//! A [`Switchboard`] rolls among the kinds that the players have switched in. A [`Follower`] is told
//! their moves, and does the switching itself. Both answer in a [`Language`].
//!
//! ```
//! use oddboard_dice::{Dialogue, Language, Reply, Switchboard};
//!
//! let mut generator = Switchboard::new(Language::english(), 7);
//! for kind in ["king", "queen", "bishop", "knight", "pawn"] {
//!     generator.answer(&format!("white {kind} off"));
//! }
//! assert_eq!(generator.answer("w"), Reply::Text("1. White: rook".to_owned()));
//! ```

mod dialogue;
mod follower;
mod keys;
mod language;
mod language_error;
mod language_file;
mod message;
mod switchboard;

pub use dialogue::{Dialogue, Reply, converse};
pub use follower::Follower;
pub use keys::take_keys;
pub use language::Language;
pub use language_error::{LanguageError, LineFault};
pub use switchboard::Switchboard;

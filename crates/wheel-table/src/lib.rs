//! A Chess Wheel table as a log of timed actions, and its file.
//!
//! A [`Table`] is its log: everything else follows from it. It never reads a clock or a disk, so a
//! host stores each new [`Entry`] where it likes. [`TableFile`] is one such host.
//!
//! ```
//! use oddboard_wheel_table::{Action, TURN_LIMIT, Table, Time};
//!
//! let noon: Time = "2026-03-01T12:00:00Z".parse()?;
//! let mut table = Table::new();
//! for name in ["Ada", "Bo"] {
//!     table.act(name, Action::CreateBoard, noon)?;
//!     table.act(name, Action::create_pieces("A4", "B4"), noon)?;
//!     table.act(name, Action::Join, noon)?;
//! }
//! table.act("Ada", Action::play("PC4"), noon)?;
//!
//! // Bo has 24 hours.
//! assert!(table.act("Ada", Action::Remove, noon).is_err());
//! table.act("Ada", Action::Remove, noon + TURN_LIMIT)?;
//! assert_eq!(table.turn().unwrap().name, "Ada");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod chat;
mod file;
mod format;
mod refusal;
mod status;
mod story;
mod table;
mod time;

pub use action::{Action, Entry};
pub use file::{TableFile, TableFileError};
pub use format::FormatError;
pub use refusal::{LogError, Refusal};
pub use status::{Seat, Status};
pub use table::{MAX_ACTIONS, MAX_NAME_CHARS, TURN_LIMIT, Table, Turn};
pub use time::{Time, TimeError};

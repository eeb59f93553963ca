//! Game records as PGN and JSON, for any game.
//!
//! A [`Reader`] streams [`Record`]s from either form, and checks every move on the way. A record is
//! a tree of variations, edited by [`Path`]. Nothing here opens a file or reads a clock.
//!
//! ```
//! use oddboard_catalog::Games;
//! use oddboard_record::Reader;
//!
//! let text = "1.f4 f5 2.Bc4 Bc5 3.Qj5 Ng7?? {Too slow.} 4.Qg8";
//! let games = Games::builtin();
//! let mut reader = Reader::new(text.as_bytes(), &games, Some("omega".into()));
//! let mut record = reader.next().unwrap()?;
//! record.set_tag("Event", "Scholar's mate");
//! assert!(record.to_pgn().contains("3. Qj5 Ng7 $4 {Too slow.} 4. Qxg8#"));
//! assert!(record.to_game().outcome().is_some());
//! # Ok::<(), oddboard_record::RecordError>(())
//! ```

mod cursor;
mod error;
mod format;
mod json;
mod limits;
mod line;
mod path;
mod pgn;
mod reader;
mod record;
mod result;
mod source;
mod tags;
mod transcript;
mod tree;
mod variants;

pub use cursor::Cursor;
pub use error::{Fault, RecordError};
pub use format::Format;
pub use limits::MAX_PLIES;
pub use line::{Line, Nag, Ply};
pub use path::Path;
pub use reader::Reader;
pub use record::Record;
pub use transcript::Transcript;
pub use tree::EditError;
pub use variants::fitting_variants;

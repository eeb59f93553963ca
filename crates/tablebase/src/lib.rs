//! Endgame tables: the distance to mate of every position of up to four men.
//!
//! [`Tables`] builds, checks and reads the files of one game in one folder. [`Prober`] answers for
//! that game's own positions, and a search can take it as its tablebase.
//!
//! ```
//! use oddboard_chess::{Chess, Notation};
//! use oddboard_tablebase::{Exact, Prober};
//!
//! let folder = tempfile::tempdir()?;
//! let mut prober = Prober::open("chess", &Chess::start(), folder.path())?;
//! prober.tables_mut().build("KRvK", |_| {})?;
//!
//! let position = Chess::start().parse_position("k7/8/2K5/8/8/8/8/7R w")?;
//! assert_eq!(prober.value(&position)?, Exact::Win(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod ending;
mod error;
mod file;
mod layout;
mod learn;
mod position;
mod prober;
mod rules;
mod solve;
mod tables;
mod value;
mod verify;

pub use error::Error;
pub use oddboard_search::tablebase::Exact;
pub use prober::Prober;
// For the games that are not played to checkmate.
#[doc(hidden)]
pub use rules::{Leaper, Rules};
pub use tables::{Progress, Tables};
pub use verify::{Census, Tally};

//! Plays the games of Zillions rules files.
//!
//! A [`RulesFile`] holds one or more games. Each compiles to a [`Position`], which is a game like
//! any other of oddboard's.
//!
//! ```
//! use oddboard_zrf::{Game, Notation, RulesFile};
//!
//! let rules = r#"
//!     (game (title "Race") (players White Black) (turn-order White Black)
//!       (board (grid (start-rectangle 0 0 9 9)
//!                (dimensions ("a/b" (9 0)) ("3/2/1" (0 9))) (directions (n 0 -1) (s 0 1)))
//!              (symmetry Black (n s)))
//!       (board-setup (White (Runner a1)) (Black (Runner b3)))
//!       (piece (name Runner) (moves (n (verify empty?) add)))
//!       (win-condition (White Black) stalemated))"#;
//! let mut position = RulesFile::parse("race.zrf", rules)?.game(None)?;
//! position.play_text("a1-a2")?;
//! assert_eq!(position.position_text(), "White:Runner:a2 Black:Runner:b3 turn=Black");
//! assert_eq!(position.count_moves(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compile;
mod error;
mod file;
mod inspect;
mod limits;
mod position;
mod rules;
mod run;
mod saved;
mod show;
mod source;
mod stages;
mod trial;

pub use error::Error;
pub use file::RulesFile;
pub use oddboard_game::{self as game, Game, Notation};
// For `oddboard-zrf-eval` only.
#[doc(hidden)]
pub use inspect::{Aim, Man, Stake, Summary};
pub use position::Position;
pub use saved::SavedGame;
#[doc(hidden)]
pub use {run::Checks, stages::Plain};

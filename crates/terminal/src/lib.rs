//! Plays any oddboard game at a prompt, and replays records.
//!
//! ```
//! use oddboard_catalog::Games;
//! use oddboard_referee::{Catalog, Referee};
//! use oddboard_terminal::{Console, Settings, play};
//!
//! let games = Games::builtin();
//! let game = Referee::new(&games.find(&"omega".into())?, 0);
//! let mut settings = Settings::default();
//! settings.people = Some("both".to_owned());
//!
//! let typed = "f4\nf5\nBc4\nBc5\nQj5\nNg7\nQxg8\n";
//! let mut console = Console::scripted(typed.as_bytes(), std::io::sink());
//! assert_eq!(play(&game, &settings, &games, &mut console)?.result(), "1-0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adviser;
mod completion;
mod console;
mod layout;
mod lessons;
mod material;
mod misspelling;
mod play;
mod replay;
mod review;
mod scoresheet;
mod screen;
#[cfg(test)]
mod window_tests;

pub use console::Console;
pub use lessons::lessons;
pub use oddboard_render::TextStyle;
pub use play::{Keeping, KeptGame, PlayError, Settings, play};
pub use replay::{Replay, ReplayError, annotate, step};

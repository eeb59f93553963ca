//! A game in progress, whatever the game: history, draws, dice and clocks.
//!
//! Below this crate every game is its own type. Here a [`Position`] hides which, so that records,
//! protocols and front ends are written once.
//!
//! ```
//! use oddboard_eval::{Classic, Tables};
//! use oddboard_game::Reason;
//! use oddboard_omega::Omega;
//! use oddboard_referee::{Referee, Variant};
//! use oddboard_search::AlphaBeta;
//!
//! let start = Omega::start();
//! let engine = move || AlphaBeta::new(Tables::estimated(&start), Classic::new(&start));
//! let mut game = Referee::new(&Variant::new("omega", Omega::start(), engine), 0);
//! game.replay_text("1. Nd2 Nd7 2. Nc0 Nc9 3. Nd2 Nd7 4. Nc0 Nc9")?;
//! assert_eq!(game.outcome().unwrap().reason, Reason::Repetition);
//! game.undo();
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bench;
mod bindings;
mod clock;
mod die;
mod engine;
mod move_list;
mod perft;
mod position;
mod referee;
mod table;
mod variant;

pub use bench::bench_games;
pub use clock::{Clock, TimeControl, TimeControlError};
pub use engine::Engine;
pub use move_list::MoveListError;
pub use perft::Perft;
pub use position::Position;
pub use referee::{Referee, RollError};
pub use table::{OpenTable, TableAction};
pub use variant::{Catalog, Choice, Variant, VariantError};

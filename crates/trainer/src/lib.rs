//! Self-play, tuning and training of evaluations.
//!
//! The `oddboard-trainer` program runs these steps; `cargo xtask train` starts it.
//!
//! ```
//! use oddboard_eval::{Classic, Tables};
//! use oddboard_omega::Omega;
//! use oddboard_search::AlphaBeta;
//!
//! let start = Omega::start();
//! let mut engine = AlphaBeta::new(Tables::estimated(&start), Classic::new(&start));
//! let game = oddboard_trainer::self_play(&start, &mut engine, 7, 20);
//! assert!(game.result <= 2 && !game.plies.is_empty());
//! ```

mod checkpoint;
mod fit;
mod gate;
mod openings;
mod optimiser;
mod progress;
mod rolling;
mod samples;
mod selfplay;
mod shard;
mod spsa;
mod subject;
mod thinning;
mod tune;

pub use fit::{Threats, fit, fit_with_threats};
pub use gate::gate;
pub use optimiser::Schedule;
pub use selfplay::{Effort, fill_shard, self_play, shard_line};
pub use shard::{Played, Ply, Shard, Topic, read_shards};
#[doc(hidden)]
pub use spsa::Spsa;
pub use subject::{Subject, Task, Weights, run_task};
pub use tune::tune;

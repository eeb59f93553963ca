//! An evaluation for any game of a Zillions rules file.
//!
//! [`Weights`] tries each piece on sample boards to estimate its worth, and reads the goals to learn
//! what to aim for. A [`Weighted`] position carries them, so that the searches can order its moves,
//! and [`Estimate`] scores it.
//!
//! ```
//! use oddboard_game::Player;
//! use oddboard_zrf::RulesFile;
//! use oddboard_zrf_eval::Weights;
//!
//! let rules = r#"
//!     (game (players White Black) (turn-order White Black)
//!       (board (grid (start-rectangle 0 0 9 9)
//!                (dimensions ("a/b/c/d/e/f/g/h" (9 0))) (directions (e 1) (w -1))))
//!       (piece (name Walker) (moves (e (verify not-friend?) add)))
//!       (piece (name Runner) (moves (e (while empty? add e)) (w (while empty? add w)))))"#;
//! let weights = Weights::new(&RulesFile::parse("line.zrf", rules)?.game(None)?);
//! assert!(weights.worth(Player::new(0), 1) > weights.worth(Player::new(0), 0));
//! # Ok::<(), oddboard_zrf::Error>(())
//! ```

mod mobility;
mod score;
mod weighted;
mod weights;

pub use score::Estimate;
pub use weighted::Weighted;
pub use weights::Weights;

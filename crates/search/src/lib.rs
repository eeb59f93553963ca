//! Alpha-beta, expectimax and many-player search for any game.
//!
//! Each is a [`Searcher`]: it takes a [`Request`] and gives a [`Report`]. Beside them, [`mate`]
//! solves problems exactly, and [`tablebase`] lets a search ask endgame tables.
//!
//! ```
//! use oddboard_eval::{Classic, Tables};
//! use oddboard_game::Notation;
//! use oddboard_omega::Omega;
//! use oddboard_search::{AlphaBeta, Request, Score, Searcher};
//!
//! let mut position = Omega::start();
//! for text in "f4 f5 Bc4 Bc5 Qj5 Ng7".split(' ') {
//!     position.play_text(text)?;
//! }
//! let mut engine = AlphaBeta::new(Tables::estimated(&position), Classic::new(&position));
//! let report = engine.search(&position, &[], &Request::default().with_depth(3), |_| {});
//! assert_eq!(position.short_move(report.best().unwrap()), "Qxg8#");
//! assert_eq!(report.score, Score::Mate(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod beginner;
mod budget;
pub mod dice;
mod level;
pub mod mate;
mod memory;
mod meter;
pub mod multi;
mod report;
mod request;
pub mod tablebase;
mod threads;
mod tuning;

use oddboard_game::{Game, Move};

pub use alpha_beta::AlphaBeta;
#[doc(hidden)]
pub use level::LevelNodes;
pub use level::{Level, UnknownLevel};
pub use memory::threads_that_fit;
pub use report::{Line, Report, Score};
pub use request::{Request, Signal, TimeLeft};
pub use threads::STACK_BYTES;
#[doc(hidden)]
pub use tuning::{Tunable, Tuning};

/// The plies without a capture or a pawn move after which a duel is drawn.
const FIFTY_MOVES: usize = 100;

/// A way to choose moves in games of type `G`.
pub trait Searcher<G>: Send + 'static {
    /// Searches `root` within the limits of `request`, and gives a move whenever one is legal.
    ///
    /// `history` has the keys of the positions before `root`, oldest first. `progress` hears of each
    /// finished depth.
    fn search(
        &mut self,
        root: &G,
        history: &[u64],
        request: &Request,
        progress: impl FnMut(&Report),
    ) -> Report;

    /// Forgets what earlier searches learned, for a new game.
    fn forget(&mut self) {}

    /// Solves a problem as [`mate::solve`] does, with whatever this search knows to make it faster.
    fn solve_mate(
        &mut self,
        root: &G,
        moves: u32,
        request: &Request,
        progress: impl FnMut(Move),
    ) -> Option<mate::Solution>
    where
        G: Game,
    {
        mate::solve(root, moves, request, progress)
    }
}

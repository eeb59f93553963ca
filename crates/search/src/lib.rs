//! Alpha-beta, expectimax and many-player search for any game.

mod alpha_beta;
mod budget;
pub mod dice;
mod level;
pub mod multi;
mod report;
mod request;

pub use alpha_beta::AlphaBeta;
pub use level::{Level, UnknownLevel};
pub use report::{Line, Report, Score};
pub use request::{Request, Signal, TimeLeft};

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
}

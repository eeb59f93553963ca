//! Reports on a game's design from self-play: is it fair, is it drawish, and what is each piece worth?
//!
//! ```
//! use oddboard_catalog::Games;
//! use oddboard_playtest::Playtest;
//! use oddboard_referee::{Catalog, Referee};
//!
//! let mut playtest = Playtest::new(Referee::new(&Games::builtin().find(&"chess".into())?, 0));
//! playtest.games = 8;
//! playtest.nodes = 50;
//! let report = playtest.run(|_games| {})?;
//! assert_eq!(report.unprotected, Some(["a1", "a8", "h1", "h8"].map(String::from).into()));
//! println!("{report}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod army;
mod html;
mod regression;
mod report;
mod schedule;
mod start;
mod statistics;
mod text;
mod trial;
mod values;

use std::time::Duration;

use oddboard_game::Game;
use oddboard_referee::Referee;

pub use report::Report;

/// The tests to run on a game for two players.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Playtest {
    /// The game, at the position to test.
    pub start: Referee,
    /// How many distinct games to play. A game that has fewer gives as many as are found.
    pub games: usize,
    /// Stops early after this long. Without it, the same seed gives the same report.
    pub time: Option<Duration>,
    /// The nodes searched for each move.
    pub nodes: u64,
    /// Decides the openings and the rolls.
    pub seed: u64,
    /// How many games are played at once. It changes no result.
    pub threads: usize,
}

impl Playtest {
    /// A test of 2,000 games from `start`, on one thread.
    pub fn new(start: Referee) -> Self {
        Self { start, games: 2_000, time: None, nodes: 1_500, seed: 0, threads: 1 }
    }

    /// Plays the games. `progress` hears how many are done.
    pub fn run(&self, progress: impl FnMut(usize)) -> Result<Report, PlaytestError> {
        let position = self.start.position();
        if position.seats() != 2 {
            return Err(PlaytestError::Players(position.seats()));
        }
        if self.start.outcome().is_some() || position.count_moves() == 0 {
            return Err(PlaytestError::Over);
        }
        let start = start::examine(&self.start, self.nodes);
        let trials = schedule::play(self, progress)?;
        Ok(Report::new(self, start, &trials))
    }
}

/// Why a game cannot be tested.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// It is not for two.
    #[error("a playtest needs a game for two players, and this one is for {0}")]
    Players(usize),
    /// There is nothing to play.
    #[error("the game is already over in this position")]
    Over,
    /// The system gave no thread.
    #[error("cannot start a thread")]
    Threads(#[from] std::io::Error),
}

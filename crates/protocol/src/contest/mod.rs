//! Matches between two engines, with our rules as the referee.

mod adjudication;
mod entrant;
mod fault;
mod finished;
mod game;
mod openings;
mod players;
mod standings;
mod statistics;
mod summary;
mod workers;

use std::io::{self, Write};
use std::time::Duration;

use oddboard_game::Game;
use oddboard_referee::Referee;

pub use adjudication::{Adjudication, Threshold, ThresholdError};
pub use entrant::{Entrant, EntrantError, Limits};
pub use fault::{Fault, FaultKind};
pub use finished::Finished;
pub use openings::Openings;
pub use standings::Standings;
pub use statistics::{Elo, Pairs, Sprt, SprtError};
pub use summary::Summary;

/// A match: pairs of games, in which each engine has each side of one opening.
///
/// Where there are more than two seats, the engines take them by turns.
#[non_exhaustive]
pub struct Match {
    /// The game from which the openings begin.
    pub start: Referee,
    /// Whether that is the game that both protocols assume, which needs no announcing.
    pub is_standard: bool,
    /// The engines. Scores are the first one's.
    pub entrants: [Entrant; 2],
    /// The limits of an entrant that has none of its own.
    pub limits: Limits,
    /// The threads of an entrant that does not say.
    pub threads: usize,
    /// The hash table of an entrant that does not say, in MiB.
    pub hash_mb: usize,
    /// How many pairs of games to play, unless the test ends sooner.
    pub pairs: usize,
    /// How many games are played at once.
    pub concurrency: usize,
    /// Decides the openings, the rolls and the mistakes of weak levels.
    pub seed: u64,
    /// How the openings are made.
    pub openings: Openings,
    /// When a game is called before its end.
    pub adjudication: Adjudication,
    /// A test that ends the match once it is decided.
    pub sprt: Option<Sprt>,
    /// How late a move may be without losing.
    pub margin: Duration,
    /// How long a program may take to start, to get ready, or to make a move without a time limit.
    pub patience: Duration,
    /// Gets every line to and from the programs.
    pub log: Option<Box<dyn Write + Send>>,
}

impl Match {
    /// A match of 50 pairs from `start`, one game at a time.
    pub fn new(start: Referee, entrants: [Entrant; 2]) -> Self {
        Self {
            start,
            is_standard: false,
            entrants,
            limits: Limits::default(),
            threads: 1,
            hash_mb: 16,
            pairs: 50,
            concurrency: 1,
            seed: 0,
            openings: Openings::default(),
            adjudication: Adjudication::default(),
            sprt: None,
            margin: Duration::from_millis(100),
            patience: Duration::from_secs(60),
            log: None,
        }
    }

    /// Plays the match. `observe` hears of each game as it ends, and can end the match by failing.
    pub fn run(
        self,
        observe: impl FnMut(&Finished, &Standings) -> io::Result<()>,
    ) -> Result<Standings, MatchError> {
        let openings = self.pair_openings()?;
        let pairs = 0..self.pairs;
        workers::run(self, pairs, openings, observe)
    }

    /// The opening of each pair in turn.
    #[doc(hidden)]
    pub fn pair_openings(
        &self,
    ) -> Result<impl Iterator<Item = Referee> + Send + use<>, MatchError> {
        if self.start.position().seats() < 2 {
            return Err(MatchError::Unplayable("a match needs a game for two players or more"));
        }
        if self.start.outcome().is_some() {
            return Err(MatchError::Unplayable("the game is already over in this position"));
        }
        let mut book = openings::Book::new(self.openings, &self.start, self.seed);
        Ok(std::iter::repeat_with(move || book.next_opening()).take(self.pairs))
    }

    /// Plays only the pair with this number, from 0, and from its own
    /// [opening](Self::pair_openings). Machines can share a match in this way.
    #[doc(hidden)]
    pub fn play_pair(self, pair: usize, opening: Referee) -> Result<Vec<Finished>, MatchError> {
        let mut games = Vec::new();
        workers::run(self, pair..pair.saturating_add(1), std::iter::once(opening), |game, _| {
            games.push(game.clone());
            Ok(())
        })?;
        Ok(games)
    }
}

/// Why a match could not be played to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// An engine did not start, or cannot play as asked.
    #[error("{engine}: {cause}")]
    #[non_exhaustive]
    Engine {
        /// Its name or command line.
        engine: String,
        /// What went wrong.
        cause: String,
    },
    /// The start is no game for two engines.
    #[error("{0}")]
    Unplayable(&'static str),
    /// The observer failed, or a thread could not be started.
    #[error("the match was cut short")]
    Io(#[from] io::Error),
}

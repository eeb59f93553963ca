//! UCI, XBoard and matches between engines.
//!
//! [`serve_uci`] and [`serve_xboard`] put the engine of any variant behind a protocol. A [`Match`]
//! sits on the other side, and referees our levels and other programs.
//!
//! ```
//! use oddboard_catalog::Games;
//! use oddboard_protocol::Match;
//! use oddboard_referee::{Catalog, Referee};
//!
//! let start = Referee::new(&Games::builtin().find(&"omega".into())?, 0);
//! let mut contest = Match::new(start, ["medium".parse()?, "beginner".parse()?]);
//! contest.pairs = 1;
//! let standings = contest.run(|_game, _so_far| Ok(()))?;
//! assert_eq!(standings.games(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contest;
mod lines;
mod offer;
mod settings;
mod thinker;
mod uci;
mod xboard;

pub use contest::{
    Adjudication, Elo, Entrant, EntrantError, Fault, FaultKind, Finished, Limits, Match,
    MatchError, Openings, Pairs, Sprt, SprtError, Standings, Summary, Threshold, ThresholdError,
};
pub use offer::Offer;
pub use uci::serve_uci;
pub use xboard::serve_xboard;

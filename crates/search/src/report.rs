use std::fmt;
use std::time::Duration;

use oddboard_game::Move;

/// How good a position is for the player to move.
///
/// With the `serde` feature, its JSON is `{"cp": 35}`, `{"mate": -2}` or `{"win": 0.6}`.
///
/// ```
/// use oddboard_search::Score;
///
/// assert_eq!(Score::Centipawns(35).to_string(), "+0.35");
/// assert_eq!(Score::Mate(-2).win_chance(), 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Score {
    /// In hundredths of a pawn.
    #[cfg_attr(feature = "serde", serde(rename = "cp"))]
    Centipawns(i32),
    /// A forced win in this many of the player's moves; a loss if negative, or if zero.
    Mate(i32),
    /// The chance of winning, from 0 to 1, with a draw as half.
    Win(f64),
}

impl Score {
    /// The centipawns that multiply the odds of winning by e.
    pub const CENTIPAWNS_PER_LOGIT: f64 = 250.0;

    /// The score as a chance of winning, with a draw as half.
    pub fn win_chance(self) -> f64 {
        match self {
            Self::Centipawns(cp) => {
                1.0 / (1.0 + (-f64::from(cp) / Self::CENTIPAWNS_PER_LOGIT).exp())
            }
            Self::Mate(moves) => f64::from(moves > 0),
            Self::Win(chance) => chance,
        }
    }

    /// Whether it is a forced win in at most `most` moves.
    pub(crate) fn mates_within(self, most: u32) -> bool {
        matches!(self, Self::Mate(moves @ 1..) if moves.unsigned_abs() <= most)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Centipawns(cp) => format!("{:+.2}", f64::from(cp) / 100.0),
            Self::Mate(moves) => format!("#{moves}"),
            Self::Win(chance) => format!("{:.1}%", chance * 100.0),
        })
    }
}

/// A first move, and the play expected after it.
#[doc(alias = "pv", alias = "principal variation")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Where it leads.
    pub score: Score,
    /// Legal moves in order; at least one.
    pub moves: Vec<Move>,
}

/// What a search has found.
///
/// ```
/// # use oddboard_eval::{Classic, Tables};
/// # use oddboard_game::Notation;
/// # use oddboard_omega::Omega;
/// # use oddboard_search::{AlphaBeta, Request, Searcher};
/// # let position = Omega::start();
/// # let mut engine = AlphaBeta::new(Tables::estimated(&position), Classic::new(&position));
/// let mut request = Request::default().with_depth(4);
/// request.lines = 3;
/// let report = engine.search(&position, &[], &request, |_| {});
/// for line in &report.lines {
///     println!("{} {}", line.score, position.short_move(line.moves[0]));
/// }
/// assert_eq!((report.depth, report.lines.len()), (4, 3));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The worth of the position. Before a roll, that is the average over the faces.
    pub score: Score,
    /// The best lines, best first; before a roll, one for each face. Empty if no move is legal.
    pub lines: Vec<Line>,
    /// The last depth that was finished.
    pub depth: u32,
    /// The positions visited, by all threads.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl Report {
    /// The move to play.
    pub fn best(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// The speed of the search.
    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}

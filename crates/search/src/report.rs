use std::fmt;
use std::time::Duration;

use oddboard_game::Move;

/// How good a position is for the player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Score {
    /// In hundredths of a pawn.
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
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Where it leads.
    pub score: Score,
    /// Legal moves in order; at least one.
    pub moves: Vec<Move>,
}

/// What a search has found.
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

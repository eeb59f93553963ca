//! What the standings need to know of a game.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use oddboard_game::{Notation, Player, printable};
use serde::{Deserialize, Serialize};

use super::finished::{Note, engine_in};
use super::{Fault, Finished};

/// What [`Standings`](super::Standings) count of a game, in a form that can come from another machine.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    /// By engine.
    pub names: [String; 2],
    pub(super) index: usize,
    /// The first engine's share: 0, 1 or 2.
    pub(super) half_points: usize,
    /// The same for games with the same moves and result.
    pub(super) fingerprint: u64,
    /// The name of the first seat, and its half points.
    pub(super) first_seat: (String, usize),
    pub(super) ending: String,
    pub(super) fault: Option<(usize, Fault)>,
    pub(super) efforts: [Effort; 2],
}

impl Finished {
    /// What the standings count of it.
    #[doc(hidden)]
    pub fn summary(&self) -> Summary {
        let winner = self.outcome.winner;
        let mut hasher = DefaultHasher::new();
        (self.game().moves(), winner).hash(&mut hasher);
        let seat = Player::new(0);
        let seat_name = printable(&self.game().start().player_name(seat));
        let mut efforts = [Effort::default(); 2];
        for note in &self.notes {
            efforts[note.engine].add(Effort::of(note));
        }
        Summary {
            names: self.names.clone(),
            index: self.index,
            half_points: winner.map_or(1, |it| 2 - 2 * engine_in(it, self.index)),
            fingerprint: hasher.finish(),
            first_seat: (seat_name, winner.map_or(1, |it| 2 * usize::from(it == seat))),
            ending: self.outcome.reason.id().to_owned(),
            fault: self.fault.clone(),
            efforts,
        }
    }
}

/// The sum of an engine's searches, which shows whether it played at its strength.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Effort {
    pub(super) moves: u32,
    late_moves: u32,
    time: Duration,
    nodes: f64,
    /// Over the moves with a depth and no mate: a search that sees one runs to absurd depths.
    depths: (f64, u32),
}

impl Effort {
    fn of(note: &Note) -> Self {
        let thought = note.reply.thought;
        Self {
            moves: 1,
            late_moves: note.is_late.into(),
            time: note.reply.time,
            nodes: thought.nodes as f64,
            depths: thought.telling_depth().map_or((0.0, 0), |depth| (depth.into(), 1)),
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.late_moves += other.late_moves;
        self.time += other.time;
        self.nodes += other.nodes;
        self.depths.0 += other.depths.0;
        self.depths.1 += other.depths.1;
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.time.as_secs_f64();
        write!(f, "{:.1} ms a move", 1e3 * seconds / f64::from(self.moves))?;
        if let (sum, count @ 1..) = self.depths {
            write!(f, ", depth {:.1}", sum / f64::from(count))?;
        }
        if self.nodes > 0.0 {
            write!(f, ", {:.0} nodes a second", self.nodes / seconds.max(1e-6))?;
        }
        if self.late_moves > 0 {
            write!(f, ", moves that the margin saved {}", self.late_moves)?;
        }
        Ok(())
    }
}

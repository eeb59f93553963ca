//! Where hosts differ on purpose.

use serde::{Deserialize, Serialize};

/// The house rules of a session.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Policy {
    /// What resigning does in a game that is not for two.
    pub resigning: Resigning,
    /// How many milliseconds late a move may be without losing.
    pub margin_ms: u64,
    /// Whether each seat's first move is off the clock, for players who may not be there yet.
    pub free_first_move: bool,
    /// Whether each roll comes from a real die, by [`Ruling::Roll`](crate::Ruling::Roll).
    pub real_die: bool,
    /// The game is drawn after so many events. It always is once its record can hold no more.
    pub most_events: Option<u32>,
}

/// What resigning does in a game that is not for two, where it makes no winner by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Resigning {
    /// It is refused.
    #[default]
    Refused,
    /// The engine takes the seat.
    EngineTakesOver,
    /// The first seat with another holder wins, as where two engines share the seats.
    RivalWins,
}

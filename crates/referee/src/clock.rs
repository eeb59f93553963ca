//! Chess clocks. The time is passed in, so tests never wait.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use oddboard_game::{Player, excerpt};
use oddboard_search::TimeLeft;

/// The longest base time or increment: thirty days.
const LONGEST_SECONDS: f64 = 30.0 * 24.0 * 3600.0;

/// A base time for each player, and an increment for each move.
///
/// It is written `5+3`, minutes and seconds as players say it, or with units: `2s+20ms`, `1h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time at the start.
    pub base: Duration,
    /// What each move adds.
    pub increment: Duration,
}

impl TimeControl {
    /// This base time and increment.
    pub const fn new(base: Duration, increment: Duration) -> Self {
        Self { base, increment }
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (duration(base, 60.0), duration(increment, 1.0)) {
            (Some(base), Some(increment)) if !base.is_zero() => Ok(Self { base, increment }),
            _ => Err(TimeControlError(excerpt(text))),
        }
    }
}

fn duration(text: &str, plain_unit: f64) -> Option<Duration> {
    let text = text.trim();
    let units =
        [("ms", 0.001), ("s", 1.0), ("min", 60.0), ("m", 60.0), ("h", 3600.0), ("", plain_unit)];
    let (number, unit) =
        units.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))?;
    let seconds = number.trim().parse::<f64>().ok()? * unit;
    (0.0..=LONGEST_SECONDS)
        .contains(&seconds)
        .then(|| Duration::from_millis((seconds * 1e3).round() as u64))
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}s+{}s", self.base.as_secs_f64(), self.increment.as_secs_f64())
    }
}

/// The error of parsing a [`TimeControl`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{0}` is no time control: write minutes+seconds (5+3) or use units (2s+20ms), up to 30 days"
)]
pub struct TimeControlError(String);

/// Every player's remaining time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    players: Vec<TimeLeft>,
}

impl Clock {
    /// Full clocks for `players` players.
    pub fn new(control: TimeControl, players: usize) -> Self {
        Self { control, players: vec![TimeLeft::new(control.base, control.increment); players] }
    }

    /// Gives `player` a full clock of another time control, as odds.
    pub fn set_control(&mut self, player: Player, control: TimeControl) {
        self.players[player.index()] = TimeLeft::new(control.base, control.increment);
    }

    /// The time control.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The clock of `player`.
    pub fn time_left(&self, player: Player) -> TimeLeft {
        self.players[player.index()]
    }

    /// Sets the clock of `player`, to resume a game.
    pub fn set(&mut self, player: Player, remaining: Duration) {
        self.players[player.index()].remaining = remaining;
    }

    /// Charges `player` for a move, and says whether it was in time. Only then is the increment added.
    #[must_use]
    pub fn charge(&mut self, player: Player, used: Duration) -> bool {
        let TimeLeft { remaining, increment, .. } = self.time_left(player);
        let left = remaining.checked_sub(used);
        self.set(player, left.map_or(Duration::ZERO, |left| left.saturating_add(increment)));
        left.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_both_forms_and_its_own() {
        for (text, base, increment) in
            [("5+3", 300_000, 3_000), ("2s+20ms", 2_000, 20), ("0.5", 30_000, 0)]
        {
            let control =
                TimeControl::new(Duration::from_millis(base), Duration::from_millis(increment));
            assert_eq!(text.parse(), Ok(control));
            assert_eq!(control.to_string().parse(), Ok(control));
        }
        for bad in ["", "0+1", "-1", "5+", "nan", "1e99", "five"] {
            assert!(bad.parse::<TimeControl>().is_err(), "{bad}");
        }
    }

    #[test]
    fn the_increment_does_not_save_a_late_move() {
        let mut clock = Clock::new("1s+5s".parse().unwrap(), 2);
        assert!(clock.charge(Player::new(0), Duration::from_millis(400)));
        assert_eq!(clock.time_left(Player::new(0)).remaining, Duration::from_millis(5_600));
        assert!(!clock.charge(Player::new(1), Duration::from_millis(1_001)));
    }
}

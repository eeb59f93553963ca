//! The commands that limit a search, and the engine's clock.

use std::time::Duration;

use oddboard_search::{Report, Request};

use crate::settings::Settings;

/// Any time is cut to this, a year, so that sums cannot overflow.
const LONGEST_SECONDS: f64 = 365.0 * 24.0 * 3600.0;

pub(super) struct Timing {
    /// The moves of each period, or 0 for one period.
    moves: usize,
    base: Duration,
    increment: Duration,
    /// From `st`; it replaces the clock.
    per_move: Option<Duration>,
    depth: Option<u32>,
    /// From `nps`: so many nodes count as a second.
    node_rate: Option<f64>,
    /// Kept up here too, for a GUI that sends no `time`.
    remaining: Duration,
    /// The ply at which the periods began.
    first_ply: usize,
}

impl Default for Timing {
    /// XBoard's own default: 40 moves in 5 minutes.
    fn default() -> Self {
        let base = Duration::from_secs(300);
        Self {
            moves: 40,
            base,
            increment: Duration::ZERO,
            per_move: None,
            depth: None,
            node_rate: None,
            remaining: base,
            first_ply: 0,
        }
    }
}

impl Timing {
    pub(super) fn new_game(&mut self) {
        self.depth = None;
        self.node_rate = None;
        self.remaining = self.base;
    }

    pub(super) fn count_from(&mut self, ply: usize) {
        self.first_ply = ply;
    }

    /// Obeys `level`, `st`, `sd`, `nps`, `time` or `otim`, given after `ply` plies.
    pub(super) fn set(&mut self, command: &str, text: &str, ply: usize) -> Result<(), String> {
        if command == "level" {
            return self.set_level(text, ply).ok_or_else(|| "write level MOVES MIN:SEC INC".into());
        }
        let value = number(text).ok_or("it needs a number")?;
        match command {
            "st" => self.per_move = Some(seconds(value)),
            "sd" => self.depth = Some(value as u32),
            "nps" => self.node_rate = (value > 0.0).then_some(value),
            "time" => self.remaining = seconds(value / 100.0),
            _ => {}
        }
        Ok(())
    }

    fn set_level(&mut self, text: &str, ply: usize) -> Option<()> {
        let [moves, base, increment] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        // The protocol reserves whatever follows the time.
        let base = base.split(|c: char| !c.is_ascii_digit() && c != ':' && c != '.').next()?;
        let (minutes, extra) = base.split_once(':').unwrap_or((base, "0"));
        let base = seconds(number(minutes)? * 60.0 + number(extra)?);
        let increment = seconds(number(increment)?);
        self.moves = moves.parse().ok()?;
        self.increment = increment;
        self.base = base;
        self.remaining = base;
        self.per_move = None;
        self.first_ply = ply;
        Some(())
    }

    fn moves_to_go(&self, ply: usize) -> Option<usize> {
        Some(self.moves - (ply.saturating_sub(self.first_ply) / 2).checked_rem(self.moves)?)
    }

    /// Limits the search for the move after `ply` plies.
    pub(super) fn limit(&self, request: &mut Request, ply: usize, settings: &Settings) {
        const USUAL_MOVES_TO_GO: u32 = 30;
        let moves_to_go = self.moves_to_go(ply).map(|moves| moves.try_into().unwrap_or(u32::MAX));
        request.depth = self.depth;
        if let Some(rate) = self.node_rate {
            let share = self.remaining / moves_to_go.unwrap_or(USUAL_MOVES_TO_GO) + self.increment;
            let time = self.per_move.unwrap_or(share.min(self.remaining / 2));
            request.nodes = Some((time.as_secs_f64() * rate) as u64);
        } else if let Some(time) = self.per_move {
            request.time = Some(settings.usable(time).max(time / 2));
        } else {
            let clock = request.clock.insert(settings.clock(self.remaining, self.increment));
            clock.moves_to_go = moves_to_go;
        }
    }

    /// Runs the clock for the search that found the move after `ply` plies.
    pub(super) fn charge(&mut self, report: &Report, ply: usize) {
        let used =
            self.node_rate.map_or(report.elapsed, |rate| seconds(report.nodes as f64 / rate));
        let period = if self.moves_to_go(ply) == Some(1) { self.base } else { Duration::ZERO };
        self.remaining =
            self.remaining.saturating_sub(used).saturating_add(self.increment + period);
    }
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|value: &f64| value.is_finite())
}

/// A clock goes below zero when its flag has fallen.
fn seconds(value: f64) -> Duration {
    Duration::from_millis((value.clamp(0.0, LONGEST_SECONDS) * 1e3).round() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::split_word;

    fn request(commands: &[&str], ply: usize) -> Request {
        let mut timing = Timing::default();
        let mut request = Request::default();
        for (command, rest) in commands.iter().map(|line| split_word(line)) {
            timing.set(command, rest, 0).unwrap();
        }
        timing.limit(&mut request, ply, &Settings::default());
        request
    }

    #[test]
    fn reads_every_kind_of_time_control() {
        let clock = |commands: &[&str], ply| {
            let clock = request(commands, ply).clock.unwrap();
            (clock.remaining.as_millis(), clock.increment.as_millis(), clock.moves_to_go)
        };
        assert_eq!(clock(&["level 0 0:02 0.02"], 0), (1_970, 20, None));
        assert_eq!(clock(&["level 40 25+5 0"], 79), (1_499_970, 0, Some(1)));
        assert_eq!(
            clock(&["st 1", "level 40 5 0", "time 10", "otim 60000"], 80),
            (70, 0, Some(40))
        );
        assert_eq!(clock(&["time -5"], 0).0, 0);
        assert_eq!(request(&["st 8", "time 100"], 0).time, Some(Duration::from_millis(7_970)));
        assert_eq!(request(&["st 8", "nps 10000"], 0).nodes, Some(80_000));
    }

    #[test]
    fn refuses_what_is_no_time() {
        for (command, rest) in [("level", "40 5"), ("level", "x 5 0"), ("st", "nan"), ("time", "")]
        {
            assert!(Timing::default().set(command, rest, 0).is_err(), "{command} {rest}");
        }
    }
}

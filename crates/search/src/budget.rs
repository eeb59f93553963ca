//! When a search has to end.

use std::sync::OnceLock;
use std::time::Duration;

use web_time::Instant;

use crate::tuning as t;
use crate::{Request, Signal, TimeLeft};

/// The limits of one search, from its request and level.
pub(crate) struct Budget {
    started: Instant,
    /// When pondering ended, and the mover's own clock began to run.
    clock_started: OnceLock<Instant>,
    /// Past this, no new depth is begun.
    soft: Option<Duration>,
    /// Past this, the search is cut off.
    hard: Option<Duration>,
    nodes: u64,
    depth: u32,
    signal: Signal,
}

impl Budget {
    /// Starts the clock.
    pub(crate) fn new(request: &Request) -> Self {
        let shares = request.clock.map(shares);
        let budget = Self {
            started: Instant::now(),
            clock_started: OnceLock::new(),
            soft: shares.map(|(soft, _)| soft),
            hard: least(request.time, shares.map(|(_, hard)| hard)),
            nodes: least(request.nodes, request.level.nodes()).unwrap_or(u64::MAX),
            depth: least(request.depth, request.level.depth()).unwrap_or(u32::MAX).max(1),
            signal: request.signal.clone(),
        };
        budget.own_time();
        budget
    }

    /// The deepest iteration allowed.
    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    /// The most nodes allowed.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Whether the search must end now. This reads the time, so ask every few hundred nodes.
    pub(crate) fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.nodes
            || self.signal.is_stopped()
            || self.hard.zip(self.own_time()).is_some_and(|(hard, used)| used >= hard)
    }

    /// Whether to begin another depth. `effort` scales the usual share of the clock.
    pub(crate) fn allows_deepening(&self, nodes: u64, effort: f64) -> bool {
        let lingering = self.soft.filter(|_| !self.signal.is_pondering());
        !self.is_spent(nodes) && lingering.is_none_or(|soft| self.elapsed() < soft.mul_f64(effort))
    }

    fn own_time(&self) -> Option<Duration> {
        (!self.signal.is_pondering())
            .then(|| self.clock_started.get_or_init(Instant::now).elapsed())
    }
}

fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}

/// The usual and the greatest share of the clock for one move.
fn shares(clock: TimeLeft) -> (Duration, Duration) {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let remaining = clock.remaining.min(YEAR);
    let increment = clock.increment.min(YEAR);
    let moves = clock.moves_to_go.unwrap_or(t::CLOCK_HORIZON).clamp(1, t::CLOCK_HORIZON);
    let percent = if moves == 1 { t::LAST_MOVE_CEILING_PERCENT } else { t::CLOCK_CEILING_PERCENT };
    let ceiling = remaining * percent / 100;
    let share = remaining / moves + increment * t::INCREMENT_PERCENT / 100;
    let soft = share * t::SOFT_LIMIT_PERCENT / 100;
    (soft.min(ceiling), (soft * t::HARD_LIMIT_FACTOR).min(ceiling))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        for (remaining, increment) in
            [(100, 0), (10, 5_000), (600_000, 2_000), (u64::MAX, u64::MAX)]
        {
            let mut clock =
                TimeLeft::new(Duration::from_millis(remaining), Duration::from_millis(increment));
            for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                clock.moves_to_go = moves_to_go;
                let (soft, hard) = shares(clock);
                assert!(soft <= hard && hard < clock.remaining, "{clock:?}");
            }
        }
    }
}

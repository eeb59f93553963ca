//! When a search has to end.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use crate::{Level, LevelNodes, Request, Signal, TimeLeft, tuning as t};

/// The limits of one search, from its request and level. Each of its threads keeps them with a
/// [`Meter`](crate::meter::Meter).
pub(crate) struct Budget {
    started: Instant,
    /// When pondering ended, and the mover's own clock began to run.
    clock_started: OnceLock<Instant>,
    /// Past this, no new depth is begun.
    soft: Option<Duration>,
    /// Past this, the search is cut off.
    hard: Option<Duration>,
    most_nodes: u64,
    depth: u32,
    signal: Signal,
    /// The nodes that all threads have reported.
    nodes: AtomicU64,
    is_finished: AtomicBool,
}

impl Budget {
    /// Starts the clock.
    pub(crate) fn new(request: &Request) -> Self {
        Self::with_level_nodes(request, t::LEVEL_NODES)
    }

    /// Starts the clock of a search whose levels have nodes of their own.
    pub(crate) fn with_level_nodes(request: &Request, level_nodes: LevelNodes) -> Self {
        let shares = request.clock.map(shares);
        let own_time = least(request.time, shares.map(|(_, hard)| hard));
        // Who counts nodes wants a search that repeats exactly.
        let is_timed = request.level < Level::Max && request.nodes.is_none();
        let level_nodes = request.level.nodes(level_nodes);
        let budget = Self {
            started: Instant::now(),
            clock_started: OnceLock::new(),
            soft: shares.map(|(soft, _)| soft),
            hard: least(own_time, is_timed.then_some(t::LEVEL_TIME)),
            most_nodes: least(request.nodes, level_nodes).unwrap_or(u64::MAX),
            depth: least(request.depth, request.level.depth()).unwrap_or(u32::MAX).max(1),
            signal: request.signal.clone(),
            nodes: AtomicU64::new(0),
            is_finished: AtomicBool::new(false),
        };
        budget.own_time();
        budget
    }

    /// A budget for a task beside the search: at most `nodes`, counted apart, and a part of the time.
    pub(crate) fn aside(&self, nodes: u64) -> Self {
        let used = self.own_time().unwrap_or_default();
        let part = least(self.soft, self.hard).map(|time| used + time / t::ASIDE_TIME_DIVISOR);
        Self {
            clock_started: self.clock_started.clone(),
            hard: least(part, self.hard),
            most_nodes: nodes.min(self.most_nodes.saturating_sub(self.nodes())),
            signal: self.signal.clone(),
            nodes: AtomicU64::new(0),
            is_finished: AtomicBool::new(false),
            ..*self
        }
    }

    /// The deepest iteration allowed.
    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    pub(crate) fn most_nodes(&self) -> u64 {
        self.most_nodes
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Adds to the count of nodes, and gives it.
    pub(crate) fn add_nodes(&self, new: u64) -> u64 {
        self.nodes.fetch_add(new, Relaxed) + new
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Ends the search before any limit is reached.
    pub(crate) fn finish(&self) {
        self.is_finished.store(true, Relaxed);
    }

    /// Whether the search was told to end, or its time is up.
    pub(crate) fn is_late(&self) -> bool {
        self.is_finished.load(Relaxed)
            || self.signal.is_stopped()
            || self.hard.is_some_and(|hard| self.own_time().is_some_and(|used| used >= hard))
    }

    /// Whether any limit has been reached.
    pub(crate) fn is_spent(&self) -> bool {
        self.nodes() >= self.most_nodes || self.is_late()
    }

    /// Whether to begin another depth. `effort` scales the usual share of the clock.
    pub(crate) fn allows_deepening(&self, effort: f64) -> bool {
        let had_its_share = self.soft.is_some_and(|soft| self.elapsed() >= soft.mul_f64(effort));
        !self.is_spent() && (!had_its_share || self.signal.is_pondering())
    }

    fn own_time(&self) -> Option<Duration> {
        if self.signal.is_pondering() {
            return None;
        }
        Some(self.clock_started.get_or_init(Instant::now).elapsed())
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

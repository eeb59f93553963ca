//! What a GUI may set, in either protocol.

use std::ops::RangeInclusive;
use std::time::Duration;

use oddboard_game::{Outcome, excerpt, scramble};
use oddboard_referee::Referee;
use oddboard_search::{Level, Request, Score, TimeLeft};

/// How the engine introduces itself.
pub(crate) const ENGINE_NAME: &str = concat!("oddboard ", env!("CARGO_PKG_VERSION"));

/// An option that is a whole number.
pub(crate) struct Spin {
    pub(crate) name: &'static str,
    pub(crate) range: RangeInclusive<usize>,
    field: fn(&mut Settings) -> &mut usize,
}

pub(crate) const HASH: Spin =
    Spin { name: "Hash", range: 1..=Request::MAX_HASH_MB, field: |all| &mut all.hash_mb };
pub(crate) const THREADS: Spin =
    Spin { name: "Threads", range: 1..=Request::MAX_THREADS, field: |all| &mut all.threads };
pub(crate) const LINES: Spin =
    Spin { name: "MultiPV", range: 1..=256, field: |all| &mut all.lines };
pub(crate) const OVERHEAD: Spin =
    Spin { name: "Move Overhead", range: 0..=5_000, field: |all| &mut all.overhead_ms };
pub(crate) const SEED: Spin =
    Spin { name: "Seed", range: 0..=i32::MAX as usize, field: |all| &mut all.seed };

impl Spin {
    pub(crate) fn default_value(&self) -> usize {
        *(self.field)(&mut Settings::default())
    }

    pub(crate) fn set(&self, settings: &mut Settings, text: &str) -> Result<(), String> {
        let value = text.parse().ok().filter(|value| self.range.contains(value));
        *(self.field)(settings) = value.ok_or_else(|| {
            let least = self.range.start();
            let most = self.range.end();
            format!("{} is a number from {least} to {most}, not `{}`", self.name, excerpt(text))
        })?;
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(crate) level: Level,
    pub(crate) hash_mb: usize,
    pub(crate) threads: usize,
    lines: usize,
    overhead_ms: usize,
    /// At 0, the levels below `max` vary their play from game to game.
    seed: usize,
}

impl Default for Settings {
    fn default() -> Self {
        let Request { level, hash_mb, threads, lines, .. } = Request::default();
        Self { level, hash_mb, threads, lines, overhead_ms: 30, seed: 0 }
    }
}

impl Settings {
    /// A search of `game` with these settings, and no limits yet.
    pub(crate) fn request(&self, game: &Referee) -> Request {
        let mut request = Request::at(self.level);
        request.hash_mb = self.hash_mb;
        request.threads = self.threads;
        request.lines = self.lines;
        request.seed = match self.seed {
            0 if self.level == Level::Max => 0,
            0 => scramble(game.seed()),
            seed => seed as u64,
        };
        request
    }

    /// What is left of `time` once the move has been given its time to arrive.
    pub(crate) fn usable(&self, time: Duration) -> Duration {
        time.saturating_sub(Duration::from_millis(self.overhead_ms as u64))
    }

    pub(crate) fn clock(&self, remaining: Duration, increment: Duration) -> TimeLeft {
        TimeLeft::new(self.usable(remaining), increment)
    }
}

/// Any score in centipawns. A mate is worth more than any other.
pub(crate) fn centipawns(score: Score) -> i32 {
    const MATE: i32 = 100_000;
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(moves) if moves > 0 => MATE.saturating_add(moves),
        Score::Mate(moves) => moves.saturating_sub(MATE),
        _ => {
            let chance = score.win_chance().clamp(1e-6, 1.0 - 1e-6);
            ((chance / (1.0 - chance)).ln() * Score::CENTIPAWNS_PER_LOGIT).round() as i32
        }
    }
}

/// The score that XBoard writes as this number: the inverse of [`centipawns`].
pub(crate) fn score_of(centipawns: i32) -> Score {
    match centipawns {
        100_001.. => Score::Mate(centipawns - 100_000),
        ..=-100_000 => Score::Mate(centipawns + 100_000),
        _ => Score::Centipawns(centipawns),
    }
}

/// `1-0`, `0-1` or `1/2-1/2`.
pub(crate) fn result_code(outcome: Outcome) -> &'static str {
    outcome.winner.map_or("1/2-1/2", |winner| if winner.index() == 0 { "1-0" } else { "0-1" })
}

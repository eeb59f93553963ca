//! Tuning all the search's numbers at once, by simultaneous perturbation stochastic approximation
//! (SPSA). Each pair of games sets a random nudge of every number against its opposite, and the
//! numbers move towards the winner's.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use oddboard_game::{Duel, Evaluator, scramble};
use oddboard_search::{AlphaBeta, Tunable, Tuning};
use rayon::prelude::*;

use crate::checkpoint::Checkpoint;
use crate::gate::play_pair;
use crate::progress::say;
use crate::selfplay::Pace;

/// The pairs that are played side by side between two steps.
const PAIRS_AT_ONCE: u32 = 32;
/// A nudge is this part of a number's range.
const NUDGE: f32 = 0.15;
/// The first step for each half point of lead, in nudges, times the root of the number of pairs.
/// Luck alone then moves a number by less than one nudge in all.
const RATE: f32 = 1.3;
const SPSA_STREAM: u64 = 1 << 62;

/// A run of SPSA.
#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
#[non_exhaustive]
pub struct Spsa {
    /// The pairs of games to play
    #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..))]
    pub pairs: u32,
    /// The nodes for each move
    #[arg(long, default_value_t = 8_000)]
    pub nodes: u64,
    /// Decides the openings and the nudges
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Where the numbers are kept meanwhile, so that the same command can go on from there
    #[arg(long, value_name = "FILE", default_value = "spsa.checkpoint")]
    pub checkpoint: PathBuf,
}

impl Spsa {
    /// A better value for each number of [`Tuning::ALL`]. It repeats exactly, on any number of cores.
    pub fn run<G: Duel, E: Evaluator<G>, C: Evaluator<G>>(
        &self,
        start: &G,
        engine: impl Fn() -> AlphaBeta<E, C> + Sync,
    ) -> Result<Vec<i32>> {
        self.climb(start.key(), |rivals: [Vec<i32>; 2], seed| {
            let mut engines = rivals.map(|values| {
                let mut values = values.into_iter();
                let mut engine = engine();
                engine.retune(Tuning::new(|it| values.next().unwrap_or(it.value)));
                engine
            });
            // To finish a depth would reward a search for being slow to finish it.
            play_pair(start, &mut engines, Pace::Exactly(self.nodes), seed)
        })
    }

    /// `play` gives the half points of the first of two sets of numbers, in a pair of games.
    fn climb(&self, game: u64, play: impl Play) -> Result<Vec<i32>> {
        let first = Tuning::ALL.iter().map(|it| it.value as u64);
        let settings = [self.pairs.into(), self.nodes, self.seed, game];
        let checkpoint = Checkpoint::new(&self.checkpoint, first.chain(settings));
        let fresh = || (0, Tuning::ALL.iter().map(|it| it.value as f32).collect());
        let (mut played, mut values) = checkpoint.load(Tuning::ALL.len()).unwrap_or_else(fresh);
        while played < self.pairs {
            let pairs = played..self.pairs.min(played + PAIRS_AT_ONCE);
            let pull = |pair| self.pull(&values, pair, &play);
            let pulls: Vec<_> = pairs.clone().into_par_iter().map(pull).collect();
            let remaining = 1.0 - played as f32 / self.pairs as f32;
            let rate = RATE * remaining / (self.pairs as f32).sqrt();
            pulls.iter().for_each(|pull| step(&mut values, pull, rate));
            played = pairs.end;
            checkpoint.save(played, values.iter().copied())?;
            say(format_args!("{played} of {} pairs", self.pairs));
        }
        Ok(values.iter().map(|value| value.round() as i32).collect())
    }

    /// Each number's nudge in this `pair`, times the lead of the engine that had it.
    fn pull(&self, values: &[f32], pair: u32, play: &impl Play) -> Vec<f32> {
        let seed = scramble(self.seed ^ SPSA_STREAM) ^ u64::from(pair);
        let mut rng = Rng::with_seed(seed);
        let nudges: Vec<f32> = Tuning::ALL.iter().map(|it| nudge(it, &mut rng)).collect();
        let rivals = [1.0, -1.0].map(|sign| {
            let nudged = values.iter().zip(&nudges).map(|(value, nudge)| value + sign * nudge);
            nudged.map(|value| value.round() as i32).collect()
        });
        let lead = play(rivals, seed) as f32 - 2.0;
        nudges.iter().map(|nudge| nudge * lead).collect()
    }
}

trait Play: Fn([Vec<i32>; 2], u64) -> usize + Sync {}

impl<F: Fn([Vec<i32>; 2], u64) -> usize + Sync> Play for F {}

fn nudge(tunable: &Tunable, rng: &mut Rng) -> f32 {
    let size = NUDGE * (tunable.most - tunable.least) as f32;
    if rng.bool() { size } else { -size }
}

fn step(values: &mut [f32], pull: &[f32], rate: f32) {
    for ((value, pull), tunable) in values.iter_mut().zip(pull).zip(Tuning::ALL) {
        *value = (*value + rate * pull).clamp(tunable.least as f32, tunable.most as f32);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_that_wins_games_rises_and_a_run_resumes() {
        let folder = tempfile::tempdir().unwrap();
        let run = Spsa { pairs: 320, nodes: 1, seed: 1, checkpoint: folder.path().join("state") };
        let tuned = run.climb(0, |[a, b]: [Vec<i32>; 2], _| 1 + 2 * usize::from(a[1] > b[1]));
        let tuned = tuned.unwrap();
        assert_eq!(tuned[1], Tuning::ALL[1].most);
        let drifts = Tuning::ALL.iter().zip(&tuned).skip(2);
        for (tunable, value) in drifts {
            assert!((value - tunable.value).abs() <= (tunable.most - tunable.least) / 2);
        }
        assert_eq!(run.climb(0, |_, _| unreachable!("all was played")).unwrap(), tuned);
    }
}

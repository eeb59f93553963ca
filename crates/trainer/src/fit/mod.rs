//! Training a network on what its base evaluation misses.

mod factors;
mod layers;
mod runs;

use anyhow::{Result, ensure};
use oddboard_cpu::accelerated;
use oddboard_eval::{Inputs, LANES, Network};
use oddboard_game::{Evaluator, Notation, Placement};
use oddboard_search::{Score, dice};
use rayon::prelude::*;

use self::factors::Factors;
use self::layers::{BUCKETS, Block, Layers};
use self::runs::Run;
use crate::optimiser::{Model, Schedule, optimise};
use crate::samples::{Sieve, collect};
use crate::shard::Played;

/// Past this, adding up the threads' gradients costs more than another thread saves.
const MOST_THREADS: usize = 16;

/// For a game with a die, the centipawns that its search adds to the mover's evaluation.
pub type Threats<G> = fn(&G) -> f32;

struct Trainee {
    factors: Factors,
    layers: Layers,
    /// One for each thread.
    gradients: Vec<Layers>,
}

impl Model for Trainee {
    type Sample = Run;

    const RATE: f32 = 0.003;
    const BATCH: usize = 2048;

    fn positions(run: &Run) -> usize {
        run.steps().len()
    }

    fn backward(&mut self, weights: &[f32], batch: &[&Run], gradient: &mut [f32]) -> f32 {
        self.factors.merge(weights, &mut self.layers);
        let shares = batch.par_chunks(batch.len().div_ceil(self.gradients.len()));
        let learn = |(runs, gradient)| learn(&self.layers, runs, gradient);
        let errors: Vec<f32> = shares.zip(&mut self.gradients).map(learn).collect();
        self.factors.share_out(&mut self.gradients, gradient);
        errors.iter().sum()
    }

    fn decay(&self, weights: &mut [f32], rate: f32) {
        self.factors.decay(weights, rate);
    }
}

/// Adds the gradient over `runs` to `gradient`, and gives the summed error.
fn learn(layers: &Layers, runs: &[&Run], gradient: &mut Layers) -> f32 {
    let mut room = [[[Block::ZERO; _]; _]; _];
    accelerated(
        #[inline(always)]
        || {
            let mut total = 0.0;
            for (index, run) in runs.iter().enumerate() {
                // Shuffled runs are all over memory.
                if let Some([near, far]) = runs.get(index + 1..index + 3) {
                    far.prefetch_steps();
                    near.prefetch_changes();
                }
                total += layers.learn(run, gradient, &mut room);
            }
            total
        },
    )
}

/// A network of `hidden` units that, added to `base`, best predicts `games`. Without a base, it
/// starts from the pieces' values. It uses every core, and repeats exactly on as many.
pub fn fit<G: Placement + Notation>(
    start: &G,
    base: Option<impl Evaluator<G> + Sync>,
    hidden: usize,
    games: &[Played],
    schedule: &Schedule,
) -> Result<Network> {
    fit_with_threats(start, base, None, hidden, games, schedule)
}

/// As [`fit`], for a game that may have a die.
pub fn fit_with_threats<G: Placement + Notation>(
    start: &G,
    base: Option<impl Evaluator<G> + Sync>,
    threats: Option<Threats<G>>,
    hidden: usize,
    games: &[Played],
    schedule: &Schedule,
) -> Result<Network> {
    let width = hidden / LANES;
    ensure!(
        hidden.is_multiple_of(LANES) && (1..=Network::WIDEST).contains(&width),
        "the hidden units must be a multiple of {LANES}, up to {}",
        Network::WIDEST * LANES
    );
    let atlas = start.atlas();
    let inputs = Inputs::new(&atlas);
    let (sieve, steepness) = match threats {
        None => (Sieve::Quiet, 1.0),
        Some(_) => (Sieve::Any, Score::CENTIPAWNS_PER_LOGIT as f32 / dice::CENTIPAWNS_PER_LOGIT),
    };
    let samples = collect(start, games, sieve, schedule.lambda, |positions| {
        runs::cut(positions, &inputs, base.clone(), threats)
    })?;
    let mut pieces = 0_usize;
    start.for_each_piece(|_| pieces += 1);
    let layers = Layers::zero(inputs.len(), width, pieces.div_ceil(BUCKETS).max(1), steepness);
    let gradients = vec![layers.clone(); rayon::current_num_threads().min(MOST_THREADS)];
    let mut trainee = Trainee { factors: Factors::new(&atlas, width), layers, gradients };
    let material = atlas.kinds.iter().map(|kind| kind.value).filter(|_| base.is_none());
    let first = trainee.factors.first_weights(schedule.seed, &material.collect::<Vec<_>>());
    let weights = optimise(&mut trainee, first, &samples, schedule)?;
    trainee.factors.merge(&weights, &mut trainee.layers);
    Ok(trainee.layers.quantise())
}

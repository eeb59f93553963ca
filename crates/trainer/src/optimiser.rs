//! Gradient descent by Adam, in seeded epochs with a checkpoint after each.

use std::path::PathBuf;

use anyhow::Result;
use oddboard_cpu::accelerated;
use oddboard_game::scramble;
use rayon::prelude::*;

use crate::checkpoint::Checkpoint;
use crate::progress::say;
use crate::samples::Samples;

/// One core's share of a step.
const WEIGHTS_AT_ONCE: usize = 1 << 15;

/// How to learn.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// The passes over the data.
    pub epochs: u32,
    /// Decides the first weights, and the order of samples.
    pub seed: u64,
    /// How much a position's label owes to the rest of the game, rather than to its own search.
    pub lambda: f32,
    /// How strongly weights are held back. Less data needs more.
    pub decay: f32,
    /// Where the state is kept between epochs. A run with the same data and settings resumes from it.
    pub checkpoint: PathBuf,
}

/// Something with weights to learn.
pub(crate) trait Model {
    type Sample;

    /// The step size at the start; it falls to nothing.
    const RATE: f32;
    /// The samples in one step.
    const BATCH: usize;

    /// How many positions `sample` has.
    fn positions(_sample: &Self::Sample) -> usize {
        1
    }

    /// Adds the slope of the error over `batch` to `gradient`, and gives the summed error.
    fn backward(&mut self, weights: &[f32], batch: &[&Self::Sample], gradient: &mut [f32]) -> f32;

    /// Draws the weights towards zero after a step of size `rate`.
    fn decay(&self, _weights: &mut [f32], _rate: f32) {}
}

/// The weights, and Adam's running mean of each one's slope and of its square.
struct State {
    epoch: u32,
    vectors: [Vec<f32>; 3],
}

pub(crate) fn optimise<M: Model>(
    model: &mut M,
    first: Vec<f32>,
    samples: &Samples<M::Sample>,
    schedule: &Schedule,
) -> Result<Vec<f32>> {
    let mut gradient = vec![0.0; first.len()];
    let test: Vec<_> = samples.test.iter().collect();
    let before = mean_error(model, &first, &test);
    let positions: usize = samples.training.iter().map(M::positions).sum();
    let tested: usize = samples.test.iter().map(M::positions).sum();
    say(format_args!("{positions} positions, {tested} held back; error before {before:.6}"));
    let settings = [
        schedule.seed,
        schedule.decay.to_bits().into(),
        schedule.epochs.into(),
        samples.training.len() as u64,
        before.to_bits(),
    ];
    let checkpoint = Checkpoint::new(&schedule.checkpoint, settings);
    let mut state = State::load(&checkpoint, first.len())
        .unwrap_or(State { epoch: 0, vectors: [first, gradient.clone(), gradient.clone()] });

    while state.epoch < schedule.epochs {
        let mut order: Vec<_> = samples.training.iter().collect();
        fastrand::Rng::with_seed(scramble(schedule.seed) ^ u64::from(state.epoch))
            .shuffle(&mut order);
        let batches = order.len().div_ceil(M::BATCH);
        let mut total = 0.0;
        for (index, batch) in order.chunks(M::BATCH).enumerate() {
            let step = state.epoch as usize * batches + index + 1;
            let remaining = 1.0 - step as f32 / (schedule.epochs as usize * batches + 1) as f32;
            let rate = M::RATE * remaining * (step as f32 / 50.0).min(1.0);
            total += f64::from(model.backward(&state.vectors[0], batch, &mut gradient));
            state.step(&mut gradient, rate * (1.0 - 0.99_f32.powi(step as i32)).sqrt());
            model.decay(&mut state.vectors[0], rate * schedule.decay);
        }
        state.epoch += 1;
        checkpoint.save(state.epoch, state.vectors.iter().flatten().copied())?;
        let training = total / positions as f64;
        let held_back = mean_error(model, &state.vectors[0], &test);
        say(format_args!(
            "epoch {} of {}: error {training:.6}, held back {held_back:.6}",
            state.epoch, schedule.epochs
        ));
    }
    let [weights, ..] = state.vectors;
    Ok(weights)
}

fn mean_error<M: Model>(model: &mut M, weights: &[f32], samples: &[&M::Sample]) -> f64 {
    let mut unused = vec![0.0; weights.len()];
    let total: f64 = samples
        .chunks(M::BATCH)
        .map(|batch| f64::from(model.backward(weights, batch, &mut unused)))
        .sum();
    total / samples.iter().map(|&sample| M::positions(sample)).sum::<usize>() as f64
}

impl State {
    /// Goes down `gradient`, and clears it.
    fn step(&mut self, gradient: &mut [f32], rate: f32) {
        let [weights, means, squares] =
            self.vectors.each_mut().map(|vector| vector.par_chunks_mut(WEIGHTS_AT_ONCE));
        let shares = (weights, means, squares, gradient.par_chunks_mut(WEIGHTS_AT_ONCE));
        shares.into_par_iter().for_each(|(weights, means, squares, gradient)| {
            let all = weights.iter_mut().zip(means).zip(squares).zip(gradient);
            accelerated(
                #[inline(always)]
                move || {
                    for (((weight, mean), square), slope) in all {
                        let slope = std::mem::take(slope);
                        // The tiny terms keep unused weights out of the slow, subnormal range.
                        *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                        *square = 0.99 * *square + 0.01 * slope * slope + 1e-20;
                        *weight -= rate * *mean / (square.sqrt() + 1e-3);
                    }
                },
            );
        });
    }

    fn load(checkpoint: &Checkpoint<'_>, length: usize) -> Option<Self> {
        let (epoch, values) = checkpoint.load(3 * length)?;
        say(format_args!("resuming after epoch {epoch}"));
        let vectors = std::array::from_fn(|index| values[index * length..][..length].to_vec());
        Some(Self { epoch, vectors })
    }
}

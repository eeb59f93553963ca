//! Training a network on what its base evaluation misses.

use anyhow::Result;
use oddboard_cpu::accelerated;
use oddboard_eval::{Inputs, Network};
use oddboard_game::{Atlas, Evaluator, Placement, Side};

use crate::optimiser::{Model, Schedule, optimise};
use crate::samples::{collect, error};
use crate::shard::Played;

const HIDDEN: usize = Network::HIDDEN;
type Row = [f32; HIDDEN];

/// The rows that come before those of the inputs: the bias, and the two outputs.
const FIXED_ROWS: usize = 3;
/// Room for the files, and for the ranks, of any board.
const LINES: usize = 24;
/// How fast the rows of single inputs decay, and the shared ones.
const DECAY: [f32; 2] = [1.0, 0.1];

struct Sample {
    /// The inputs of the mover's view, then as many of the other's.
    inputs: Box<[u16]>,
    /// The base evaluation and the target, for the mover.
    base: f32,
    target: f32,
}

/// An input's row is its own, plus rows that it shares with the same piece anywhere, on its rank and
/// on its file. The shared rows learn from far more positions.
struct Trainee {
    parts: Vec<[usize; 4]>,
    rows: Vec<Row>,
    slopes: Vec<Row>,
}

impl Trainee {
    fn new(atlas: &Atlas, inputs: usize) -> Self {
        let cells = atlas.cells.len();
        let parts = (0..inputs).map(|input| {
            let (cell, shared) =
                (atlas.cells[input % cells], FIXED_ROWS + inputs + input / cells * (1 + 2 * LINES));
            let line = |number: i32| number.rem_euclid(LINES as i32) as usize;
            [
                FIXED_ROWS + input,
                shared,
                shared + 1 + line(cell.rank),
                shared + 1 + LINES + line(cell.file),
            ]
        });
        Self {
            parts: parts.collect(),
            rows: vec![[0.0; HIDDEN]; inputs],
            slopes: vec![[0.0; HIDDEN]; inputs],
        }
    }

    /// The output starts at zero, so that the first error is the base evaluation's.
    fn first_weights(&self, seed: u64) -> Vec<f32> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let rows = self.parts.iter().flatten().max().map_or(0, |last| last + 1);
        let weight = |index: usize| match index / HIDDEN {
            0 => 0.25,
            1 | 2 => 0.0,
            _ => (rng.f32() - 0.5) * 0.04,
        };
        (0..rows * HIDDEN).map(weight).collect()
    }

    #[inline(always)]
    fn merge(&mut self, weights: &[Row]) {
        for (row, parts) in self.rows.iter_mut().zip(&self.parts) {
            *row = [0.0; HIDDEN];
            for &part in parts {
                add(row, &weights[part]);
            }
        }
    }

    #[inline(always)]
    fn learn(&mut self, weights: &[Row], sample: &Sample, gradient: &mut [Row]) -> f32 {
        let views: [&[u16]; 2] = sample.inputs.split_at(sample.inputs.len() / 2).into();
        let (mut hidden, mut products) = ([weights[0]; 2], [0.0; HIDDEN]);
        for view in 0..2 {
            let mut sum = weights[0];
            for &input in views[view] {
                add(&mut sum, &self.rows[usize::from(input)]);
            }
            for unit in 0..HIDDEN {
                hidden[view][unit] = sum[unit].clamp(0.0, 1.0);
                products[unit] += hidden[view][unit] * hidden[view][unit] * weights[1 + view][unit];
            }
        }
        let output = products.iter().sum::<f32>() * Network::OUTPUT_CENTIPAWNS as f32;
        let (squared, slope) = error(sample.base + output, sample.target);
        for view in 0..2 {
            let mut back = [0.0; HIDDEN];
            for unit in 0..HIDDEN {
                let active = hidden[view][unit];
                gradient[1 + view][unit] += slope * active * active;
                back[unit] =
                    if active < 1.0 { 2.0 * slope * active * weights[1 + view][unit] } else { 0.0 };
            }
            add(&mut gradient[0], &back);
            for &input in views[view] {
                add(&mut self.slopes[usize::from(input)], &back);
            }
        }
        squared
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for unit in 0..HIDDEN {
        sum[unit] += row[unit];
    }
}

impl Model for Trainee {
    type Sample = Sample;

    const RATE: f32 = 0.004;

    fn backward(&mut self, weights: &[f32], batch: &[&Sample], gradient: &mut [f32]) -> f32 {
        let (weights, gradient) = (weights.as_chunks().0, gradient.as_chunks_mut().0);
        accelerated(
            #[inline(always)]
            || {
                self.merge(weights);
                let mut total = 0.0;
                for (index, sample) in batch.iter().enumerate() {
                    // Shuffled samples are all over memory.
                    if let Some([near, _, _, far]) = batch.get(index + 2..index + 6) {
                        oddboard_cpu::prefetch(*far);
                        near.inputs.iter().step_by(32).for_each(oddboard_cpu::prefetch);
                    }
                    total += self.learn(weights, sample, gradient);
                }
                for (slopes, parts) in self.slopes.iter_mut().zip(&self.parts) {
                    for &part in parts {
                        add(&mut gradient[part], slopes);
                    }
                    *slopes = [0.0; HIDDEN];
                }
                total
            },
        )
    }

    fn decay(&self, weights: &mut [f32], rate: f32) {
        let (fixed, rest) = weights.split_at_mut(FIXED_ROWS * HIDDEN);
        let (own, shared) = rest.split_at_mut(self.parts.len() * HIDDEN);
        fixed.iter_mut().for_each(|weight| {
            *weight = weight.clamp(-Network::WEIGHT_LIMIT, Network::WEIGHT_LIMIT)
        });
        for (rows, decay) in [own, shared].into_iter().zip(DECAY) {
            rows.iter_mut().for_each(|weight| *weight = *weight * (1.0 - rate * decay) + 1e-20);
        }
    }
}

/// A network that, added to `base`, best predicts `games`.
pub fn fit<G: Placement>(
    start: &G,
    mut base: impl Evaluator<G>,
    games: &[Played],
    schedule: &Schedule,
) -> Result<Network> {
    let atlas = start.atlas();
    let encoding = Inputs::new(&atlas);
    let samples = collect(start, games, schedule.foresight, |position, target| {
        let (mover, mut inputs) = (position.side(), Vec::new());
        for viewer in [mover, !mover] {
            encoding.for_each(position, viewer, |input| inputs.push(input as u16));
        }
        base.reset(position);
        let base = base.score(position, mover.player()) as f32;
        Sample {
            inputs: inputs[..].into(),
            base,
            target: if mover == Side::White { target } else { 1.0 - target },
        }
    })?;
    let mut trainee = Trainee::new(&atlas, encoding.len());
    let first = trainee.first_weights(schedule.seed);
    let weights = optimise(&mut trainee, first, &samples, schedule)?;
    let rows = weights.as_chunks().0;
    trainee.merge(rows);
    Ok(Network::quantise(&trainee.rows, &rows[0], &[rows[1], rows[2]]))
}

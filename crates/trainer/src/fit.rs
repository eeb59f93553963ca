//! Training a network on what its base evaluation misses.

use anyhow::Result;
use oddboard_cpu::accelerated;
use oddboard_eval::{Inputs, LANES, Network};
use oddboard_game::{Atlas, Evaluator, Notation, Placement, Side};

use crate::optimiser::{Model, Schedule, optimise};
use crate::samples::{collect, error};
use crate::shard::Played;

type Block = [f32; LANES];

/// The rows that come before those of the inputs: the bias, and the two outputs.
const FIXED_ROWS: usize = 3;
/// Room for the files, for the ranks, and for the regions of any board.
const LINES: usize = 16;
/// The rows that the inputs of one piece share: everywhere, and by rank, file and region.
const SHARED_ROWS: usize = 1 + 3 * LINES;
/// How fast the rows of single inputs decay, and the shared ones.
const DECAY: [f32; 2] = [1.0, 0.1];
/// The centipawns of a direct weight of 1.
const DIRECT_CENTIPAWNS: f32 = 100.0;
/// The widest hidden layer, in blocks.
const WIDEST: usize = 8;

struct Sample {
    /// The inputs of the mover's view, then as many of the other's.
    inputs: Box<[u16]>,
    /// The base evaluation and the target, for the mover.
    base: f32,
    target: f32,
}

/// An input's weights are its own, plus those that it shares with the same piece elsewhere. The
/// shared ones learn from far more positions.
///
/// The optimiser's weights are all rows, and then one direct weight for each row.
struct Trainee {
    width: usize,
    row_count: usize,
    /// The rows that each input sums.
    parts: Vec<[usize; 5]>,
    merged: Merged,
    gradients: Merged,
}

/// A row and a direct weight for each input.
#[derive(Clone)]
struct Merged {
    rows: Vec<Block>,
    direct: Vec<f32>,
}

impl Trainee {
    fn new(atlas: &Atlas, inputs: usize, width: usize) -> Self {
        let cells = atlas.cells.len();
        let shared = |piece: usize| FIXED_ROWS + inputs + piece * SHARED_ROWS;
        let parts = (0..inputs).map(|input| {
            let cell = atlas.cells[input % cells];
            let shared = shared(input / cells);
            let [rank, file] = [cell.rank, cell.file].map(|it| (it + 1).rem_euclid(12) as usize);
            let lines = [rank, LINES + file, 2 * LINES + rank / 3 * 4 + file / 3];
            let [a, b, c] = lines.map(|line| shared + 1 + line);
            [FIXED_ROWS + input, shared, a, b, c]
        });
        let merged = Merged { rows: vec![[0.0; LANES]; inputs * width], direct: vec![0.0; inputs] };
        Self {
            width,
            row_count: shared(inputs / cells),
            parts: parts.collect(),
            gradients: merged.clone(),
            merged,
        }
    }

    /// The output starts at zero, so that the first error is that of the base, or of `material`.
    fn first_weights(&self, seed: u64, material: impl Iterator<Item = i32>) -> Vec<f32> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let units = self.width * LANES;
        let weight = |index: usize| match index / units {
            0 => 0.25,
            1 | 2 => 0.0,
            _ => (rng.f32() - 0.5) * 0.04,
        };
        let mut direct = vec![0.0; self.row_count];
        for (kind, value) in material.enumerate() {
            direct[FIXED_ROWS + self.parts.len() + 2 * kind * SHARED_ROWS] =
                value as f32 / DIRECT_CENTIPAWNS;
        }
        (0..self.row_count * units).map(weight).chain(direct).collect()
    }

    fn split<'a>(&self, weights: &'a [f32]) -> (&'a [Block], &'a [f32]) {
        let (rows, direct) = weights.split_at(weights.len() - self.row_count);
        (rows.as_chunks().0, direct)
    }

    #[inline(always)]
    fn merge(&mut self, rows: &[Block], direct: &[f32]) {
        for (input, parts) in self.parts.iter().enumerate() {
            for block in 0..self.width {
                let mut sum = [0.0; LANES];
                for &part in parts {
                    add(&mut sum, &rows[part * self.width + block]);
                }
                self.merged.rows[input * self.width + block] = sum;
            }
            self.merged.direct[input] =
                parts.iter().map(|&part| direct[part] * DIRECT_CENTIPAWNS).sum();
        }
    }

    /// Hands each input's gradients to the rows that it sums.
    #[inline(always)]
    fn share_out(&mut self, rows: &mut [Block], direct: &mut [f32]) {
        for (input, parts) in self.parts.iter().enumerate() {
            for &part in parts {
                for block in 0..self.width {
                    add(
                        &mut rows[part * self.width + block],
                        &self.gradients.rows[input * self.width + block],
                    );
                }
                direct[part] += self.gradients.direct[input];
            }
        }
        self.gradients.rows.fill([0.0; LANES]);
        self.gradients.direct.fill(0.0);
    }

    /// `hidden` is room for both views' activations, so that no sample has to clear it.
    #[inline(always)]
    fn learn(
        &mut self,
        weights: &[Block],
        sample: &Sample,
        gradient: &mut [Block],
        hidden: &mut [[Block; WIDEST]; 2],
    ) -> f32 {
        let views: [&[u16]; 2] = sample.inputs.split_at(sample.inputs.len() / 2).into();
        let width = self.width;
        let mut products = [0.0; LANES];
        let mut direct = [0.0; 2];
        for view in 0..2 {
            for block in 0..width {
                let mut sum = weights[block];
                for &input in views[view] {
                    add(&mut sum, &self.merged.rows[usize::from(input) * width + block]);
                }
                let active = &mut hidden[view][block];
                let output = &weights[(1 + view) * width + block];
                for lane in 0..LANES {
                    active[lane] = sum[lane].clamp(0.0, 1.0);
                    products[lane] += active[lane] * active[lane] * output[lane];
                }
            }
            for &input in views[view] {
                direct[view] += self.merged.direct[usize::from(input)];
            }
        }
        let output = products.iter().sum::<f32>() * Network::OUTPUT_CENTIPAWNS as f32;
        let (squared, slope) = error(sample.base + direct[0] - direct[1] + output, sample.target);
        for view in 0..2 {
            for block in 0..width {
                let mut back = [0.0; LANES];
                let output = (1 + view) * width + block;
                for lane in 0..LANES {
                    let active = hidden[view][block][lane];
                    gradient[output][lane] += slope * active * active;
                    back[lane] = if active < 1.0 {
                        2.0 * slope * active * weights[output][lane]
                    } else {
                        0.0
                    };
                }
                add(&mut gradient[block], &back);
                for &input in views[view] {
                    add(&mut self.gradients.rows[usize::from(input) * width + block], &back);
                }
            }
            for &input in views[view] {
                self.gradients.direct[usize::from(input)] += [slope, -slope][view];
            }
        }
        squared
    }
}

#[inline(always)]
fn add(sum: &mut Block, block: &Block) {
    for lane in 0..LANES {
        sum[lane] += block[lane];
    }
}

impl Model for Trainee {
    type Sample = Sample;

    const RATE: f32 = 0.003;
    const BATCH: usize = 4096;

    fn backward(&mut self, weights: &[f32], batch: &[&Sample], gradient: &mut [f32]) -> f32 {
        let (rows, direct) = self.split(weights);
        let (row_slopes, direct_slopes) = gradient.split_at_mut(weights.len() - self.row_count);
        let row_slopes = row_slopes.as_chunks_mut().0;
        accelerated(
            #[inline(always)]
            || {
                self.merge(rows, direct);
                let mut total = 0.0;
                let mut hidden = [[[0.0; LANES]; WIDEST]; 2];
                for (index, sample) in batch.iter().enumerate() {
                    // Shuffled samples are all over memory.
                    if let Some([near, _, _, far]) = batch.get(index + 2..index + 6) {
                        oddboard_cpu::prefetch(*far);
                        near.inputs.iter().step_by(32).for_each(oddboard_cpu::prefetch);
                    }
                    total += self.learn(rows, sample, row_slopes, &mut hidden);
                }
                self.share_out(row_slopes, direct_slopes);
                total
            },
        )
    }

    fn decay(&self, weights: &mut [f32], rate: f32) {
        let units = self.width * LANES;
        let (rows, direct) = weights.split_at_mut(self.row_count * units);
        let (fixed, rest) = rows.split_at_mut(FIXED_ROWS * units);
        let (own, shared) = rest.split_at_mut(self.parts.len() * units);
        fixed.iter_mut().for_each(|weight| {
            *weight = weight.clamp(-Network::WEIGHT_LIMIT, Network::WEIGHT_LIMIT)
        });
        let own_direct = &mut direct[FIXED_ROWS..][..self.parts.len()];
        for (weights, decay) in [(own, DECAY[0]), (own_direct, DECAY[0]), (shared, DECAY[1])] {
            weights.iter_mut().for_each(|weight| *weight = *weight * (1.0 - rate * decay) + 1e-20);
        }
    }
}

/// A network of `hidden` units that, added to `base`, best predicts `games`. Without a base, it
/// starts from the pieces' values.
pub fn fit<G: Placement + Notation>(
    start: &G,
    mut base: Option<impl Evaluator<G>>,
    hidden: usize,
    games: &[Played],
    schedule: &Schedule,
) -> Result<Network> {
    let atlas = start.atlas();
    let width = hidden / LANES;
    anyhow::ensure!(
        hidden.is_multiple_of(LANES) && (1..=WIDEST).contains(&width),
        "the hidden units must be a multiple of {LANES}, up to {}",
        WIDEST * LANES
    );
    let encoding = Inputs::new(&atlas);
    let mut inputs = Vec::new();
    let samples = collect(start, games, schedule.lambda, |position, target| {
        let mover = position.side();
        inputs.clear();
        for viewer in [mover, !mover] {
            encoding.for_each(position, viewer, |input| inputs.push(input as u16));
        }
        let base = base.as_mut().map_or(0, |base| {
            base.reset(position);
            base.score(position, mover.player())
        });
        Sample {
            inputs: inputs[..].into(),
            base: base as f32,
            target: if mover == Side::White { target } else { 1.0 - target },
        }
    })?;
    let mut trainee = Trainee::new(&atlas, encoding.len(), width);
    let material = atlas.kinds.iter().map(|kind| kind.value).filter(|_| base.is_none());
    let first = trainee.first_weights(schedule.seed, material);
    let weights = optimise(&mut trainee, first, &samples, schedule)?;
    let (rows, direct) = trainee.split(&weights);
    trainee.merge(rows, direct);
    let (bias, output) = rows[..FIXED_ROWS * width].split_at(width);
    Ok(Network::quantise(bias, output, 1, &trainee.merged.rows, &trainee.merged.direct))
}

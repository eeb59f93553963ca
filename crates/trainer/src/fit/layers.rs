//! A network in floating point, and the gradient of its error over a run (backpropagation).

use oddboard_eval::{LANES, Network};

use super::runs::{Change, RUN_LENGTH, Run};
use crate::samples::error;

/// The output buckets, by the number of pieces.
pub(super) const BUCKETS: usize = 8;

/// Part of a row of weights. It begins a cache line, or else every access would touch two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block(pub [f32; LANES]);

impl Block {
    pub(super) const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub(super) fn add(&mut self, other: &[f32; LANES]) {
        for (sum, term) in self.0.iter_mut().zip(other) {
            *sum += term;
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &[f32; LANES]) {
        for (sum, term) in self.0.iter_mut().zip(other) {
            *sum -= term;
        }
    }
}

/// The weights of a network, or their gradients.
#[derive(Clone)]
pub(super) struct Layers {
    /// The blocks in a row.
    pub width: usize,
    pub bucket_pieces: usize,
    /// How fast the chance of winning grows with a lead, beside that of a game without a die.
    steepness: f32,
    /// The row of biases, and then each bucket's output rows: for the mover's view, and the other's.
    pub head: Vec<Block>,
    pub rows: Vec<Block>,
    /// Each input's centipawns.
    pub direct: Vec<f32>,
}

/// Room for the activations of a run, by view, block and step, so that no run has to clear it.
pub(super) type Activations = [[[Block; RUN_LENGTH]; Network::WIDEST]; 2];

impl Layers {
    pub(super) fn zero(inputs: usize, width: usize, bucket_pieces: usize, steepness: f32) -> Self {
        Self {
            width,
            bucket_pieces,
            steepness,
            head: vec![Block::ZERO; (1 + 2 * BUCKETS) * width],
            rows: vec![Block::ZERO; inputs * width],
            direct: vec![0.0; inputs],
        }
    }

    pub(super) fn quantise(&self) -> Network {
        let plain = |blocks: &[Block]| blocks.iter().map(|block| block.0).collect::<Vec<_>>();
        let (bias, output) = self.head.split_at(self.width);
        let rows = plain(&self.rows);
        Network::quantise(&plain(bias), &plain(output), self.bucket_pieces, &rows, &self.direct)
    }

    /// Adds the gradient of the error over `run` to `gradient`, and gives the summed squared error.
    #[inline(always)]
    pub(super) fn learn(&self, run: &Run, gradient: &mut Self, room: &mut Activations) -> f32 {
        let steps = run.steps();
        let changes = run.changes();
        let mut outputs = [[0; RUN_LENGTH]; 2];
        for (index, step) in steps.iter().enumerate() {
            let bucket = Network::bucket(step.pieces.into(), self.bucket_pieces, BUCKETS);
            for (view, outputs) in outputs.iter_mut().enumerate() {
                outputs[index] = (1 + 2 * bucket + (view ^ usize::from(step.mover))) * self.width;
            }
        }
        let views = [0, 1]
            .map(|view| Trail { changes: &changes[view][..steps.len()], outputs: &outputs[view] });

        let mut products = [[0.0; 16]; RUN_LENGTH];
        let white = self.forward(views[0], &mut room[0], &mut products);
        let black = self.forward(views[1], &mut room[1], &mut products);
        let mut total = 0.0;
        let mut slopes = [0.0; RUN_LENGTH];
        let mut white_slopes = [0.0; RUN_LENGTH];
        for (index, step) in steps.iter().enumerate() {
            let sign = if step.mover == 0 { 1.0 } else { -1.0 };
            let hidden = products[index].iter().sum::<f32>() * Network::OUTPUT_CENTIPAWNS as f32;
            let score = f32::from(step.base) + sign * (white[index] - black[index]) + hidden;
            let (squared, slope) = error(score * self.steepness, step.target);
            total += squared;
            slopes[index] = slope;
            white_slopes[index] = sign * slope;
        }
        self.backward(views[0], &room[0], &slopes, gradient);
        self.backward(views[1], &room[1], &slopes, gradient);
        gradient.add_direct(views[0], &white_slopes);
        gradient.add_direct(views[1], &white_slopes.map(|slope| -slope));
        total
    }

    /// Fills in one view's activations, adds its part of the output to `products`, and gives the sum
    /// of its direct weights at each step.
    #[inline(always)]
    fn forward(
        &self,
        trail: Trail<'_>,
        activations: &mut [[Block; RUN_LENGTH]],
        products: &mut [[f32; 16]; RUN_LENGTH],
    ) -> [f32; RUN_LENGTH] {
        for (block, activations) in activations[..self.width].iter_mut().enumerate() {
            let row = |input: u16| &self.rows[usize::from(input) * self.width + block].0;
            let mut sum = self.head[block];
            for (index, change) in trail.changes.iter().enumerate() {
                for &input in change.off {
                    sum.subtract(row(input));
                }
                for &input in change.on {
                    sum.add(row(input));
                }
                let output = &self.head[trail.outputs[index] + block].0;
                let mut product = products[index];
                for lane in 0..LANES {
                    let active = sum.0[lane].clamp(0.0, 1.0);
                    activations[index].0[lane] = active;
                    product[lane % 16] += active * active * output[lane];
                }
                products[index] = product;
            }
        }
        let weigh =
            |inputs: &[u16]| inputs.iter().map(|&it| self.direct[usize::from(it)]).sum::<f32>();
        let mut sums = [0.0; RUN_LENGTH];
        let mut sum = 0.0;
        for (index, change) in trail.changes.iter().enumerate() {
            sum += weigh(change.on) - weigh(change.off);
            sums[index] = sum;
        }
        sums
    }

    /// An input counts from the step where it comes on to the one where it goes off. So, going
    /// backwards, it gets the sum of all later gradients at the first, and loses it at the second.
    #[inline(always)]
    fn backward(
        &self,
        trail: Trail<'_>,
        activations: &[[Block; RUN_LENGTH]],
        slopes: &[f32; RUN_LENGTH],
        gradient: &mut Self,
    ) {
        for (block, activations) in activations[..self.width].iter().enumerate() {
            let mut later = Block::ZERO;
            for (index, change) in trail.changes.iter().enumerate().rev() {
                let output = self.head[trail.outputs[index] + block].0;
                let mut output_gradient = [0.0; LANES];
                for lane in 0..LANES {
                    let active = activations[index].0[lane];
                    let pull = slopes[index] * active;
                    output_gradient[lane] = pull * active;
                    later.0[lane] += if active < 1.0 { 2.0 * pull * output[lane] } else { 0.0 };
                }
                gradient.head[trail.outputs[index] + block].add(&output_gradient);
                for &input in change.off {
                    gradient.rows[usize::from(input) * self.width + block].subtract(&later.0);
                }
                for &input in change.on {
                    gradient.rows[usize::from(input) * self.width + block].add(&later.0);
                }
            }
            gradient.head[block].add(&later.0);
        }
    }

    #[inline(always)]
    fn add_direct(&mut self, trail: Trail<'_>, slopes: &[f32; RUN_LENGTH]) {
        let mut later = 0.0;
        for (change, slope) in trail.changes.iter().zip(slopes).rev() {
            later += slope;
            change.off.iter().for_each(|&input| self.direct[usize::from(input)] -= later);
            change.on.iter().for_each(|&input| self.direct[usize::from(input)] += later);
        }
    }
}

/// One side's view through a run.
#[derive(Clone, Copy)]
struct Trail<'a> {
    changes: &'a [Change<'a>],
    /// Where its output row begins, at each step.
    outputs: &'a [usize; RUN_LENGTH],
}

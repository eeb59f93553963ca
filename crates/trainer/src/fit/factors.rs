//! The weights as the optimiser has them: factorised. An input's row is one of its own, plus those
//! that it shares with the same piece elsewhere; a bucket's output rows are its own, plus a pair that
//! all buckets share. The shared rows learn from far more positions.

use oddboard_cpu::accelerated;
use oddboard_eval::{LANES, Network};
use oddboard_game::Atlas;
use rayon::prelude::*;

use super::layers::{BUCKETS, Block, Layers};

/// The rows before those of the pieces: the bias, each bucket's outputs, and the shared outputs.
const HEAD_ROWS: usize = SHARED_OUTPUTS + 2;
const SHARED_OUTPUTS: usize = 1 + 2 * BUCKETS;
/// Room for the files, for the ranks, and for the regions of any board.
const LINES: usize = 16;
/// The rows that the inputs of one piece share: everywhere, and by rank, file and region.
const SHARED_ROWS: usize = 1 + 3 * LINES;
/// How fast rows of their own decay, and shared ones.
const OWN_DECAY: f32 = 1.0;
const SHARED_DECAY: f32 = 0.1;
/// The centipawns of a direct weight of 1.
const DIRECT_CENTIPAWNS: f32 = 100.0;
/// Keeps unused weights out of the slow, subnormal range.
const TINY: f32 = 1e-20;

/// Where each weight is. The head comes first. Then each piece has its cells' rows, its shared rows,
/// and a direct weight for each of those.
pub(super) struct Factors {
    width: usize,
    pieces: usize,
    /// For each cell, the rows of a piece that its input sums.
    parts: Vec<[usize; 5]>,
}

impl Factors {
    pub(super) fn new(atlas: &Atlas, width: usize) -> Self {
        let shared = atlas.cells.len();
        let parts = atlas.cells.iter().enumerate().map(|(own, cell)| {
            let [rank, file] = [cell.rank, cell.file].map(|it| (it + 1).rem_euclid(12) as usize);
            let lines = [rank, LINES + file, 2 * LINES + rank / 3 * 4 + file / 3];
            let [rank, file, region] = lines.map(|line| shared + 1 + line);
            [own, shared, rank, file, region]
        });
        Self { width, pieces: 2 * atlas.kinds.len(), parts: parts.collect() }
    }

    fn units(&self) -> usize {
        self.width * LANES
    }

    fn piece_rows(&self) -> usize {
        self.parts.len() + SHARED_ROWS
    }

    fn piece_length(&self) -> usize {
        self.piece_rows() * (self.units() + 1)
    }

    /// The output starts at zero, so that the first error is that of the base, or of `material`.
    pub(super) fn first_weights(&self, seed: u64, material: &[i32]) -> Vec<f32> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut weights = vec![0.25; self.units()];
        weights.resize(HEAD_ROWS * self.units(), 0.0);
        for piece in 0..self.pieces {
            weights.extend((0..self.piece_rows() * self.units()).map(|_| (rng.f32() - 0.5) * 0.04));
            let mut direct = vec![0.0; self.piece_rows()];
            if let Some(&value) = material.get(piece / 2).filter(|_| piece % 2 == 0) {
                direct[self.parts.len()] = value as f32 / DIRECT_CENTIPAWNS;
            }
            weights.extend(direct);
        }
        weights
    }

    /// Sums `weights` into `layers`.
    pub(super) fn merge(&self, weights: &[f32], layers: &mut Layers) {
        let (head, pieces) = weights.split_at(HEAD_ROWS * self.units());
        let head = head.as_chunks::<LANES>().0;
        for (index, block) in layers.head.iter_mut().enumerate() {
            *block = Block(head[index]);
            if let Some(shared) = self.shared_output(index) {
                block.add(&head[shared]);
            }
        }
        let cells = self.parts.len();
        let merged = layers.rows.par_chunks_mut(cells * self.width);
        let merged = merged.zip(layers.direct.par_chunks_mut(cells));
        merged.zip(pieces.par_chunks(self.piece_length())).for_each(|((rows, direct), piece)| {
            accelerated(
                #[inline(always)]
                || self.merge_piece(piece, rows, direct),
            );
        });
    }

    #[inline(always)]
    fn merge_piece(&self, piece: &[f32], merged_rows: &mut [Block], merged_direct: &mut [f32]) {
        let (rows, direct) = piece.split_at(self.piece_rows() * self.units());
        let rows = rows.as_chunks::<LANES>().0;
        for (cell, parts) in self.parts.iter().enumerate() {
            for block in 0..self.width {
                let mut sum = Block::ZERO;
                for &part in parts {
                    sum.add(&rows[part * self.width + block]);
                }
                merged_rows[cell * self.width + block] = sum;
            }
            merged_direct[cell] = parts.iter().map(|&part| direct[part] * DIRECT_CENTIPAWNS).sum();
        }
    }

    /// The block that all buckets add to this one of the head, unless it is a bias.
    fn shared_output(&self, block: usize) -> Option<usize> {
        let within = block.checked_sub(self.width)? % (2 * self.width);
        Some(SHARED_OUTPUTS * self.width + within)
    }

    /// Hands each thread's gradients on to the weights that were summed, and clears them.
    pub(super) fn share_out(&self, threads: &mut [Layers], gradient: &mut [f32]) {
        let (head, pieces) = gradient.split_at_mut(HEAD_ROWS * self.units());
        let head = head.as_chunks_mut::<LANES>().0;
        let cells = self.parts.len();
        let mut by_piece: Vec<Vec<_>> = (0..self.pieces).map(|_| Vec::new()).collect();
        for layers in threads {
            for (index, block) in layers.head.iter_mut().enumerate() {
                for part in std::iter::once(index).chain(self.shared_output(index)) {
                    add_to(&mut head[part], block);
                }
                *block = Block::ZERO;
            }
            let rows = layers.rows.chunks_mut(cells * self.width);
            for (piece, found) in by_piece.iter_mut().zip(rows.zip(layers.direct.chunks_mut(cells)))
            {
                piece.push(found);
            }
        }
        pieces.par_chunks_mut(self.piece_length()).zip(by_piece).for_each(|(piece, mut found)| {
            accelerated(
                #[inline(always)]
                || self.share_out_piece(&mut found, piece),
            );
        });
    }

    #[inline(always)]
    fn share_out_piece(&self, threads: &mut [(&mut [Block], &mut [f32])], piece: &mut [f32]) {
        let (rows, direct) = piece.split_at_mut(self.piece_rows() * self.units());
        let rows = rows.as_chunks_mut::<LANES>().0;
        for (cell, parts) in self.parts.iter().enumerate() {
            for block in 0..self.width {
                let mut sum = Block::ZERO;
                for (found, _) in threads.iter_mut() {
                    sum.add(&found[cell * self.width + block].0);
                    found[cell * self.width + block] = Block::ZERO;
                }
                for &part in parts {
                    add_to(&mut rows[part * self.width + block], &sum);
                }
            }
            let sum: f32 =
                threads.iter_mut().map(|(_, found)| std::mem::take(&mut found[cell])).sum();
            parts.iter().for_each(|&part| direct[part] += sum);
        }
    }

    /// Draws `weights` towards zero, and keeps the head within what a network can store.
    pub(super) fn decay(&self, weights: &mut [f32], rate: f32) {
        let shrink = |weights: &mut [f32], decay: f32| {
            weights.iter_mut().for_each(|weight| *weight = *weight * (1.0 - rate * decay) + TINY);
        };
        let limit = |weight: f32| weight.clamp(-Network::WEIGHT_LIMIT, Network::WEIGHT_LIMIT);
        let (head, pieces) = weights.split_at_mut(HEAD_ROWS * self.units());
        let (bias, outputs) = head.split_at_mut(self.units());
        let (own, shared) = outputs.split_at_mut(2 * BUCKETS * self.units());
        bias.iter_mut().chain(&mut *shared).for_each(|weight| *weight = limit(*weight));
        shrink(own, OWN_DECAY);
        for (own, shared) in own.iter_mut().zip(shared.iter().cycle()) {
            *own = limit(*own + shared) - shared;
        }
        pieces.par_chunks_mut(self.piece_length()).for_each(|piece| {
            let (rows, direct) = piece.split_at_mut(self.piece_rows() * self.units());
            let (own, shared) = rows.split_at_mut(self.parts.len() * self.units());
            shrink(own, OWN_DECAY);
            shrink(shared, SHARED_DECAY);
            shrink(&mut direct[..self.parts.len()], OWN_DECAY);
        });
    }
}

#[inline(always)]
fn add_to(sums: &mut [f32; LANES], block: &Block) {
    for (sum, term) in sums.iter_mut().zip(block.0) {
        *sum += term;
    }
}

//! Tuning the tables by logistic regression.

use anyhow::Result;
use oddboard_eval::Tables;
use oddboard_game::{Attacks, Notation};

use crate::optimiser::{Model, Schedule, optimise};
use crate::samples::{Labelled, Sieve, collect, error};
use crate::shard::Played;

/// How strongly one epoch draws a weight back to its untuned value. More data outweighs it more.
const PULL: f32 = 0.25;

struct Sample {
    /// Each term with its count for White.
    terms: Box<[(u16, i16)]>,
    middlegame: f32,
    target: f32,
}

struct Regression {
    untuned: Vec<f32>,
    /// One batch's share of [`PULL`].
    pull: f32,
}

impl Model for Regression {
    type Sample = Sample;

    const RATE: f32 = 1.2;
    const BATCH: usize = 2048;

    fn backward(&mut self, weights: &[f32], batch: &[&Sample], gradient: &mut [f32]) -> f32 {
        let pairs = weights.as_chunks::<2>().0;
        let gradients = gradient.as_chunks_mut::<2>().0;
        let mut total = 0.0;
        for sample in batch {
            let shares = [sample.middlegame, 1.0 - sample.middlegame];
            let mut sums = [0.0; 2];
            for &(term, count) in &sample.terms {
                let pair = pairs[usize::from(term)];
                sums = [0, 1].map(|phase| sums[phase] + pair[phase] * f32::from(count));
            }
            let (squared, slope) = error(sums[0] * shares[0] + sums[1] * shares[1], sample.target);
            total += squared;
            for &(term, count) in &sample.terms {
                let pair = &mut gradients[usize::from(term)];
                *pair = [0, 1].map(|phase| pair[phase] + slope * shares[phase] * f32::from(count));
            }
        }
        for ((slope, weight), untuned) in gradient.iter_mut().zip(weights).zip(&self.untuned) {
            *slope += self.pull * (weight - untuned);
        }
        total
    }
}

/// `tables`, with the weights that best predict `games`.
pub fn tune<G: Attacks + Notation>(
    start: &G,
    tables: &Tables,
    games: &[Played],
    schedule: &Schedule,
) -> Result<Tables> {
    let samples = collect(start, games, Sieve::Quiet, schedule.lambda, |positions| {
        let mut counts = vec![0; tables.weights().len()];
        let describe = |&Labelled { ref position, target }| {
            let (terms, middlegame) = tables.terms(position);
            terms.iter().for_each(|&(term, count)| counts[term] += count as i16);
            let merged =
                terms.iter().map(|&(term, _)| (term as u16, std::mem::take(&mut counts[term])));
            Sample { terms: merged.filter(|&(_, count)| count != 0).collect(), middlegame, target }
        };
        positions.iter().map(describe).collect()
    })?;
    let flat = |tables: &Tables| {
        tables.weights().as_flattened().iter().map(|&weight| weight as f32).collect()
    };
    let pull = PULL * schedule.decay / samples.training.len().div_ceil(Regression::BATCH) as f32;
    let weights = optimise(
        &mut Regression { untuned: flat(&Tables::estimated(start)), pull },
        flat(tables),
        &samples,
        schedule,
    )?;
    let pairs: Vec<_> = weights
        .as_chunks::<2>()
        .0
        .iter()
        .map(|pair| pair.map(|weight| weight.round() as i16))
        .collect();
    Ok(tables.with_weights(&pairs))
}

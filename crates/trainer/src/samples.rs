//! The quiet positions of games, each with what an evaluation should say of it.

use anyhow::{Result, ensure};
use oddboard_game::{Notation, Placement};
use oddboard_search::Score;
use rayon::prelude::*;

use crate::shard::Played;

/// One game in this many is kept back to test on, until that makes so many samples.
const HELD_BACK: usize = 16;
const MOST_HELD_BACK: usize = 50_000;
/// Games are shared among the cores this many at a time, so that no sample is ever held twice.
const GAMES_AT_ONCE: usize = 4_096;

/// Samples to learn from, and others from games that learning never sees.
pub(crate) struct Samples<T> {
    pub training: Vec<T>,
    pub test: Vec<T>,
}

/// A position, and its [label](labels).
pub(crate) struct Labelled<G> {
    pub position: G,
    pub target: f32,
}

/// The positions to learn from. None is in check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sieve {
    /// Those where the best move takes nothing, since only such are judged by the evaluation alone.
    Quiet,
    /// With a die, to leave out the captures would leave out the lucky rolls.
    Any,
}

/// The samples that `describe` makes of the positions of each game that pass the `sieve`.
pub(crate) fn collect<G: Placement + Notation, T: Send>(
    start: &G,
    games: &[Played],
    sieve: Sieve,
    lambda: f32,
    describe: impl Fn(&[Labelled<G>]) -> Vec<T> + Sync,
) -> Result<Samples<T>> {
    let mut samples = Samples { training: Vec::new(), test: Vec::new() };
    for games in games.chunks(GAMES_AT_ONCE) {
        let described =
            games.par_iter().map(|game| Ok(describe(&sift(start, game, sieve, lambda)?)));
        for (index, found) in described.collect::<Result<Vec<_>>>()?.into_iter().enumerate() {
            let is_held_back = index % HELD_BACK == 1 && samples.test.len() < MOST_HELD_BACK;
            let set = if is_held_back { &mut samples.test } else { &mut samples.training };
            set.extend(found);
        }
    }
    ensure!(
        !samples.test.is_empty() && !samples.training.is_empty(),
        "there are too few games to learn from"
    );
    Ok(samples)
}

fn sift<G: Placement + Notation>(
    start: &G,
    game: &Played,
    sieve: Sieve,
    lambda: f32,
) -> Result<Vec<Labelled<G>>> {
    let mut position = game.first_position(start)?;
    let mut found = Vec::with_capacity(game.plies.len());
    for (ply, target) in game.plies.iter().zip(labels(game, lambda)) {
        let passes = sieve == Sieve::Any || !position.facts(ply.mv).is_noisy();
        if passes && ply.score.is_some() && !position.in_check() {
            found.push(Labelled { position: position.clone(), target });
        }
        position.play_unchecked(ply.mv);
    }
    Ok(found)
}

/// White's chance of winning at each ply: a mean of the scores from there on and of the result, each
/// weighing `lambda` times the one before.
///
/// The result alone is too noisy for the games that a few cores can play, and the score alone
/// teaches nothing beyond the search's horizon.
fn labels(game: &Played, lambda: f32) -> Vec<f32> {
    let mut label = f32::from(game.result) / 2.0;
    let mut labels = vec![0.0; game.plies.len()];
    for (ply, slot) in game.plies.iter().zip(&mut labels).rev() {
        label =
            ply.score.map_or(label, |score| chance(score.into()) * (1.0 - lambda) + label * lambda);
        *slot = label;
    }
    labels
}

#[inline(always)]
fn chance(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / Score::CENTIPAWNS_PER_LOGIT as f32).exp())
}

/// The squared error of `centipawns` as a chance, and its gradient up to a constant factor.
#[inline(always)]
pub(crate) fn error(centipawns: f32, target: f32) -> (f32, f32) {
    let predicted = chance(centipawns);
    ((predicted - target).powi(2), (predicted - target) * predicted * (1.0 - predicted))
}

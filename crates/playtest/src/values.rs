//! What each piece is worth: how much having one more of it moves the result.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use crate::army::Kind;
use crate::regression::{Sample, fit};
use crate::statistics::{Estimate, SIGMAS, deviation};
use crate::trial::Trial;

/// The error bars come from fitting this many random draws of whole games.
const RESAMPLES: usize = 40;
/// A kind is valued if the sides had other than their usual numbers of it in this many games.
const FEWEST_GAMES: usize = 8;
/// A stretch of a game with the same armies counts for no more plies than this.
const LONGEST_STRETCH: usize = 20;

/// The worth of each kind that could be measured, cheapest first.
#[derive(Clone, Debug)]
pub(crate) struct Values {
    /// The name of the kind that is worth 1: the pawn, if the game has one that matters.
    pub unit: String,
    pub pieces: Vec<(Kind, Estimate)>,
}

/// `None` if no kind of piece has been shown to matter.
pub(crate) fn measure(trials: &[Trial], seed: u64) -> Option<Values> {
    let kinds = varying_kinds(trials);
    let games: Vec<Vec<Sample>> = trials.iter().map(|trial| samples(trial, &kinds)).collect();
    let width = kinds.len() + 1;
    let whole = fit(&games.iter().flatten().collect::<Vec<_>>(), width);
    let mut rng = Rng::with_seed(seed);
    let resample = |_| {
        let drawn = (0..games.len()).flat_map(|_| &games[rng.u32(..games.len() as u32) as usize]);
        fit(&drawn.collect::<Vec<_>>(), width)
    };
    let resamples: Vec<Vec<f64>> = (0..RESAMPLES).map(resample).collect();
    let estimate = |figure: &dyn Fn(&[f64]) -> f64| {
        let spread: Vec<f64> = resamples.iter().map(|it| figure(it)).collect();
        Estimate { value: figure(&whole), margin: SIGMAS * deviation(&spread) }
    };

    let matters = |&index: &usize| estimate(&|it| it[index]).margin < whole[index].abs();
    let rank = |&index: &usize| (kinds[index].0 != "pawn", whole[index].abs().to_bits());
    let unit = (0..kinds.len()).filter(matters).min_by_key(rank)?;
    let value =
        |(index, kind): (usize, &Kind)| (kind.clone(), estimate(&|it| it[index] / it[unit].abs()));
    let mut pieces: Vec<_> = kinds.iter().enumerate().map(value).collect();
    pieces.sort_by(|a, b| a.1.value.total_cmp(&b.1.value));
    Some(Values { unit: kinds[unit].0.clone(), pieces })
}

/// The kinds of which the first player's lead differs in enough games. A king's never does.
fn varying_kinds(trials: &[Trial]) -> Vec<Kind> {
    let all = trials.iter().flat_map(|trial| &trial.settled).flat_map(|(armies, _)| armies.keys());
    let varies = |kind: &&Kind| {
        let mut games_by_lead = BTreeMap::<i32, usize>::new();
        for trial in trials {
            let leads = trial.settled.iter().map(|(armies, _)| lead(armies.get(*kind)));
            for lead in leads.collect::<BTreeSet<_>>() {
                *games_by_lead.entry(lead).or_default() += 1;
            }
        }
        let usual = games_by_lead.values().max().copied().unwrap_or(0);
        games_by_lead.values().sum::<usize>() - usual >= FEWEST_GAMES
    };
    all.collect::<BTreeSet<_>>().into_iter().filter(varies).cloned().collect()
}

fn lead(counts: Option<&[i32; 2]>) -> i32 {
    counts.map_or(0, |[first, second]| first - second)
}

/// A game's settled positions, which together weigh 1. The last feature stands for moving first.
fn samples(trial: &Trial, kinds: &[Kind]) -> Vec<Sample> {
    let mut plies_by_leads = BTreeMap::<Vec<i32>, usize>::new();
    for (armies, plies) in &trial.settled {
        let leads = kinds.iter().map(|kind| lead(armies.get(kind))).collect();
        *plies_by_leads.entry(leads).or_default() += LONGEST_STRETCH.min(*plies);
    }
    let total: usize = plies_by_leads.values().sum();
    let sample = |(leads, plies): (Vec<i32>, usize)| Sample {
        features: leads.into_iter().map(f64::from).chain([1.0]).collect(),
        score: trial.score(),
        weight: plies as f64 / total as f64,
    };
    plies_by_leads.into_iter().map(sample).collect()
}

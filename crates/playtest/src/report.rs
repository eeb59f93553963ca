//! What the games add up to.

use std::collections::BTreeMap;

use oddboard_game::{Notation, Player, Reason};
use oddboard_referee::Position;
use serde::Serialize;

use crate::Playtest;
use crate::start::Start;
use crate::statistics::{Estimate, quantile};
use crate::trial::Trial;
use crate::values::{self, Values};

/// The findings of a [`Playtest`]. It displays as a short table, and serialises as its public fields.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How many games were played from the start. All are distinct.
    pub games: usize,
    /// The first player's share of the points, from 0 to 1.
    pub white_score: f64,
    /// How far its 95% interval reaches to each side.
    pub white_score_margin: f64,
    /// The share of the games that were drawn.
    pub draw_rate: f64,
    /// How far its 95% interval reaches to each side.
    pub draw_rate_margin: f64,
    /// The length of the middle game, by length.
    pub median_plies: usize,
    /// How many games ended for each [reason](Reason::id).
    pub endings: BTreeMap<&'static str, usize>,
    /// Each piece's worth in pawns, by its letter; or in its cheapest piece, if pawns do not matter.
    pub values: BTreeMap<char, f64>,
    /// The squares of the pieces, kings aside, that no friend defends at the start, if the game can tell.
    pub unprotected: Option<Vec<String>>,
    /// The seed that gives this report again, with the same number of games.
    pub seed: u64,
    #[serde(skip)]
    pub(crate) details: Details,
}

#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub position: Position,
    pub nodes: u64,
    /// The first player's wins, the draws, and the second's wins.
    pub results: [usize; 3],
    /// Each game's plies, shortest first.
    pub lengths: Vec<usize>,
    pub games_at_odds: usize,
    pub values: Option<Values>,
    pub start: Start,
}

impl Report {
    pub(crate) fn new(plan: &Playtest, start: Start, trials: &[Trial]) -> Self {
        let fair: Vec<&Trial> = trials.iter().filter(|trial| !trial.is_at_odds).collect();
        let scores: Vec<f64> = fair.iter().map(|trial| trial.score()).collect();
        let score = Estimate::mean(&scores);
        let draws =
            Estimate::mean(&scores.iter().map(|&it| f64::from(it == 0.5)).collect::<Vec<_>>());
        let mut lengths: Vec<usize> = fair.iter().map(|trial| trial.plies).collect();
        lengths.sort_unstable();
        let mut endings = BTreeMap::new();
        for trial in &fair {
            *endings.entry(trial.outcome.reason.id()).or_default() += 1;
        }
        let values = values::measure(trials, plan.seed);
        let pieces = values.iter().flat_map(|values| &values.pieces);
        Self {
            games: fair.len(),
            white_score: score.value,
            white_score_margin: score.margin,
            draw_rate: draws.value,
            draw_rate_margin: draws.margin,
            median_plies: quantile(&lengths, 0.5),
            endings,
            values: pieces
                .map(|((_, letter), it)| (*letter, (it.value * 100.0).round() / 100.0))
                .collect(),
            unprotected: start.unprotected.clone(),
            seed: plan.seed,
            details: Details {
                position: plan.start.position().clone(),
                nodes: plan.nodes,
                results: [1.0, 0.5, 0.0]
                    .map(|it| scores.iter().filter(|&&score| score == it).count()),
                games_at_odds: trials.len() - fair.len(),
                lengths,
                values,
                start,
            },
        }
    }

    pub(crate) fn score(&self) -> Estimate {
        Estimate { value: self.white_score, margin: self.white_score_margin }
    }

    pub(crate) fn draws(&self) -> Estimate {
        Estimate { value: self.draw_rate, margin: self.draw_rate_margin }
    }

    pub(crate) fn player(&self, seat: usize) -> String {
        self.details.position.player_name(Player::new(seat))
    }

    /// Each way in which games ended, in words, with its share; the commonest first.
    pub(crate) fn ending_shares(&self) -> Vec<(String, f64)> {
        let share = |(&id, &count): (&&str, &usize)| {
            let words = match Reason::from_id(id) {
                Some(Reason::Length) => "unfinished".to_owned(),
                Some(Reason::Goal) => "the game's goal".to_owned(),
                _ => id.replace('-', " "),
            };
            (words, count as f64 / self.games as f64)
        };
        let mut shares: Vec<_> = self.endings.iter().map(share).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }
}

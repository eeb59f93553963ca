//! Weights as text: a version line, then a line for each group with its `middlegame/ending` pairs.

use oddboard_game::{Attacks, excerpt};

use super::Tables;
use super::layout::{GROUPS, TERMS};
use crate::WeightsError;

const HEADER: &str = "oddboard tables 1";

impl Tables {
    /// The weights, as [`from_text`](Self::from_text) reads them.
    pub fn to_text(&self) -> String {
        let weights = self.weights();
        let mut text = format!("{HEADER}\n");
        for group in GROUPS {
            let pairs = weights[group.terms(self.board.kind_count)]
                .iter()
                .map(|[a, b]| format!(" {a}/{b}"));
            text += &format!("{group:?}{}\n", pairs.collect::<String>());
        }
        text
    }

    /// Reads tuned weights for the game of `position`.
    pub fn from_text(position: &impl Attacks, text: &str) -> Result<Self, WeightsError> {
        let untuned = Self::estimated(position);
        let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        if lines.next().is_none_or(|(_, line)| line != HEADER) {
            return Err(WeightsError(format!("the first line is not `{HEADER}`")));
        }
        let mut weights = [[0; 2]; TERMS];
        for group in GROUPS {
            let name = format!("{group:?}");
            let wanted = group.terms(untuned.board.kind_count);
            let (number, line) =
                lines.next().ok_or_else(|| WeightsError(format!("{name} is missing")))?;
            let mut words = line.split_whitespace();
            if words.next() != Some(&name) || words.clone().count() != wanted.len() {
                return Err(WeightsError(format!(
                    "line {number} is not {name} with {} pairs",
                    wanted.len()
                )));
            }
            for (term, word) in wanted.zip(words) {
                let pair = word
                    .split_once('/')
                    .and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?]));
                weights[term] = pair.ok_or_else(|| {
                    WeightsError(format!("line {number}: `{}` is no pair", excerpt(word)))
                })?;
            }
        }
        match lines.next() {
            Some((number, _)) => Err(WeightsError(format!("line {number} follows the last group"))),
            None => Ok(untuned.with_weights(&weights)),
        }
    }
}

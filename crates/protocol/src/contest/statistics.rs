//! Elo and the sequential test, from pairs of games.
//!
//! The two games of a pair share an opening, so only pairs are independent. Both the error bars and
//! the test come from the likelihood of the pairs' five possible scores. Unlike a normal
//! approximation, that stays sound when there are few pairs, or when all end alike.

use std::fmt;
use std::str::FromStr;

use oddboard_game::excerpt;

/// Half the 95th percentile of chi-squared with one degree of freedom.
const CONFIDENCE_DROP: f64 = 1.920_729;
/// The log-likelihood ratio that decides a test with both error rates at 5%: ln 19.
const DECISIVE_RATIO: f64 = 2.944_439;

/// How many pairs gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    /// The first engine's lead. `None` before the first pair.
    pub fn elo(&self) -> Option<Elo> {
        let pairs: f64 = self.samples().map(|(_, count)| count).sum();
        let mean = self.samples().map(|(score, count)| score * count).sum::<f64>() / pairs;
        let is_likely = |score| self.misfit(score) < CONFIDENCE_DROP;
        let bound = |end: f64| if mean == end { end } else { boundary(mean, end, is_likely) };
        (pairs > 0.0).then(|| Elo {
            estimate: elo_of(mean),
            low: elo_of(bound(0.0)),
            high: elo_of(bound(1.0)),
        })
    }

    /// Each score that occurred, from 0 to 1, with its count.
    fn samples(&self) -> impl Iterator<Item = (f64, f64)> {
        let all = (0..).zip(self.0).filter(|&(_, count)| count > 0);
        all.map(|(quarters, count)| (f64::from(quarters) / 4.0, f64::from(count)))
    }

    /// The log-likelihood lost by the best distribution whose mean is `mean`, against the best of
    /// all. That one divides each frequency by `1 + tilt * (score - mean)`.
    fn misfit(&self, mean: f64) -> f64 {
        let gaps = || self.samples().map(|(score, count)| (score - mean, count));
        let rises =
            |tilt: f64| gaps().map(|(gap, n)| n * gap / (1.0 + tilt * gap)).sum::<f64>() > 0.0;
        let tilt = boundary(-1.0 / (1.0 - mean), 1.0 / mean, rises);
        gaps().map(|(gap, count)| count * (tilt * gap).ln_1p()).sum()
    }
}

/// Where `holds` stops being true, on the way from `inside` to `outside`.
fn boundary(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..48 {
        let middle = inside.midpoint(outside);
        *(if holds(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside.midpoint(outside)
}

fn elo_of(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// A difference in logistic Elo, with its 95% confidence interval. After a sweep it is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The difference that the score implies.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [estimate, low, high] =
            [self.estimate, self.low, self.high].map(|it| it.round() as i64);
        if self.high.is_infinite() {
            write!(f, "at least {low:+}")
        } else if self.low.is_infinite() {
            write!(f, "at most {high:+}")
        } else {
            write!(f, "{estimate:+} ± {:.0} ({low:+} to {high:+})", (self.high - self.low) / 2.0)
        }
    }
}

/// A sequential probability ratio test between two Elo differences, written `0,10`.
///
/// Each of its two errors has a chance of 5%.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// The log-likelihood ratio of the higher difference to the lower.
    pub(crate) fn ratio(&self, pairs: &Pairs) -> f64 {
        pairs.misfit(expected_score(self.low)) - pairs.misfit(expected_score(self.high))
    }

    /// Whether the higher difference is accepted, once one of them is.
    pub fn verdict(&self, pairs: &Pairs) -> Option<bool> {
        let ratio = self.ratio(pairs);
        (ratio.abs() >= DECISIVE_RATIO).then_some(ratio > 0.0)
    }

    pub(super) fn describe(&self, pairs: &Pairs) -> String {
        let Self { low, high } = self;
        let verdict = match self.verdict(pairs) {
            Some(true) => format!("passed: {high:+} rather than {low:+}"),
            Some(false) => format!("failed: {low:+} rather than {high:+}"),
            None => format!("undecided between {low:+} and {high:+}"),
        };
        format!("SPRT {verdict} (LLR {:+.2}, bounds ±{DECISIVE_RATIO:.2})", self.ratio(pairs))
    }
}

impl FromStr for Sprt {
    type Err = SprtError;

    fn from_str(text: &str) -> Result<Self, SprtError> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1_000.0);
        let (low, high) = text.split_once(',').unwrap_or_default();
        match (elo(low), elo(high)) {
            (Some(low), Some(high)) if low < high => Ok(Self { low, high }),
            _ => Err(SprtError(excerpt(text))),
        }
    }
}

/// The error of parsing an [`Sprt`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no test: write two Elo differences within ±1000, the lower first, such as 0,10")]
pub struct SprtError(String);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_sample_agrees_with_the_normal_approximation() {
        // The mean is 0.55, and the variance of a pair 0.06625.
        let pairs = Pairs([500, 2_000, 3_500, 3_000, 1_000]);
        let elo = pairs.elo().unwrap();
        let error = 1.96 * (0.066_25_f64 / 1e4).sqrt();
        assert!((elo.estimate - 34.86).abs() < 0.01, "{elo:?}");
        assert!((elo.low - elo_of(0.55 - error)).abs() < 0.1, "{elo:?}");
        assert!((elo.high - elo_of(0.55 + error)).abs() < 0.1, "{elo:?}");
    }

    #[test]
    fn a_sweep_or_all_draws_still_leave_doubt() {
        assert_eq!(Pairs::default().elo(), None);
        // Ten wins in a row are just likely enough at exp(-1.92 / 10) = 82.5% each.
        assert_eq!(Pairs([0, 0, 0, 0, 10]).elo().unwrap().to_string(), "at least +270");
        assert_eq!(Pairs([10, 0, 0, 0, 0]).elo().unwrap().to_string(), "at most -270");
        assert_eq!(Pairs([0, 0, 10, 0, 0]).elo().unwrap().to_string(), "+0 ± 61 (-61 to +61)");
        assert_eq!("0,10".parse::<Sprt>().unwrap().verdict(&Pairs([0, 0, 0, 0, 2])), None);
    }

    #[test]
    fn the_test_errs_about_once_in_twenty() {
        let sprt: Sprt = "0,80".parse().unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let mut passes = |elo: f64| {
            let mut pairs = Pairs::default();
            loop {
                pairs.0[(0..4).filter(|_| random.f64() < expected_score(elo)).count()] += 1;
                if let Some(verdict) = sprt.verdict(&pairs) {
                    return verdict;
                }
            }
        };
        let wrong = (0..200).filter(|_| passes(0.0)).count();
        let wrong = wrong + (0..200).filter(|_| !passes(80.0)).count();
        assert!((4..=30).contains(&wrong), "{wrong} of 400");
    }
}

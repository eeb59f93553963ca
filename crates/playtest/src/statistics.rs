//! Figures with their error bars.

/// The standard errors that a 95% interval reaches to each side.
pub(crate) const SIGMAS: f64 = 1.96;

/// A measured figure, and how far its 95% interval reaches to each side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    pub margin: f64,
}

impl Estimate {
    /// The mean of `samples`, which lie between 0 and 1.
    ///
    /// The spread counts two more at each end, so that a few samples that agree still leave doubt.
    pub(crate) fn mean(samples: &[f64]) -> Self {
        let padded = [samples, &[0.0, 0.0, 1.0, 1.0]].concat();
        let margin = SIGMAS * deviation(&padded) / (padded.len() as f64).sqrt();
        Self { value: mean(samples), margin }
    }

    pub(crate) fn low(self) -> f64 {
        self.value - self.margin
    }

    pub(crate) fn high(self) -> f64 {
        self.value + self.margin
    }
}

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

/// The standard deviation.
pub(crate) fn deviation(samples: &[f64]) -> f64 {
    let centre = mean(samples);
    let squares: Vec<f64> = samples.iter().map(|sample| (sample - centre).powi(2)).collect();
    mean(&squares).sqrt()
}

/// The one of `sorted` that this share of them lies below.
pub(crate) fn quantile(sorted: &[usize], share: f64) -> usize {
    sorted[((sorted.len() as f64 * share) as usize).min(sorted.len() - 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn error_bars_fit_a_coin_and_never_vanish() {
        let coin = Estimate::mean(&[[0.0; 5_000], [1.0; 5_000]].concat());
        assert!(coin.value == 0.5 && (coin.margin - 0.0098).abs() < 1e-4, "{coin:?}");
        let sweep = Estimate::mean(&[1.0; 6]);
        assert!(sweep.value == 1.0 && (0.2..0.3).contains(&sweep.margin), "{sweep:?}");
    }
}

//! Logistic regression, by Newton's method.

/// Draws each coefficient slightly toward zero, so that one which always wins stays finite.
const RIDGE: f64 = 0.05;
const MOST_STEPS: usize = 40;
const PRECISION: f64 = 1e-6;

/// One observation.
pub(crate) struct Sample {
    pub features: Vec<f64>,
    /// From 0 to 1.
    pub score: f64,
    pub weight: f64,
}

/// The coefficients whose sum with a sample's features best gives the log-odds of its score.
pub(crate) fn fit(samples: &[&Sample], width: usize) -> Vec<f64> {
    let mut coefficients = vec![0.0; width];
    for _ in 0..MOST_STEPS {
        let mut gradient: Vec<f64> = coefficients.iter().map(|it| -RIDGE * it).collect();
        let mut hessian = vec![vec![0.0; width]; width];
        (0..width).for_each(|index| hessian[index][index] = RIDGE);
        for Sample { features, score, weight } in samples {
            let odds: f64 = features.iter().zip(&coefficients).map(|(a, b)| a * b).sum();
            let expected = 1.0 / (1.0 + (-odds).exp());
            for (row, &feature) in features.iter().enumerate().filter(|&(_, &it)| it != 0.0) {
                gradient[row] += weight * feature * (score - expected);
                let curvature = weight * feature * expected * (1.0 - expected);
                hessian[row].iter_mut().zip(features).for_each(|(it, by)| *it += curvature * by);
            }
        }
        let step = solve(hessian, gradient);
        coefficients.iter_mut().zip(&step).for_each(|(it, change)| *it += change);
        if step.iter().all(|change| change.abs() < PRECISION) {
            break;
        }
    }
    coefficients
}

/// Gauss-Jordan elimination. A positive definite `matrix` needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut sums: Vec<f64>) -> Vec<f64> {
    for pivot in 0..sums.len() {
        let pivot_row = matrix[pivot].clone();
        for row in (0..sums.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row].iter_mut().zip(&pivot_row).for_each(|(it, by)| *it -= factor * by);
            sums[row] -= factor * sums[pivot];
        }
    }
    sums.iter().enumerate().map(|(index, sum)| sum / matrix[index][index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_coefficients_behind_random_results() {
        let truth = [0.3, -1.0, 2.0];
        let mut rng = fastrand::Rng::with_seed(1);
        let sample = |_| {
            let features: Vec<f64> = (0..3).map(|_| f64::from(rng.i8(-1..=1))).collect();
            let odds: f64 = features.iter().zip(truth).map(|(a, b)| a * b).sum();
            let score = f64::from(rng.f64() < 1.0 / (1.0 + (-odds).exp()));
            Sample { features, score, weight: 1.0 }
        };
        let samples: Vec<Sample> = (0..20_000).map(sample).collect();
        let found = fit(&samples.iter().collect::<Vec<_>>(), 3);
        assert!(found.iter().zip(truth).all(|(a, b)| (a - b).abs() < 0.08), "{found:?}");
    }
}

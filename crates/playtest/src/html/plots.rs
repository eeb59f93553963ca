//! Plots that are plain HTML, so that their text keeps its size on any screen.

use super::escape;
use crate::statistics::Estimate;

/// The most columns of a histogram.
const COLUMNS: usize = 12;

/// One row of a bar chart.
pub(super) struct Bar {
    pub label: String,
    pub length: Estimate,
    /// The length in words.
    pub figure: String,
}

/// Bars from zero, which may be negative, each with a whisker over its margin.
pub(super) fn bars(bars: &[Bar]) -> String {
    let left = bars.iter().map(|bar| bar.length.low()).fold(0.0, f64::min);
    let right = bars.iter().map(|bar| bar.length.high()).fold(f64::EPSILON, f64::max);
    let span = |class: &str, a: f64, b: f64| {
        let [start, width] = [a.min(b) - left, (a - b).abs()].map(|it| 100.0 * it / (right - left));
        format!("<i class={class} style=\"left:{start:.1}%;width:{width:.1}%\"></i>")
    };
    let row = |Bar { label, length, figure }: &Bar| {
        let mut marks = span("bar", 0.0, length.value);
        if length.margin > 0.0 {
            marks += &span("whisker", length.low(), length.high());
        }
        format!(
            "<tr><th scope=row>{}</th><td class=track>{marks}</td><td>{figure}</td></tr>\n",
            escape(label)
        )
    };
    format!("<table class=bars>\n{}</table>\n", bars.iter().map(row).collect::<String>())
}

/// Bars of shares from 0 to 1.
pub(super) fn shares(shares: impl IntoIterator<Item = (String, f64)>) -> String {
    let bar = |(label, share): (String, f64)| Bar {
        label,
        length: Estimate { value: share, margin: 0.0 },
        figure: format!("{:.1}%", 100.0 * share),
    };
    bars(&shares.into_iter().map(bar).collect::<Vec<_>>())
}

/// How many of the `sorted` lengths fall in each range of plies.
pub(super) fn histogram(sorted: &[usize]) -> String {
    let longest = sorted.last().copied().unwrap_or(0);
    let width =
        [1, 2, 5, 10, 20, 25, 50].into_iter().find(|it| longest <= it * COLUMNS).unwrap_or(100);
    let first = sorted.first().map_or(0, |shortest| shortest.saturating_sub(1) / width);
    let range = |column: usize| {
        let plies = column * width + 1..=(column + 1) * width;
        let count = sorted.iter().filter(|length| plies.contains(length)).count();
        let label = match width {
            1 => format!("{} plies", plies.end()),
            _ => format!("{} to {} plies", plies.start(), plies.end()),
        };
        (label, count as f64 / sorted.len() as f64)
    };
    shares((first..longest.div_ceil(width)).map(range))
}

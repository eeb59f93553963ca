//! A report in words.

use std::fmt;

use oddboard_game::{Game, Notation, printable};

use crate::Report;
use crate::statistics::{Estimate, quantile};
use crate::trial::MOST_PLIES;

/// A first player who scores between these has no more than the usual edge.
const FAIR: [f64; 2] = [0.4, 0.6];
/// Below the first of these shares of draws a game is decisive, and above the second drawish.
const DRAWS: [f64; 2] = [0.25, 0.5];
/// The most moves or squares that are named in one line.
const MOST_NAMED: usize = 12;

pub(crate) fn percent(estimate: Estimate) -> String {
    format!("{:.1}% ± {:.1}", 100.0 * estimate.value, 100.0 * estimate.margin)
}

pub(crate) fn worth(estimate: Estimate) -> String {
    if estimate.margin == 0.0 {
        return format!("{:.1}", estimate.value);
    }
    format!("{:.1} ± {:.1}", estimate.value, estimate.margin)
}

fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > MOST_NAMED {
        let rest = items.drain(MOST_NAMED..).count();
        items.push(format!("and {rest} more"));
    }
    if items.is_empty() { "none".to_owned() } else { items.join(", ") }
}

impl Report {
    pub(crate) fn title(&self) -> String {
        self.details.position.guide().title
    }

    /// How the figures were had.
    pub(crate) fn method(&self) -> String {
        let games = self.games;
        let nodes = self.details.nodes;
        format!("{games} distinct games at {nodes} nodes a move, with seed {}", self.seed)
    }

    /// What an inventor asks first, in sentences.
    pub(crate) fn verdicts(&self) -> Vec<String> {
        let score = self.score();
        let draws = self.draws();
        let fairness = if score.low() > FAIR[1] || score.high() < FAIR[0] {
            format!(
                "The game is unfair: {} is far ahead.",
                self.player(usize::from(score.value < 0.5))
            )
        } else if score.low() >= FAIR[0] && score.high() <= FAIR[1] {
            "The game is fair: neither side scores over 60%.".to_owned()
        } else {
            "More games are needed to tell whether either side scores over 60%.".to_owned()
        };
        let temper = if draws.low() > DRAWS[1] {
            Some("It is drawish: most games end without a winner.".to_owned())
        } else {
            (draws.high() < DRAWS[0]).then(|| "It is decisive: few games are drawn.".to_owned())
        };
        let surplus =
            (0..2).filter(|&seat| !self.details.start.surplus[seat].is_empty()).map(|seat| {
                let pieces = self.details.start.surplus[seat].iter();
                let pieces = listed(pieces.map(|(name, count)| format!("{name} ({count})")));
                format!(
                    "{} starts with pieces that {} lacks: {pieces}.",
                    self.player(seat),
                    self.player(1 - seat)
                )
            });
        [fairness].into_iter().chain(temper).chain(surplus).collect()
    }

    /// The table's rows, each with its heading.
    pub(crate) fn rows(&self) -> Vec<(String, String)> {
        let [wins, draws, losses] = self.details.results;
        let lengths = &self.details.lengths;
        let [short, long] = [0.1, 0.9].map(|share| quantile(lengths, share));
        let endings = self.ending_shares().into_iter();
        let endings =
            listed(endings.map(|(words, share)| format!("{words} {:.0}%", 100.0 * share)));
        let mut rows = vec![
            (
                "Score",
                format!(
                    "{} for {} (+{wins} ={draws} -{losses})",
                    percent(self.score()),
                    self.player(0)
                ),
            ),
            ("Draws", percent(self.draws())),
            (
                "Length",
                format!("{} plies; 8 games in 10 have {short} to {long}", self.median_plies),
            ),
            ("Endings", endings),
        ];
        if lengths.last() == Some(&MOST_PLIES) {
            rows.push((
                "",
                format!("a game is unfinished, and counts as drawn, after {MOST_PLIES} plies"),
            ));
        }
        if let Some(squares) = &self.unprotected {
            rows.push(("Unprotected", listed(squares.iter().cloned())));
        }
        rows.extend(self.forced_rows());
        rows.into_iter().map(|(heading, text)| (heading.to_owned(), text)).collect()
    }

    fn forced_rows(&self) -> Vec<(&'static str, String)> {
        let Some(forced) = self.details.start.forced.as_ref().filter(|it| it.searched > 0) else {
            return Vec::new();
        };
        let moves = |count: u32| format!("{count} move{}", if count == 1 { "" } else { "s" });
        let mover = self.player(self.details.position.turn().index());
        let win = if forced.keys.is_empty() {
            format!("none for {mover} within {}", moves(forced.searched))
        } else {
            format!(
                "{mover} wins in {} by {}",
                moves(forced.searched),
                listed(forced.keys.iter().cloned())
            )
        };
        let blunders = forced.blunders.iter();
        let blunders =
            blunders.map(|(mv, reply, length)| format!("{mv} to {reply} in {}", moves(*length)));
        vec![("Forced win", win), ("Losing moves", listed(blunders))]
    }

    /// The heading of the pieces' values.
    pub(crate) fn values_heading(&self) -> String {
        match &self.details.values {
            Some(values) => format!("Each piece's value, where the {} counts 1", values.unit),
            None => "These games do not show what any piece is worth.".to_owned(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![format!("{}: {}", self.title(), self.method()), String::new()];
        lines.extend(self.verdicts());
        lines.push(String::new());
        lines.extend(self.rows().iter().map(|(heading, text)| format!("{heading:<14}{text}")));
        lines.extend([String::new(), self.values_heading()]);
        for ((name, letter), value) in self.details.values.iter().flat_map(|it| &it.pieces) {
            lines.push(format!("  {letter} {name:<14}{}", worth(*value)));
        }
        lines.iter().try_for_each(|line| writeln!(f, "{}", printable(line)))
    }
}

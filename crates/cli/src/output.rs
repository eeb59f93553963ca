//! What the commands share in writing to standard output.

use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use oddboard_game::Outcome;
use oddboard_referee::Position;
use oddboard_render::TextStyle;
use serde_json::{Value, json};

/// The style that suits standard output: colour on a terminal unless `NO_COLOR` is set, and the
/// width of `COLUMNS` or else of the terminal.
pub(crate) fn text_style() -> TextStyle {
    let stdout = std::io::stdout();
    let columns = std::env::var("COLUMNS").ok().and_then(|text| text.trim().parse::<u16>().ok());
    let measured = || terminal_size::terminal_size_of(&stdout).map(|(width, _)| width.0);
    let mut style = TextStyle::plain();
    style.colour = AutoStream::choice(&stdout) != ColorChoice::Never;
    if style.colour {
        // A Windows console shows escape sequences as text until it is asked not to.
        anstyle_query::windows::enable_ansi_colors();
    }
    if let Some(width) = columns.filter(|&width| width > 0).or_else(measured) {
        style.width = width.into();
    }
    style
}

/// `null`, or the winner and the reason. A winner is `"white"`, `"black"` or a player's number.
pub(crate) fn outcome_json(position: &Position, outcome: Option<Outcome>) -> Value {
    let Some(outcome) = outcome else { return Value::Null };
    let name = |winner| position.side_id(winner).map_or(json!(winner.number()), Value::from);
    let winner = outcome.winner.map(name);
    json!({ "winner": winner, "reason": outcome.reason.id() })
}

/// A count with commas between its thousands.
pub(crate) fn grouped(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

/// How many a second.
pub(crate) fn per_second(count: u64, time: Duration) -> u64 {
    (count as f64 / time.as_secs_f64().max(1e-6)) as u64
}

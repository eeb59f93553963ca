//! The line about each game.

use oddboard_game::{Notation, Side, printable};
use oddboard_record::Record;

use super::error::count;

/// Who played game `number`, for how long, and how it ended.
pub(super) fn summary(record: &Record, number: usize) -> String {
    let plies = count(record.main_line().plies().len(), "ply", "plies");
    let mut line = format!("Game {number}: ");
    line.extend(pairing(record).map(|pairing| pairing + ", "));
    line += &format!("{}, {plies}", record.variant().name());
    line.extend((record.result() != "*").then(|| format!(", {}", record.result())));
    line.extend(record.outcome().map(|it| format!(" ({})", record.end().outcome_text(it))));
    printable(&line)
}

/// Ends `record` after `plies` moves. What it claims of the whole game stays.
pub(super) fn cut_short(record: &mut Record, plies: usize) {
    let result = record.result().to_owned();
    record.follow(&record.game_at(plies));
    record.set_tag("Result", result);
}

/// The two players, if the record names either.
pub(super) fn pairing(record: &Record) -> Option<String> {
    let names = Side::BOTH.map(|side| record.tag(side.name()).unwrap_or("?"));
    (names != ["?"; 2]).then(|| names.join(" - "))
}

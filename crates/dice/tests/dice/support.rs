//! Games and dialogues to test with.

use oddboard_casual::{Casual, Chess};
use oddboard_dice::{Dialogue, Reply};
use oddboard_eval::{Classic, Tables};
use oddboard_referee::{Position, Referee, Variant};
use oddboard_search::Searcher;
use oddboard_search::dice::Expectimax;

pub(crate) const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub(crate) fn at(text: &str) -> Casual {
    text.parse().unwrap()
}

pub(crate) fn engine(prunes: bool) -> impl Searcher<Casual> {
    let start = Chess::start();
    let engine = Expectimax::new(Tables::estimated(&start), Classic::new(&start));
    if prunes { engine } else { engine.without_pruning() }
}

pub(crate) fn game(position: &str, seed: u64) -> Referee {
    let variant = Variant::new("casual", Casual::start(), || engine(true));
    Referee::from_position(&variant, Position::new(at(position)), seed)
}

/// The text of the answer, with `! ` before a refusal.
pub(crate) fn say(dialogue: &mut impl Dialogue, line: &str) -> String {
    match dialogue.answer(line) {
        Reply::Text(text) => text,
        Reply::Refusal(text) => format!("! {text}"),
        other => panic!("{line}: {other:?}"),
    }
}

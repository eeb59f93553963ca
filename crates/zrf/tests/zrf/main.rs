//! Tests of the crate as its users see it.

mod diagrams;
mod fen;
mod games;
mod inferred;
mod language;
mod omega;
mod refusals;
mod saved;

use std::path::{Path, PathBuf};

use oddboard_game::{Game, Notation};
use oddboard_zrf::{Position, RulesFile};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/zrf").join(name)
}

fn load(name: &str, title: Option<&str>) -> Position {
    RulesFile::open(&fixture(name)).unwrap().game(title).unwrap()
}

fn sampler(title: &str, position: &str) -> Position {
    load("sampler.zrf", Some(title)).parse_position(position).unwrap()
}

/// The long texts of the legal moves, in order.
fn moves(position: &impl Notation) -> Vec<String> {
    let mut texts: Vec<_> =
        position.legal_moves().iter().map(|&mv| position.long_move(mv)).collect();
    texts.sort();
    texts
}

fn play(mut position: Position, moves: &str) -> Position {
    for text in moves.split_whitespace() {
        position.play_text(text).unwrap();
    }
    position
}

fn result(position: &Position) -> Option<String> {
    position.outcome().map(|outcome| position.outcome_text(outcome))
}

/// The text of a game on one rank, `a` to `e`, with these further sections.
fn rank_rules(sections: &str) -> String {
    format!(
        r#"(game (players White Black) (turn-order White Black)
  (board (grid (start-rectangle 0 0 9 9) (dimensions ("a/b/c/d/e" (9 0))) (directions (r 1) (l -1)))
    (zone (name home) (players White) (positions a b)))
  (piece (name Rock)) (piece (name Gem) (attribute bright true))
  {sections})"#
    )
}

//! Tri-D chess through its public interface.

mod conformance;
mod exchanges;
mod naive;
mod notation;
mod positions;
mod published;
mod rules;

use oddboard_game::{Game, Notation};
use oddboard_trid::{RuleSet, TriD};

const BOTH: [RuleSet; 2] = [RuleSet::Bartmess, RuleSet::Meder];
/// The attack boards on their starting pins.
const HOME: &str = "QL1w,KL1w,QL6b,KL6b";

/// The position of `text`, in which `HOME` stands for the boards at the start.
fn position(rules: RuleSet, text: &str) -> TriD {
    TriD::start(rules).parse_position(&text.replace("HOME", HOME)).unwrap()
}

fn play(mut position: TriD, moves: &[&str]) -> TriD {
    for text in moves {
        position.play_text(text).unwrap_or_else(|error| panic!("{error}"));
    }
    position
}

fn long_moves(position: &TriD) -> Vec<String> {
    let mut moves: Vec<_> =
        position.legal_moves().iter().map(|&mv| position.long_move(mv)).collect();
    moves.sort();
    moves
}

/// The long text of the move that `typed` names, or the error.
fn read(position: &TriD, typed: &str) -> String {
    position.parse_move(typed).map_or_else(|error| error.to_string(), |mv| position.long_move(mv))
}

/// Whether the text of `position` lists this piece or board.
fn lists(position: &TriD, entry: &str) -> bool {
    position.position_text().split([',', ' ']).any(|listed| listed == entry)
}

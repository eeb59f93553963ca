//! Perft counts, and the suite that every game runs.

use fastrand::Rng;
use oddboard_game::{Game, Notation};
use oddboard_geometry::Geometry;
use oddboard_geometry::stack::{Level, Pin, Stack};
use oddboard_testkit::{Suite, check_duel, check_inspect, check_perft_suite, check_placement};
use oddboard_trid::{RuleSet, TriD};

use crate::naive::Naive;
use crate::{BOTH, long_moves};

/// Asserts that both generators give the same moves, and the same positions after them.
fn check_position(position: &TriD) {
    let rules = position.rules();
    let text = position.position_text();
    let expected = Naive::read(rules, &text).moves();
    let names: Vec<_> = expected.iter().map(|(name, _)| name.clone()).collect();
    assert_eq!(long_moves(position), names, "in {text}");
    for mv in position.legal_moves() {
        let name = position.long_move(mv);
        let next = Naive::read(rules, &position.after(mv).position_text());
        assert_eq!(next, expected[names.binary_search(&name).unwrap()].1, "{name} in {text}");
    }
    check_duel(position);
    check_inspect(position);
    check_placement(position);
}

fn check_suite(rules: RuleSet, suite: &str) {
    let starts = check_perft_suite(&TriD::start(rules), suite, u64::MAX);
    Suite { games: 1, plies: 60 }.run(&starts, check_position);
}

#[test]
fn the_rules_of_1977_conform() {
    check_suite(RuleSet::Bartmess, include_str!("../../../../fixtures/perft/trid.epd"));
}

#[test]
fn meders_rules_conform() {
    check_suite(RuleSet::Meder, include_str!("../../../../fixtures/perft/trid-meder.epd"));
}

/// Pieces strewn over boards on any pins, which games reach too seldom. Most such texts are invalid.
fn strewn(rules: RuleSet, rng: &mut Rng) -> String {
    let pins = rng.choose_multiple(Pin::all(), 4);
    let stack = Stack::with_boards_on(pins.iter().copied());
    let mut cells: Vec<_> =
        Level::all().filter(|&it| stack.has(it)).flat_map(Level::cells).collect();
    rng.shuffle(&mut cells);
    let mut pieces = Vec::new();
    for (index, &cell) in cells[..rng.usize(4..20)].iter().enumerate() {
        let letter = "Kk"
            .chars()
            .nth(index)
            .or(rng.choice("PPPPNBRQppppnbrq".chars().collect::<Vec<_>>()))
            .unwrap();
        let unmoved = if "Pp".contains(letter) && rng.bool() { "+" } else { "" };
        pieces.push(format!("{letter}{}{unmoved}", stack.name(cell)));
    }
    let flags: &[&str] = if rules == RuleSet::Meder { &[""] } else { &["", "", "m", "mx", "mc"] };
    let mut board = |pin: &Pin| {
        [pin.name(), ["w", "b"][rng.usize(..2)], flags[rng.usize(..flags.len())]].concat()
    };
    let boards: Vec<_> = pins.iter().map(&mut board).collect();
    format!("{} {} {}", pieces.join(","), boards.join(","), ["w", "b"][rng.usize(..2)])
}

#[test]
fn strewn_positions_conform() {
    let mut rng = Rng::with_seed(3);
    for rules in BOTH {
        let start = TriD::start(rules);
        let valid =
            std::iter::repeat_with(|| start.parse_position(&strewn(rules, &mut rng))).flatten();
        let starts: Vec<_> = valid.take(300).collect();
        Suite { games: 1, plies: 4 }.run(&starts, check_position);
    }
}

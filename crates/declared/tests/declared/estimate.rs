//! The evaluation knows each game's pieces and goal.

use oddboard_declared::game::{Evaluator, Placement, Side};
use oddboard_declared::{Estimate, Notation};

use crate::sample;

fn white_lead(name: &str, fen: &str) -> i32 {
    let position = sample(name).parse_position(fen).unwrap();
    Estimate::new(&position).score(&position, Side::White.player())
}

#[test]
fn pieces_are_ordered_as_players_order_them() {
    let mut kinds = sample("capablanca").atlas().kinds;
    kinds.sort_by_key(|kind| kind.value);
    assert_eq!(String::from_iter(kinds.iter().map(|kind| kind.letter)), "KPNBRACQ");
}

#[test]
fn a_symmetric_start_is_even_but_for_the_move() {
    for name in ["chess", "cousin", "riddance", "jumpy", "palace", "breakthrough"] {
        let lead = white_lead(name, &sample(name).position_text());
        assert!((0..=25).contains(&lead), "{name}: {lead}");
    }
}

#[test]
fn nearer_the_goal_is_better() {
    for (name, nearer, further) in [
        ("3check", "k7/p7/8/8/8/8/P7/K7 w - - 1+3", "k7/p7/8/8/8/8/P7/K7 w - - 3+3"),
        ("crossing", "8/6K1/8/8/k7/p7/P7/8 b", "8/8/8/8/k7/p7/P5K1/8 b"),
        ("antichess", "rr6/8/8/8/8/8/8/7R w", "rr6/8/8/8/8/8/7R/6RR w"),
        ("kinglet", "1nn5/p7/8/8/8/8/PPP5/1N6 w", "1nn5/ppp5/8/8/8/8/PPP5/1N6 w"),
        ("chess", "k7/8/2K5/8/8/8/8/7R w", "8/8/8/3k4/8/8/8/K6R w"),
    ] {
        assert!(white_lead(name, nearer) > white_lead(name, further) + 100, "{name}");
    }
}

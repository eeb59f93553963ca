//! What the evaluation prefers.

use oddboard_game::{Evaluator, Game, Notation, Side};
use oddboard_geometry::{Geometry, stack::Stack};
use oddboard_trid::{RuleSet, TriD};
use oddboard_trid_eval::Handwritten;

fn for_white(position: &TriD) -> i32 {
    Handwritten::default().score(position, Side::White.player())
}

fn score(text: &str) -> i32 {
    for_white(&TriD::start(RuleSet::Bartmess).parse_position(text).unwrap())
}

/// The position with the colours and the ends swapped.
fn flipped(position: &TriD) -> TriD {
    let text = position.position_text();
    let stack = Stack::with_boards_on([]);
    let fields: Vec<_> = text.split(' ').collect();
    let other = |side: &str| if side == "w" { "b" } else { "w" };
    let piece = |entry: &str| {
        let cell = stack.cell_named(entry[1..].trim_end_matches('+')).unwrap();
        format!("{}{}", char::from(entry.as_bytes()[0] ^ 32), stack.name(Stack::flipped(cell)))
    };
    let board = |entry: &str| {
        let number = 7 - entry[2..3].parse::<u8>().unwrap();
        format!("{}{number}{}{}", &entry[..2], other(&entry[3..4]), &entry[4..])
    };
    let pieces: Vec<_> = fields[0].split(',').map(piece).collect();
    let boards: Vec<_> = fields[1].split(',').map(board).collect();
    let text = format!("{} {} {}", pieces.join(","), boards.join(","), other(fields[2]));
    position.parse_position(&text).unwrap()
}

#[test]
fn neither_colour_is_favoured() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in [RuleSet::Bartmess, RuleSet::Meder].repeat(5) {
        let mut position = TriD::start(rules);
        for _ in 0..300 {
            let text = position.position_text();
            assert_eq!(for_white(&position), -for_white(&flipped(&position)), "{text}");
            let Some(mv) = rng.choice(position.legal_moves()) else { break };
            position.play_unchecked(mv);
        }
    }
}

#[test]
fn a_free_knight_beats_a_cornered_one() {
    let with = |knight| score(&format!("Kb1W,Pb2W,{knight},kb8B QL1w,KL1w,QL6b,KL6b"));
    assert!(with("Nc4N") > with("Nz0QL1") + 30);
}

#[test]
fn a_sheltered_king_beats_an_exposed_one() {
    let rest = "Pd1KL1,Pe1KL1,Qa0QL1,Rz0QL1,kd9KL6,qa6N,rb7B,nc6N,bb8B QL1w,KL1w,QL6b,KL6b";
    assert!(score(&format!("Ke0KL1,{rest}")) > score(&format!("Kc3W,{rest}")) + 50);
}

#[test]
fn a_riding_pawn_gains_as_its_way_shortens_and_clears() {
    let with = |pawn, boards| score(&format!("Kb1W,{pawn},kc5N {boards},KL1w"));
    let near = with("Pz5QL5", "QL5w,KL4b,KL3b");
    assert!(near > with("Pz3QL3", "QL3w,KL4b,KL3b"));
    assert!(near > with("Pz5QL5", "QL5w,QL6b,KL6b") + 100);
}

#[test]
fn a_captured_board_beats_one_that_is_only_stood_on() {
    let with = |board| score(&format!("Kb1W,Pa5QL5,kd7B QL1w,KL1w,{board},KL6b"));
    assert!(with("QL5bmc") > with("QL5bm") + 100);
}

#[test]
fn a_lone_knight_is_no_win() {
    assert!(score("Kb1W,Nc4N,kb8B QL1w,KL1w,QL6b,KL6b") < 60);
}

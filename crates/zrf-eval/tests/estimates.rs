//! The estimates for the fixture games.

use std::path::Path;
use std::sync::Arc;

use oddboard_game::{Duel, Evaluator, Game, MoveList, Notation, Player};
use oddboard_zrf::{Position, RulesFile};
use oddboard_zrf_eval::{Estimate, Weighted, Weights};

const WHITE: Player = Player::new(0);

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/zrf");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn load(text: &str, title: &str) -> Position {
    RulesFile::parse("test.zrf", text).unwrap().game(Some(title)).unwrap()
}

/// Asserts that each position is better for White than the one before.
fn assert_rising(start: &Position, positions: &[&str]) {
    let weights = Arc::new(Weights::new(start));
    let score = |text: &&str| {
        let weighted = Weighted::new(start.parse_position(text).unwrap(), weights.clone(), 0);
        Estimate::new().score(&weighted, WHITE)
    };
    let scores: Vec<i32> = positions.iter().map(score).collect();
    assert!(scores.is_sorted_by(|a, b| a < b), "{}: {scores:?}", start.title());
}

#[test]
fn omega_pieces_come_in_their_known_order() {
    let start = load(&fixture("omega.zrf"), "Omega Chess");
    let weights = Weights::new(&start);
    let worth = |name| weights.worth(WHITE, start.kinds().position(|kind| kind == name).unwrap());
    for order in [["Pawn", "Knight", "Champion", "Queen"], ["Pawn", "Bishop", "Rook", "Queen"]] {
        assert!(order.map(worth).is_sorted_by(|a, b| a < b), "{:?}", order.map(worth));
    }
    assert!((70..=130).contains(&worth("Pawn")) && (250..=400).contains(&worth("Knight")));
}

#[test]
fn losing_games_want_fewer_pieces() {
    let start = load(&fixture("sampler.zrf"), "Giveaway");
    assert!(Weights::new(&start).rewards_losses());
    let more = "White:Stone:a1,b1,c1 Black:Stone:e5,e4";
    let fewer = "White:Stone:a1 Black:Stone:e5,e4";
    assert_rising(&start, &[more, fewer]);
}

#[test]
fn extinction_values_the_last_of_a_kind() {
    let variant = "(variant (title \"X\") (loss-condition (White Black)
        (or (pieces-remaining 0 Wizard) (pieces-remaining 0 Champion))))";
    let start = load(&(fixture("omega.zrf") + variant), "X");
    let black = "Black:Wizard:a9,b9 Black:Champion:c9,d9";
    let uneven = format!("White:Wizard:e0 White:Champion:c0,d0,f0 {black}");
    assert_rising(&start, &[&uneven, &format!("White:Wizard:e0,f0 White:Champion:c0,d0 {black}")]);
}

#[test]
fn configurations_draw_pieces_to_them() {
    let hill = load(&fixture("hopper.zrf"), "Hopper Hill");
    assert_rising(&hill, &["White:King:a1 Black:King:e6", "White:King:b2 Black:King:e6"]);
    let row = load(&fixture("sampler.zrf"), "Three in a Row");
    assert_rising(&row, &["White:Stone:b1", "White:Stone:a1", "White:Stone:b2"]);
}

#[test]
fn noisy_and_quiet_moves_make_up_the_legal_ones() {
    let start = load(&fixture("sampler.zrf"), "Sorcery");
    let mut position = Weighted::new(start.clone(), Arc::new(Weights::new(&start)), 0);
    let mut rng = fastrand::Rng::with_seed(2);
    let mut captures = 0;
    for _ in 0..80 {
        let mut staged = MoveList::new();
        let mut legal = position.legal_moves();
        position.add_noisy_moves(&mut staged);
        assert!(staged.iter().all(|&mv| position.facts(mv).is_noisy()));
        captures += staged.len();
        position.add_quiet_moves(&mut staged);
        staged.sort();
        legal.sort();
        assert_eq!(staged, legal);
        let Some(mv) = rng.choice(legal) else { break };
        position.play_unchecked(mv);
    }
    assert!(captures > 0);
}

#[test]
fn a_piece_whose_moves_are_slow_to_find_is_still_valued() {
    let start = load(&fixture("slow-start.zrf"), "Slow start");
    let weights = Weights::new(&start);
    let worth = |name| weights.worth(WHITE, start.kinds().position(|kind| kind == name).unwrap());
    assert!(worth("R1") > 2 * worth("Dot"), "{} and {}", worth("R1"), worth("Dot"));
}

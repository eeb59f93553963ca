//! The estimates for the fixture games.

use std::path::Path;
use std::sync::Arc;

use oddboard_game::{Duel, Evaluator, Game, Move, MoveList, Notation, Player};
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

/// Checks each way of asking for moves against the plain list, and counts the noisy ones.
fn assert_stages_agree(plain: &Position, position: &Weighted, earlier: &[Move]) -> usize {
    let place = plain.position_text();
    let mut legal = plain.legal_moves();
    let mut noisy = MoveList::new();
    let mut quiet = MoveList::new();
    position.add_noisy_moves(&mut noisy);
    position.add_quiet_moves(&mut quiet);
    assert!(noisy.iter().all(|&mv| position.facts(mv).is_noisy()), "{place}");
    let mut staged = [&noisy[..], &quiet].concat();
    staged.sort();
    legal.sort();
    assert_eq!(staged, legal[..], "{place}");
    assert_eq!(position.in_check(), plain.in_check(), "{place}");
    for &mv in earlier.iter().chain(&legal).chain(&[Move::NULL, Move::from_bits(0x0123_4567)]) {
        assert_eq!(position.is_legal(mv), legal.contains(&mv), "{place}");
    }
    for (mv, to) in noisy.iter().filter_map(|&mv| Some((mv, plain.plain(mv)?.to))) {
        let next = plain.after(mv);
        let retakes = |reply| next.plain(reply).is_some_and(|reply| reply.to == to);
        let is_retaken = next.turn() != plain.turn() && next.legal_moves().into_iter().any(retakes);
        assert!(!is_retaken || plain.exposes(mv, to), "{place}");
    }
    noisy.len()
}

#[test]
fn the_stages_of_a_search_make_up_the_legal_moves() {
    let mut rng = fastrand::Rng::with_seed(2);
    for name in ["sampler.zrf", "hopper.zrf", "omega.zrf"] {
        let file = RulesFile::parse(name, &fixture(name)).unwrap();
        let mut captures = 0;
        for title in file.titles() {
            let mut plain = file.game(Some(&title)).unwrap();
            let mut position = Weighted::new(plain.clone(), Arc::new(Weights::new(&plain)), 0);
            let mut earlier = [MoveList::new(), MoveList::new()];
            for ply in 0..200 {
                captures += assert_stages_agree(&plain, &position, &earlier[ply % 2]);
                earlier[ply % 2] = plain.legal_moves();
                let Some(&mv) = rng.choice(&earlier[ply % 2]) else { break };
                plain.play_unchecked(mv);
                position.play_unchecked(mv);
            }
        }
        assert!(captures > 0, "{name}");
    }
}

#[test]
fn a_piece_whose_moves_are_slow_to_find_is_still_valued() {
    let start = load(&fixture("slow-start.zrf"), "Slow start");
    let weights = Weights::new(&start);
    let worth = |name| weights.worth(WHITE, start.kinds().position(|kind| kind == name).unwrap());
    assert!(worth("R1") > 2 * worth("Dot"), "{} and {}", worth("R1"), worth("Dot"));
}

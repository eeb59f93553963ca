//! What the two authors themselves say can be played.

use oddboard_game::{Game, Notation};
use oddboard_trid::RuleSet::{Bartmess, Meder};
use oddboard_trid::TriD;

use crate::{BOTH, lists, play, position, read};

#[test]
fn meders_game_is_read_and_written_as_he_spells_it() {
    let record = include_str!("../../../../fixtures/games/trid-meder-sample.pgn");
    let words =
        record.lines().filter(|line| !line.starts_with('[')).flat_map(str::split_whitespace);
    let moves: Vec<_> = words.filter(|word| !word.ends_with(['.', '*'])).collect();
    assert_eq!(moves.len(), 33);
    for rules in BOTH {
        let mut game = TriD::start(rules);
        for &text in &moves {
            let mv = game.parse_move(text).unwrap();
            assert_eq!(game.short_move(mv), text.replace("a6N-a5B", "aNa5B"));
            game.play_unchecked(mv);
        }
        if rules == Meder {
            assert_eq!(game.count_moves(), 37);
        }
    }
}

#[test]
fn a_pawn_reaches_the_far_side_in_three_board_moves() {
    let start = position(Bartmess, "Kb1W,Pz1QL1,kc6N QL1w,KL1w,KL5b,KL6b");
    let end = play(start, &["QL1-QL3", "Kc5N", "QL3-QL5", "Kc6N", "QL5-QL6=Q"]);
    assert!(lists(&end, "Qz9QL6"));
}

#[test]
fn two_board_moves_put_an_overhanging_pawn_over_the_board() {
    let start = position(Bartmess, "Kb1W,Pz1QL1+,kc8B HOME");
    let half_way = play(start, &["QL-QP1, N", "Kb8B"]);
    assert!(lists(&half_way, "Pz3QL3"));
    let end = play(half_way, &["QL-KP1, N", "Kc8B"]);
    assert!(lists(&end, "Pd3KL3"));
    assert_eq!(read(&end, "P-KKt4, N"), "d3KL3-d4N");
}

#[test]
fn a_captured_board_moves_for_its_captor_at_once() {
    let start = position(Bartmess, "Kb1W,Pb4N,kc8B,pa5QL5 QL1w,KL1w,QL5bm,KL6b");
    let taken = play(start, &["bxa5QL5"]);
    assert!(lists(&taken, "QL5bmc"));
    assert!(read(&taken, "QL5-QL4").ends_with("White holds the board on QL5"));
    assert!(lists(&play(taken, &["Kc7B", "QL5-QL6=Q"]), "Qa9QL6"));
}

#[test]
fn a_knight_opens_the_game() {
    for rules in BOTH {
        let start = TriD::start(rules);
        assert_eq!(read(&start, "Kt-QB3, N"), "a1W-b3N");
        assert_eq!(read(&play(start, &["Kt-QB3, N"]), "Kt-QB3, N"), "a8B-b6N");
    }
}

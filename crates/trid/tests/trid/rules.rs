//! Single rules, and the traps that other chess programs have fallen into.

use oddboard_game::{Duel, Game, Notation, Outcome, Placement, Reason, Side};
use oddboard_trid::RuleSet::{Bartmess, Meder};
use oddboard_trid::TriD;

use crate::{BOTH, lists, long_moves, play, position, read};

#[test]
fn en_passant_survives_writing_and_reading() {
    for rules in BOTH {
        let game = play(position(rules, "Kb1W,Pb2W+,kc8B,pa4W,pc4N HOME"), &["b4N"]);
        let reloaded = game.parse_position(&game.position_text()).unwrap();
        for capture in ["a4W-b3W", "a4W-b3N", "c4N-b3W", "cxb3N e.p."] {
            assert!(
                lists(&reloaded, "Pb4N") && !lists(&play(reloaded.clone(), &[capture]), "Pb4N")
            );
        }
    }
}

#[test]
fn an_impossible_en_passant_does_not_hide_a_repetition() {
    for rules in BOTH {
        let game = play(position(rules, "Ka1W,Rc1W,Pb2W+,kc8B,pc4N HOME"), &["b4N"]);
        assert!(game.position_text().ends_with(" b - - 0 1"));
        assert_eq!(play(game.clone(), &["Kb8B", "Ka2W", "Kc8B", "Ka1W"]).key(), game.key());
        let named = position(rules, "Ka1W,Rc1W,Pb4N,kc8B,pc4N HOME b - b4N");
        assert_eq!(named.key(), game.key());
    }
}

#[test]
fn a_carried_pawn_neither_steps_twice_nor_falls_en_passant() {
    let start = position(Bartmess, "Kb1W,Pa1QL1+,kc8B,pb3W HOME");
    assert!(play(start.clone(), &["QL1-QL3"]).position_text().ends_with(" b - - 1 1"));
    assert_eq!(read(&start, "a3N"), "a1QL1-a3N");
    assert!(play(start, &["QL1X", "Kb8B"]).parse_move("a3N").is_err());
}

#[test]
fn castling_rights_end_for_good() {
    let rights = |game: &TriD| game.position_text().split(' ').nth(3).unwrap().to_owned();
    for rules in BOTH {
        let start = position(rules, "Kd0KL1,Rz0QL1,Re0KL1,kd9KL6,rz9QL6,re9KL6 HOME w KQkq - 0 9");
        assert_eq!(rights(&play(start.clone(), &["Rxz9"])), "Kk");
        assert_eq!(rights(&play(start.clone(), &["Re1", "Rz8", "Re0", "Rz9"])), "Qk");
        let castled = play(start.clone(), &["O-O-O"]);
        assert!(lists(&castled, "Ka0QL1") && lists(&castled, "Rd0KL1") && rights(&castled) == "kq");
        if rules == Meder {
            assert_eq!(rights(&play(start, &["QL1-QL3"])), "Kkq");
        }
    }
}

#[test]
fn only_bare_kings_are_dead() {
    for rules in BOTH {
        assert_eq!(position(rules, "Kb1W,Nc1W,kb8B,nc8B HOME").outcome(), None);
        assert_eq!(position(rules, "Kb1W,Bc1W,kb8B HOME").outcome(), None);
        let bare = position(rules, "Kb1W,kb8B HOME");
        assert_eq!(bare.outcome(), Some(Outcome::draw(Reason::DeadPosition)));
    }
}

#[test]
fn mate_on_the_hundredth_quiet_ply_is_mate() {
    for rules in BOTH {
        let start = position(rules, "Kc7B,Qd3W,ke9KL6 QL1w,KL5w,QL6b,KL6b w - - 99 80");
        let mate = Some(Outcome::win(Side::White.player(), Reason::Checkmate));
        let mated = play(start.clone(), &["Qd8B"]);
        assert_eq!((mated.outcome(), mated.quick_outcome()), (mate, mate));
        assert_eq!(play(start, &["Qd2W"]).outcome(), Some(Outcome::draw(Reason::FiftyMoves)));
    }
}

#[test]
fn a_board_that_can_move_prevents_stalemate() {
    let with = |boards| position(Bartmess, &format!("Kc7B,Qd7B,Na1W,Nz1QL1,ke9KL6 {boards} b"));
    assert_eq!(with("QL1w,KL1w,QL6b,KL6b").outcome(), None);
    assert_eq!(with("QL1b,KL1w,QL6w,KL6b").outcome(), Some(Outcome::draw(Reason::Stalemate)));
}

#[test]
fn more_moves_than_a_list_holds_on_the_stack() {
    let queens = "z0QL1 a0QL1 a1W b1W c1W d1W a2W d2W a3W a3N d3W d3N a4W a4N d4W d4N \
        a5N a5B d5N d5B a6N a6B d6N d6B a7B b7B c7B a8B b8B";
    let queens: String = queens.split(' ').map(|square| format!("Q{square},")).collect();
    let game = position(Meder, &format!("{queens}Kd0KL1,ke9KL6,nd8KL6,ne8KL6,nd9KL6 HOME"));
    let expected = crate::naive::Naive::read(Meder, &game.position_text()).moves().len();
    assert!(expected > 256, "{expected}");
    assert_eq!((game.count_moves(), game.legal_moves().len()), (expected, expected));
}

#[test]
fn the_largest_counters_do_not_overflow() {
    let game = position(Meder, "Kb1W,Nc1W,kb8B HOME b - - 4294967295 4294967295");
    assert!(play(game, &["Kc8B"]).position_text().ends_with(" 4294967295 4294967295"));
}

#[test]
fn repetition_counts_the_state_of_the_boards() {
    let start = position(Bartmess, "Kb1W,Nc1W,kb8B HOME");
    let key = |moves| play(start.clone(), moves).key();
    assert_eq!(key(&["QL1X", "Kc8B", "QL1X", "Kb8B"]), start.key());
    assert_ne!(key(&["QL1X", "Kc8B", "KL1X", "Kb8B"]), start.key());
    assert_ne!(key(&["QL1-QL3", "Kc8B", "QL3-QL1", "Kb8B"]), start.key());
}

#[test]
fn a_board_is_taken_only_by_a_capture_and_returns_when_empty() {
    let stepped = play(position(Bartmess, "Kb1W,Pa4N,kc8B QL1w,KL1w,QL5bm,KL6b"), &["a5QL5"]);
    assert!(lists(&stepped, "QL5bm"));
    assert!(lists(&play(position(Bartmess, "Kb1W,Nb7B,kd7B,pa9QL6 HOME"), &["Nxa9"]), "QL6b"));
    let held = position(Bartmess, "Kb1W,Pa5QL5,kd7B QL1w,KL1w,QL5bmcx,KL6b");
    assert!(lists(&play(held, &["a6B"]), "QL5bmx"));
}

#[test]
fn a_waiting_pawn_promotes_when_the_board_leaves() {
    let own = position(Meder, "Kb1W,Pa8B,kc5N QL6w,KL1w,QL5b,KL6b w - - 7 9");
    let promoted = play(own, &["QL4N"]);
    assert!(lists(&promoted, "Na8B") && promoted.reversible_plies() == 0);
    assert!(lists(&play(position(Meder, "Kb1W,Pa8B,kc5N HOME b"), &["QL6-QL4"]), "Qa8B"));
    let suicidal = position(Meder, "Kb1W,Pa8B,kc6N HOME b");
    assert!(!long_moves(&suicidal).iter().any(|mv| mv.starts_with("QL6")));
}

#[test]
fn one_of_two_stacked_attackers_is_not_enough_to_take() {
    let game = position(Meder, "Kb1W,Nd4W,kd8B,rb5N,rb5B HOME");
    let answers: Vec<_> =
        long_moves(&game).into_iter().filter(|mv| !mv.starts_with("b1W")).collect();
    assert_eq!(answers, ["d4W-b3N", "d4W-b3W"]);
    assert_eq!(read(&position(Meder, "Kb1W,Nc3W,kd8B,rb5N HOME"), "Nb5"), "c3W-b5N");
}

#[test]
fn the_symmetries_map_attack_boards_to_attack_boards() {
    let start = TriD::start(Bartmess);
    let atlas = start.atlas();
    let mut boards = Vec::new();
    start.for_each_piece(|it| {
        boards.extend((atlas.kinds[usize::from(it.kind)].letter == 'T').then_some(it.cell))
    });
    assert_eq!((atlas.cells.len(), boards.len()), (96, 4));
    for cell in boards.iter().map(|&cell| atlas.cells[usize::from(cell)]) {
        assert!(boards.contains(&cell.flipped) && boards.contains(&cell.mirrored));
    }
}

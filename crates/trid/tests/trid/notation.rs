//! Reading and writing moves.

use oddboard_game::Notation;
use oddboard_trid::RuleSet::{Bartmess, Meder};
use oddboard_trid::TriD;

use crate::{position, read};

fn assert_reads(game: &TriD, cases: &[(&str, &str)]) {
    for (typed, expected) in cases {
        let found = read(game, typed);
        assert!(found.ends_with(expected), "`{typed}` gives: {found}");
    }
}

#[test]
fn the_level_may_be_left_out_where_only_one_fits() {
    assert_reads(
        &TriD::start(Bartmess),
        &[
            ("b4", "could be b4W, b4N"),
            ("b4n", "b2W-b4N"),
            ("b2b4w", "b2W-b4W"),
            ("Nc2", "White's own pawn stands on c2W"),
            ("nc3w!?", "d1W-c3W"),
            ("Kt-QB3", "could be Nb3W, Nb3N"),
            ("Knight to KB3, W", "d1W-c3W"),
        ],
    );
    assert_reads(
        &position(Meder, "Kb1W,kb8B HOME"),
        &[("Kb2", "b1W-b2W"), ("Ka1", "Ka1W, Ka1QL1")],
    );
}

#[test]
fn file_then_rank_then_level_tell_pieces_apart() {
    let cases = [
        ("Nb3W,Nd3W", "b3W-c5N", "Nbc5N"),
        ("Nb3W,Nb7B", "b3W-c5N", "N3c5N"),
        ("Nb3W,Nb3N", "b3W-c5N", "NWc5N"),
        ("Nb3W,Nb3N,Nd3W", "b3W-c5N", "NbWc5N"),
        ("Nb3W,Nb3N,Nd3W,Na4W,Nb7B", "b3N-c5N", "NNc5N"),
        ("Pa3W,Pa3N,pb4N", "a3W-b4N", "aWxb4N"),
        ("Pa3W,Pc3N,pb4N", "a3W-b4N", "axb4N"),
        ("Pb3W,Pb3N", "b3N-b4N", "bNb4N"),
        ("Pd7B", "d7B-d8B=Q", "d8BQ+"),
        ("Pa2W", "QL1-QL3", "QL3"),
    ];
    for (pieces, long, short) in cases {
        let game = position(Bartmess, &format!("Ke0KL1,ke9KL6,{pieces} HOME"));
        assert_eq!(game.short_move(game.parse_move(long).unwrap()), short);
        assert_eq!(read(&game, short), long);
    }
}

#[test]
fn a_promotion_is_not_mistaken_for_a_level() {
    assert_reads(
        &position(Bartmess, "Ke0KL1,ke9KL6,Pb7B HOME"),
        &[
            ("b8=B", "b7B-b8B=B"),
            ("b8BB", "b7B-b8B=B"),
            ("b8N", "b7B-b8B=N"),
            ("P-QB8, B (Q)", "b7B-b8B=Q"),
            ("b8B", "could be b8BQ, b8BR, b8BB, b8BN"),
        ],
    );
}

#[test]
fn descriptive_moves_count_from_the_mover() {
    let text = "Kd0KL1,Rz0QL1,Re0KL1,Pz1QL1,Pe1KL1,kd9KL6,qb8B HOME w KQ - 0 9";
    assert_reads(
        &position(Bartmess, text),
        &[
            ("K-QL1", "O-O-O"),
            ("K-KL3", "O-O"),
            ("0-0", "O-O"),
            ("QR-QL1", "z0QL1-a0QL1"),
            ("K-KL2", "d0KL1-d1KL1"),
        ],
    );
    assert_reads(
        &position(Bartmess, &text.replace(" w ", " b ")),
        &[
            ("Queen to QKt2, B", "b8B-a7B"),
            ("Q-QL1", "b8B-a9QL6"),
            ("K-KL4", "d9KL6-e8KL6"),
            ("QL-QP1, N", "QL6-QL4"),
            ("QL-QP2, B", "QL6-QL5"),
            ("QL X", "QL6X"),
        ],
    );
}

#[test]
fn the_leading_name_only_tells_two_boards_apart() {
    let two = position(Bartmess, "Kb1W,kb8B QL3w,KL1w,QL6b,KL6b");
    let cases = [
        ("QL-KP1, N", "QL3-KL3"),
        ("KL-KP1, N", "KL1-KL3"),
        ("KL-QP2, N", "QL3-QL4"),
        ("KL X", "KL1X"),
    ];
    assert_reads(&two, &cases);
    assert_reads(&two, &[("KL3", "could be KL1-KL3, QL3-KL3")]);
}

#[test]
fn a_refusal_names_the_rule() {
    assert_reads(
        &TriD::start(Bartmess),
        &[
            ("O-O", "nobody may castle on move 1"),
            ("Bd3W", "the pawn on c2W is in the way"),
            ("b5N", "the pawn on b2W does not move that way"),
            ("bxc3W", "nothing to capture on c3W"),
            ("b5W", "there is no square b5W, only b5B and b5N"),
            ("e4", "no board covers e4"),
            (
                "QL3",
                "the board on QL1 moves only when empty, or with just one pawn of its holder's",
            ),
            ("QL1-QL5", "QL5 is not adjacent to the board on QL1"),
            ("b4N=Q", "no pawn promotes by it"),
            ("\u{265e}4\u{e9}", "moves look like a3W or a2W-a3W"),
        ],
    );
    assert_reads(
        &position(Meder, "Kb1W,Nb3W,Rz2QL3,kd8B,rb7B QL3w,KL1w,QL6b,KL6b"),
        &[
            ("Nc5N", "it would put the king in check"),
            ("Nb3N", "no piece moves straight up or down"),
            ("QL3-QL1", "a board with a rider may not go backwards"),
            ("KL1X", "boards do not invert under Meder's rules"),
        ],
    );
}

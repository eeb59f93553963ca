//! One reader of moves serves typing, lists and records, in every game.

use oddboard_game::{MoveError, Notation};
use oddboard_referee::Referee;

use crate::{movetext, read_all, read_one};

const PROMOTING: &str = "[FEN \"4k3/P7/8/3p4/4P3/8/8/R3K2R w KQ\"]";

/// The game after the record `before`.
fn after(variant: &str, before: &str) -> Referee {
    read_one(&format!("{before} *"), variant).to_game()
}

/// Each of `spellings` is the move `long` when it is typed, in a list, and in a record.
fn assert_spellings(variant: &str, before: &str, long: &str, spellings: &[&str]) {
    let game = after(variant, before);
    let position = game.position();
    for spelling in spellings {
        let typed = position.parse_move(spelling).map(|mv| position.long_move(mv));
        assert_eq!(typed.as_deref(), Ok(long), "{spelling}");
        let mut listed = game.clone();
        listed.replay_text(spelling).expect(spelling);
        assert_eq!(listed.moves()[game.moves().len()..], [position.parse_move(long).unwrap()]);
        let recorded = read_one(&format!("{before} {spelling}"), variant);
        assert_eq!(recorded.to_game().moves(), listed.moves(), "{spelling}");
    }
}

#[test]
fn the_spellings_of_chess() {
    let knight = ["♘f3", "♘\u{fe0f}f3", "g1–f3", "G1F3", "NF3", "G1f3", "Nf3+-", "Knight g1 - f3"];
    assert_spellings("chess", "", "g1f3", &knight);
    assert_spellings(
        "chess",
        "",
        "e2e4",
        &["1) e4", "1. e4", "e4,", "E4", "e4 1-0", "e4 $1", "e4±"],
    );
    assert_spellings(
        "chess",
        "e4",
        "e7e5",
        &["pe7-e5", "p e7-e5", "1...e5", "1. ... e5", "\u{435}5"],
    );
    assert_spellings("chess", PROMOTING, "a7a8q", &["a8/Q", "A8Q", "Pawn a7 - a8 = Queen"]);
    assert_spellings("chess", PROMOTING, "e4d5", &["ed", "e:d", "exd", "Exd5", "EXD5", "e4×d5"]);
    assert_spellings("chess", PROMOTING, "e1g1", &["e1h1", "О-О", "0–0", "0 - 0", "King 0 - 0"]);
    assert_spellings("chess", PROMOTING, "e1c1", &["e1a1", "0 - 0 - 0", "О–О–О"]);
}

#[test]
fn the_same_liberties_hold_in_every_game() {
    assert_spellings("omega", "", "w1a2", &["wa2", "WA2", "W w1-a2", "Wizard w1-a2", "1. Wa2!"]);
    assert_spellings("omega", "", "a0a2", &["ca2", "Champion a2"]);
    assert_spellings("tencubed", "", "e3e5", &["Pawn e3 - e5", "E3–E5"]);
    assert_spellings("trid", "", "a1W-b3N", &["♘b3N", "NB3N", "kt-qb3, n", "Knight b3N"]);
    assert_spellings("wheel", "", "1B4-1C4", &["1. ♙1C4", "1B4–1C4", "Pawn C4", "pc4,"]);
    assert_spellings("casual", "", "R:b1c3", &["(R) ♘c3", "R:B1C3", "1. (rook) Nc3!"]);
}

#[test]
fn case_never_turns_an_illegal_move_into_another() {
    let pawns = after("chess", "1. b3 c5 2. h3 c4");
    let bishop = after("chess", "1. e3 c5 2. h3 c4");
    for (game, typed) in [(&pawns, "Bxc4"), (&pawns, "Bb4"), (&bishop, "bxc4")] {
        assert!(matches!(game.read_move(typed), Err(MoveError::Illegal { .. })), "{typed}");
    }
    let both = after("chess", "1. e3 c5 2. b3 c4");
    assert!(matches!(both.read_move("BXC4"), Err(MoveError::Ambiguous { .. })));
}

#[test]
fn moves_need_no_space_between_them() {
    for text in ["e4,e5,Nf3", "1)e4, e5; \n2)Nf3", "1.e4 e5!?2.Nf3", "1 e4 - e5 2 Nf3+-"] {
        let mut game = after("chess", "");
        game.replay_text(text).expect(text);
        assert_eq!(game.moves(), after("chess", "e4 e5 Nf3").moves());
        assert_eq!(read_one(text, "chess").to_game().moves(), game.moves());
    }
    assert_eq!(movetext(&read_one("e4!?e5+- Nf3+!", "chess")), "1. e4 $5 e5 $18 2. Nf3 $1 *");
}

#[test]
fn a_refusal_is_about_the_whole_move() {
    for (variant, text, message) in [
        ("omega", "P f1-f7 p e8-e5", "`P f1-f7` is not a legal move: the pawn on f1 cannot reach"),
        ("chess", "♘f4", "the knight on g1 cannot reach f4"),
        ("trid", "P-QKt6, N P-QKt3, N", "`P-QKt6, N` is not a legal move: the pawn on"),
        ("casual", "(Queen ) kNight b1-c3", "knight b1 is not in the way of a queen"),
        ("casual", "(shah) e2-e4", "the king is not in check"),
    ] {
        let listed = after(variant, "").replay_text(text).unwrap_err().to_string();
        assert!(listed.contains(message), "{listed}");
        let recorded = read_all(text, Some(variant)).remove(0).unwrap_err().to_string();
        assert!(recorded.contains(message), "{recorded}");
    }
}

#[test]
fn the_descriptive_moves_of_tri_d() {
    let text = "P-QKt3, N P-QKt3, N B-QKt2, W";
    let mut game = after("trid", "");
    game.replay_text(text).unwrap();
    assert_eq!(movetext(&read_one(text, "trid")), "1. a3N a6N 2. Ba2W *");
    assert_eq!(read_one(text, "trid").to_game().moves(), game.moves());

    assert_spellings("trid", "", "a1W-b3N", &["Kt-QB3, N", "Kt - QB3 , N", "Kt-QB3 N", "KT-QB3,N"]);
    let sparse = |pieces: &str, side| {
        format!("[FEN \"Kd0KL1,kd9KL6,{pieces} QL1w,KL1w,QL6b,KL6b {side} - 0 9\"]")
    };
    assert_spellings("trid", &sparse("Qa0QL1", "w -"), "a0QL1-a6N", &["Queen to QKt6, N"]);
    let black = sparse("qa9QL6", "b -");
    assert_spellings("trid", &black, "a9QL6-a1W", &["Queen from QL1, B to QKt8, W"]);
    let rook = sparse("Rz0QL1", "w Q");
    assert_spellings("trid", &rook, "O-O-O", &["K-QL1", "K-QL1 and QR-KL1"]);
    let pawn = sparse("Pz1QL1", "w -");
    assert_spellings("trid", &pawn, "QL1-QL3", &["QL-QP1, N"]);
    assert_spellings("trid", &pawn, "QL1X", &["QL X"]);
    assert_spellings("trid", &format!("{pawn} QL3 Kd8KL6"), "QL3-KL3", &["QL-KP1, N"]);
}

#[test]
fn the_inventors_notation_of_casual_chess() {
    let text = "1. (Rook h) kNight g1-f3 (King ) e7-e6 2. (Bishop c) d2-d4! Bishop f8-b4+ \
        3. (shah) c2-c3 Bishop b4:c3+ 4. (shah) b2:c3 Queen d8-h4 5. (f2 ) kNight f3:h4";
    let long = "R:g1f3 K:e7e6 B:d2d4 B:f8b4 c2c3 B:b4c3 b2c3 Q:d8h4 P:f3h4";
    let mut game = after("casual", "");
    game.replay_text(text).unwrap();
    assert_eq!(game.moves(), after("casual", long).moves());
    assert_eq!(read_one(text, "casual").to_game().moves(), game.moves());
    assert_eq!(movetext(&read_one("1. e4 (d4) e5", "casual")), "1. e4 (1. d4) 1... e5 *");
}

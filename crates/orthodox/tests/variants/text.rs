//! Dialects, spellings and the reasons for refusals.

use oddboard_chess::Chess;
use oddboard_game::{Dialect, Game, Notation};
use oddboard_omega::Omega;
use oddboard_tencubed::TenCubed;

use crate::played;

#[test]
fn omega_reads_every_dialect() {
    let expected = played(Omega::start(), "e4 j7 e5 j6 e6 d5");
    let frame = "w**********w/*crnbqkbnrc*/*ppp1ppppp1*/*10*/*4P4p*/*3p6*/*10*/*10*/*10*/*PPPP1PPPPP*/*CRNBQKBNRC*/W**********W";
    let chessv =
        "w10w/1crnbqkbnrc1/1ppp1ppppp2/12/5P4p1/4p7/12/12/12/1PPPP1PPPPP1/1CRNBQKBNRC1/W10W";
    let senpai = "crnbqkbnrc/ppp1ppppp1/10/4P4p/3p6/10/10/10/PPPP1PPPPP/CRNBQKBNRC[W/W/w/w]";
    for (board, passed) in
        [(frame, "d7"), (frame, "e9"), (frame, "e8"), (chessv, "d6"), (senpai, "d7,d6")]
    {
        let position: Omega = format!(" {board}  w KQkq {passed} 0 4\r\n").parse().unwrap();
        assert_eq!(position.position_text(), expected.position_text());
    }
    assert_eq!(expected.position_text(), format!("{frame} w KQkq d7 0 4"));
    assert_eq!(expected.write_position(Dialect::XBoard), format!("{frame} w KQkq e9 0 4"));
    assert_eq!(expected.write_move(expected.parse_move("Wa2").unwrap(), Dialect::XBoard), "a1b4");
}

#[test]
fn trailing_fields_have_defaults() {
    let position: Chess = "4k3/8/8/8/8/8/8/4K3 w".parse().unwrap();
    assert_eq!(position.position_text(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
}

#[test]
fn a_move_has_many_spellings() {
    let position: Chess = "4k3/P7/8/3pP3/8/8/8/R3K1NR w KQ d6".parse().unwrap();
    for (long, spellings) in [
        ("e5d6", ["exd6", "ed6", "exd6 e.p.", "e5xd6e.p.!?", "Pe5-d6"]),
        ("a7a8q", ["a8=Q+", "a8Q", "a8q", "a7-a8=Q", "a8(Q)"]),
        ("e1c1", ["O-O-O", "0-0-0", "o-o-o", "Kc1", "Ke1-c1"]),
        ("g1f3", ["Nf3", "nf3", "Ngf3", "Ng1-f3", " g1-f3 "]),
    ] {
        for spelling in spellings {
            assert_eq!(
                position.parse_move(spelling).map(|mv| position.long_move(mv)),
                Ok(long.to_owned())
            );
        }
    }
}

#[test]
fn a_refusal_gives_its_reason() {
    let omega = played(Omega::start(), "e4 f5 Ng2 Bb4");
    let chess: Chess = "4r1k1/P7/8/8/8/8/4N3/R3K2R w K".parse().unwrap();
    let cases = [
        (omega.parse_move("a2"), "the king would still be in check from the bishop on b4"),
        (omega.parse_move("Ri3"), "the pawn on i1 is in the way of the rook on i0"),
        (omega.parse_move("Cb1"), "the pawn on b1 is White's own"),
        (
            omega.parse_move("w1b2"),
            "the wizard on w1 cannot reach b2: it steps one square diagonally, or jumps",
        ),
        (omega.parse_move("a5"), "the pawn on a1 cannot reach a5"),
        (omega.parse_move("c5c6"), "White has no piece on c5"),
        (omega.parse_move("e4d5"), "nothing to take on d5"),
        (omega.parse_move("hello"), "names no square"),
        (omega.parse_move("O-O"), "the bishop on g0 is in the way"),
        (chess.parse_move("Nc3"), "the king would be in check from the rook on e8"),
        (chess.parse_move("a8=K"), "a pawn promotes to queen, rook, bishop or knight"),
        (chess.parse_move("O-O-O"), "lost the right"),
        (chess.parse_move("Qd4"), "White has no such queen"),
        (TenCubed::start().parse_move("0-0"), "has no castling"),
    ];
    for (result, reason) in cases {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn damaged_text_never_panics() {
    let position = played(Omega::start(), "e4 d5");
    for whole in
        [position.position_text(), "Ww1xa2=Q+".to_owned(), "e4xd5".to_owned(), "a0".to_owned()]
    {
        for (cut, stray) in (0..=whole.len())
            .flat_map(|cut| ["", "é", "9999999999", "/", "[", "K", "a"].map(|it| (cut, it)))
        {
            for text in [
                format!("{}{stray}", &whole[..cut]),
                format!("{}{stray}{}", &whole[..cut], &whole[cut..]),
            ] {
                assert!(position.parse_move(&text).ok().is_none_or(|mv| position.is_legal(mv)));
                assert!(
                    text.parse::<Omega>()
                        .ok()
                        .is_none_or(|read| read.to_string().parse::<Omega>().is_ok())
                );
            }
        }
    }
}

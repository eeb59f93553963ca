//! FEN and coordinate moves, for other engines.

use oddboard_game::{Dialect, Faults, Game, Notation, read_move};
use oddboard_omega::Omega;
use oddboard_zrf::Position;

use crate::{load, play};

fn texts(position: &impl Notation, dialect: Dialect) -> Vec<String> {
    let mut texts = Vec::new();
    for mv in position.legal_moves() {
        texts.push(position.write_move(mv, dialect));
        assert_eq!(read_move(position, &texts[texts.len() - 1], dialect), Ok(mv));
    }
    texts.sort();
    texts
}

/// Without the move counters, which a rules file does not keep.
fn fen(position: &impl Notation, dialect: Dialect) -> String {
    position.write_position(dialect).split(' ').take(4).collect::<Vec<_>>().join(" ")
}

fn assert_alike(file: &Position, built_in: &Omega) {
    for dialect in [Dialect::Uci, Dialect::XBoard] {
        let read = file.read_position(&built_in.write_position(dialect), dialect).unwrap();
        assert_eq!(fen(&read, dialect), fen(built_in, dialect));
        assert_eq!(texts(&read, dialect), texts(built_in, dialect), "{built_in}");
    }
}

#[test]
fn omega_from_a_file_has_the_texts_of_the_crate() {
    let file = load("omega.zrf", None);
    let mut rng = fastrand::Rng::with_seed(0);
    let mut built_in = Omega::start();
    for _ in 0..60 {
        assert_alike(&file, &built_in);
        built_in.play_unchecked(rng.choice(built_in.legal_moves()).unwrap());
    }
    let board =
        "1**********1/*1r3k2r1*/*7P2*/*10*/*10*/*1pP7*/*10*/*10*/*10*/*10*/*1R3K2R1*/1**********1";
    for rest in ["w KQkq b6", "w Kq -", "b Qk -", "w - -"] {
        assert_alike(&file, &format!("{board} {rest}").parse().unwrap());
    }
    let frame = file.frame().unwrap();
    assert_eq!((frame.files, frame.ranks, frame.pieces.len()), (12, 12, 8));
}

#[test]
fn drops_and_stores_are_written_as_in_crazyhouse() {
    let position = play(load("sampler.zrf", None), "Stone@b2");
    assert_eq!(position.write_position(Dialect::Uci), "3/1S1/3[SSSSssss] b - - 0 1");
    assert_eq!(texts(&position, Dialect::Uci)[0], "S@a1");
    let read = position.parse_position("FEN: 3/1S1/3[SSSSssss] b – – bm S@a1;").unwrap();
    assert_eq!(read.position_text(), position.position_text());
}

#[test]
fn a_bad_fen_is_refused_by_cause() {
    let start = load("hopper.zrf", None);
    for (text, cause) in [
        ("2k2/5/2K2 w", "has 6 ranks, not 3"),
        ("2k2/5/5/6/5/2K2 w", "in `6`, a rank has 5 squares"),
        ("2k2/5/5/99999999999999999999/5/2K2 w", "a rank has 5 squares"),
        ("2k2/5/5/4Q/5/2K2 w", "`Q` is no piece of this game; its letters are KHP"),
        ("2k2/5/5/5/5/2K2 x", "not `x`"),
        ("2k2/5/5/5/5/2K2 w - z9", "`z9` is no square"),
    ] {
        let error = start.parse_position(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(start.parse_position("5/5/5/5/5/2K2 w").unwrap_err().faults(), Faults::KINGS);
    let three = load("sampler.zrf", Some("Three Kings"));
    assert!(three.parse_position("5/5/5/5/5 w").unwrap_err().to_string().contains("two players"));
    assert!(three.frame().is_none());
}

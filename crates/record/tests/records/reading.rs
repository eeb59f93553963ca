//! Files as people have them.

use oddboard_game::{Game, Notation, Outcome, Player, Reason};
use oddboard_record::Record;

use crate::{ANNOTATED, movetext, read_good, read_one};

#[test]
fn the_published_games_read_from_bare_moves() {
    let omega = include_str!("../../../../fixtures/records/omega-sherzer-polgar.txt");
    assert_eq!(read_one(omega, "omega").end().count_moves(), 55);

    let trid = include_str!("../../../../fixtures/records/trid-meder-sample.txt");
    assert_eq!(read_one(trid, "trid-meder").end().count_moves(), 37);
    assert_eq!(read_one(trid, "trid").main_line().plies().len(), 33);

    let casual = include_str!("../../../../fixtures/records/casual-sample.txt");
    let end = "8/1ppk2rp/p4p2/1n4N1/1PP2P2/3P4/1P4P1/4RK2 w - - 0 26";
    assert_eq!(read_one(casual, "casual").end().position_text(), end);
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    let windows = format!("\u{feff}{}", ANNOTATED.replace('\n', " \r\n"));
    let forms: [Vec<u8>; 5] = [
        windows.clone().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ANNOTATED.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        ANNOTATED.replace('\n', "\n\n").into(),
    ];
    for form in forms {
        assert_eq!(read_good(form).iter().map(Record::to_pgn).collect::<String>(), ANNOTATED);
    }
}

#[test]
fn loose_spellings_are_cleaned() {
    for (loose, clean) in [
        ("1.e4 e5 2.Nf3 Nf6 3.Bc4 Ne4 4.0-0", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Nxe4 4. O-O *"),
        ("e2e4 e7-e5 Ng1-f3 1/2", "1. e4 e5 2. Nf3 1/2-1/2"),
        ("1 e4 1. ... a6 2 e5 2…d5 3 exd6 e.p.", "1. e4 a6 2. e5 d5 3. exd6 *"),
        ("1. e4!? e5?? +- 2. Nf3$1", "1. e4 $5 e5 $4 $18 2. Nf3 $1 *"),
        ("1. e4 Z0 2. d4 -- 3. 0000", "1. e4 -- 2. d4 -- 3. -- *"),
        ("1.\u{a0}e2–e4\u{a0}d5, 2. e4 x d5 ♞f6 1–0", "1. e4 d5 2. exd5 Nf6 1-0"),
        ("% escaped\n{a} 1. e4 ; b\n{c\n d} * {e}", "{a} 1. e4 {b c d e} *"),
        ("1. e4 (1. d4 1-0) () ({why}) e5*", "1. e4 {why} (1. d4) 1... e5 *"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] a8(Q)+", "1. a8=Q+ *"),
    ] {
        assert_eq!(movetext(&read_one(loose, "chess")), clean, "{loose}");
    }
}

#[test]
fn a_move_may_have_spaces() {
    let descriptive = read_one("1. Kt-QB3, W b5B", "trid");
    assert_eq!(descriptive.main_line(), read_one("1. Nb3W b5B", "trid").main_line());
    assert_eq!(
        movetext(&read_one("1.(R)\nNc3 ((R) Na3) (B)e5", "casual")).matches("(R) N").count(),
        2
    );
}

#[test]
fn games_are_told_apart_without_tags_results_or_moves() {
    for (text, plies) in [
        ("1. e4 e5 1-0 1. d4 *", &[2, 1][..]),
        ("1. e4 e5\n\n1. d4\n\n1... d5 2. c4", &[2, 3]),
        ("[Event \"a\"]\n\n[Event \"b\"]\n\n[Site \"b\"]\n1. e4\n[Event \"c\"]", &[0, 1, 0]),
        (" \n", &[]),
    ] {
        let lengths: Vec<_> =
            read_good(text).iter().map(|it| it.main_line().plies().len()).collect();
        assert_eq!(lengths, plies, "{text}");
    }
}

#[test]
fn a_tag_outranks_the_default_and_may_hold_brackets() {
    let ranks = "crnbqkbnrc/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/CRNBQKBNRC";
    let text = format!("[Variant \"Omega\"]\n[FEN \"{ranks}[W/W/w/w] w KQkq - 0 1\"]\n1.f4");
    assert_eq!(read_one(&text, "chess").variant().name(), "omega");
}

#[test]
fn a_game_goes_on_past_a_draw_that_nobody_claimed() {
    let twice = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    assert_eq!(read_one(twice, "chess").outcome(), Some(Outcome::draw(Reason::Repetition)));
    assert_eq!(read_one(&format!("{twice} e4"), "chess").outcome(), None);
}

#[test]
fn a_result_off_the_board_is_declared_only_to_the_referee() {
    for (termination, result, reason) in [
        ("", "0-1", Reason::Unstated),
        ("", "1/2-1/2", Reason::Unstated),
        ("abandoned", "0-1", Reason::Unstated),
        ("Normal", "1/2-1/2", Reason::Unstated),
        ("Normal", "0-1", Reason::Resignation),
        ("Timea won by resignation", "0-1", Reason::Resignation),
        ("Ann won on time", "0-1", Reason::Time),
        ("Game drawn by agreement", "1/2-1/2", Reason::Agreement),
    ] {
        let text = format!("[Termination \"{termination}\"] 1. e4 {result}");
        let mut record = read_one(&text, "chess");
        assert_eq!(record.outcome(), None);
        let game = record.to_game();
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.reason, reason, "{text}");
        assert_eq!(outcome.winner, (result == "0-1").then_some(Player::new(1)));
        let before = record.to_pgn();
        record.follow(&game);
        assert_eq!(record.to_pgn(), before);
    }
}

#[test]
fn a_file_longer_than_the_window_reads_whole() {
    let games = read_good(format!("1. e4 {{{}}} e5 * ", "é ".repeat(3000)).repeat(100));
    assert_eq!(games.len(), 100);
    assert!(games.iter().all(|game| game.main_line() == games[0].main_line()));
}

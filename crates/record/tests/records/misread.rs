//! Files that could be taken for another game than they hold, or for none.

use oddboard_catalog::Games;
use oddboard_game::Notation;
use oddboard_record::{Format, Record, fitting_variants};

use crate::round_trip::random_game;
use crate::{ANNOTATED, movetext, read_all, read_good, read_one};

macro_rules! sample {
    ($name:literal) => {
        include_bytes!(concat!("../../../../fixtures/records/", $name))
    };
}

/// The moves of each game, or its error.
fn games(text: impl AsRef<[u8]>, variant: Option<&str>) -> Vec<String> {
    let read = read_all(text, variant).into_iter();
    read.map(|game| game.map_or_else(|error| error.to_string(), |it| movetext(&it))).collect()
}

#[test]
fn xboards_squares_are_read_by_its_own_names() {
    assert_eq!(games(sample!("xboard-tencubed.pgn"), None), ["1. e5 e7 *"]);
    assert_eq!(games(sample!("xboard-omega.pgn"), None), ["1. f4 f5 2. Wa2 *"]);
    let clean = read_good(sample!("xboard-tencubed.pgn"))[0].to_pgn();
    assert_eq!(games(clean, None), ["1. e5 e7 *"]);
    let illegal = games("[VariantMen \"\"] 1. e7", Some("tencubed"));
    assert!(illegal[0].ends_with("the VariantMen tag says that XBoard named the squares"));
}

#[test]
fn a_record_for_xboard_has_its_names_and_reads_back() {
    let text = Format::XBoard.try_write(&read_one("1. f4 (1. Wa2) f5", "omega")).unwrap();
    assert!(text.contains("W:FC") && text.contains("[FEN \"w**********w/"), "{text}");
    assert!(text.ends_with("1. g3g6 (1. a1b4) 1... g10g7 *\n\n"), "{text}");
    for name in ["omega", "tencubed", "chess"] {
        let record = Record::from_game(&random_game(read_one("*", name).variant(), 1));
        let with_diagram = Format::XBoard.write(&record).replacen(
            "\n\n",
            "\n\n{--------------\n. . k\nwhite to play\n--------------}\n",
            1,
        );
        assert_eq!(read_good(with_diagram)[0].to_pgn(), record.to_pgn());
    }
    for name in ["trid", "wheel", "casual"] {
        let refusal = Format::XBoard.try_write(&read_one("*", name)).unwrap_err();
        assert_eq!(refusal.to_string(), format!("XBoard cannot show a game of {name}"));
    }
}

#[test]
fn games_without_a_blank_line_between_them_are_told_apart() {
    assert_eq!(
        games(sample!("one-a-line.txt"), None),
        ["1. e4 e5 *", "1. d4 d5 *", "1. Nf3 Nf6 *"]
    );
    assert_eq!(games("1) f4\n1) e4 d5 1) c3", Some("omega")), ["1. f4 *", "1. e4 d5 *", "1. c3 *"]);
    assert_eq!(games("1. e4\n1. e5\n2. d4", None), ["1. e4 e5 2. d4 *"]);
    assert_eq!(games("1. e4 e5\n1. Bc4", None), ["1. e4 e5 2. Bc4 *"]);
    assert_eq!(games("1. e5 e6\n1. d4", None)[1], "1. d4 *");

    let heads = read_good(sample!("two-heads.pgn"));
    let whites: Vec<_> = heads.iter().map(|game| game.tag("White").unwrap()).collect();
    assert_eq!(whites, ["A", "C"]);
    assert_eq!(games("[Event \"?\"][Site \"?\"][Event \"?\"] 1. e4", None), ["*", "1. e4 *"]);
    let repeated = "[Event \"a\"][Variant \"omega\"][Annotator \"b\"][Annotator \"c\"] 1. Wa2";
    assert_eq!(games(repeated, None), ["1. Wa2 *"]);
}

#[test]
fn the_tag_and_the_moves_have_to_agree_on_the_result() {
    let [Ok(worded), Err(contradicted), Ok(half)] = &read_all(sample!("results.pgn"), None)[..]
    else {
        panic!("the sample has three games");
    };
    assert_eq!(worded.result(), "1/2-1/2");
    assert!(contradicted.to_string().ends_with("says 1-0, but the moves end with 0-1"));
    assert!(half.to_pgn().contains("[Result \"1/2-1/2\"]"));
    assert!(games("[Result \"1-0-0\"] 1. P1C4 0-0-1", Some("wheel"))[0].contains("says 1-0-0"));
    let json = half.to_json().replace("1/2-1/2", "½:½");
    assert_eq!(read_good(json)[0].tag("Result"), Some("1/2-1/2"));
}

#[test]
fn results_are_read_as_people_write_them() {
    for (written, result) in
        [("1 - 0", "1-0"), ("1—0", "1-0"), ("(1-0)", "1-0"), ("1/2 - 1/2", "1/2-1/2")]
    {
        assert_eq!(games(format!("1. e4 {written}"), None), [format!("1. e4 {result}")]);
        assert_eq!(
            games(format!("[Result \"{written}\"] 1. e4"), None),
            [format!("1. e4 {result}")]
        );
    }
    assert_eq!(games("1. e4 (12) e5 (0.5) 2. d4 (1)", None), ["1. e4 e5 2. d4 *"]);
    let castled = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O";
    let forfeited = format!("[Result \"0-0\"] {} 0-0\n", castled.replace('O', "0"));
    assert_eq!(games(forfeited.repeat(2), None), vec![format!("{castled} 0-0"); 2]);
}

#[test]
fn an_older_encoding_is_detected() {
    assert_eq!(read_good(sample!("windows-1251.pgn"))[0].tag("White"), Some("Иванов"));
}

#[test]
fn a_percent_sign_escapes_only_in_the_first_column() {
    let clean = ["1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"];
    assert_eq!(games("1. e4 e5 2. Nf3 % 2... Nc6 3. Bb5 1-0", None), clean);
    assert_eq!(games("% a\n1. e4 e5 2. Nf3\n% 2... d6\n % Nc6 3. Bb5 1-0", None), clean);
}

#[test]
fn comments_may_hold_tags_and_braces() {
    let quoting = "[Event \"A\"]\n1. d4 {compare\n[Event \"Old\"]\nwhich was drawn} d5 0-1";
    assert_eq!(
        games(quoting, None),
        ["1. d4 {compare [Event \"Old\"] which was drawn} 1... d5 0-1"]
    );
    for later in ["1. e4 {a} *", "1. e4 ; a}\n*", "[Site \"}\"] 1. e4 *", "*\n[Event \"C\"] } *"] {
        let read = games(format!("1. d4 {{open\n[Event \"B\"]\n{later}"), None);
        assert!(read[0].contains("a comment has no `}`") && read[1].ends_with('*'), "{read:?}");
    }
    let comments = |text| {
        let record = read_one(text, "chess");
        record.main_line().plies().iter().map(|ply| ply.comment().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(comments("1. d4 {best: d5 {+0.2/9} } d5 *"), ["best: d5 {+0.2/9}", ""]);
    assert_eq!(comments("1. d4 {a :-{ } d5 {b} *"), ["a :-{", "b"]);
    assert_eq!(comments("1. d4 {a { } d5 ; b}\n*"), ["a {", "b}"]);
}

#[test]
fn tags_are_read_as_people_type_them_and_written_in_order() {
    for tag in [
        "[Event Club night]",
        "[Event \"Club\nnight\"]",
        "[Event “Club night”]",
        "[Event\n\"Club night\"\n]",
    ] {
        assert_eq!(read_one(&format!("{tag}\n1. e4"), "chess").tag("Event"), Some("Club night"));
    }
    assert!(games("1. e4 [Diagram here] e5", None)[0].contains("is not a tag"));
    let text = read_one("[Zed \"\"][board \"\"][ECO \"\"] *", "chess").to_pgn();
    assert!(text.contains("[ECO \"\"]\n[Zed \"\"]\n[board \"\"]\n"));
}

#[test]
fn records_are_found_in_arrays_and_messages() {
    let lines: Vec<_> = read_good(ANNOTATED).iter().map(Record::to_json).collect();
    for text in [
        format!("[{}]", lines.join(",")),
        format!("[\n{}\n]\n", lines.join(",\n")),
        format!("My games\n\n{}", lines.join("\n")),
        format!("Look [here]; all four:\n```json\n{}\n```\nWell?", lines.join("\n")),
        format!("```pgn\n{ANNOTATED}```"),
    ] {
        assert_eq!(read_good(text).iter().map(Record::to_pgn).collect::<String>(), ANNOTATED);
    }
    assert!(games("So:\n```\n1. e4\n2. e4\n```", None)[0].starts_with("game 1, line 4:"));
    assert_eq!(games("1. e4 {```} e5", None), ["1. e4 {```} 1... e5 *"]);
    assert_eq!(games("Round 3\n=====\n\n1. e4", None), ["{Round 3 =====} 1. e4 *"]);
}

#[test]
fn a_nul_spoils_at_most_its_own_game() {
    assert_eq!(games("1. e4 {a\0b} e5", None), ["1. e4 {a\u{fffd}b} 1... e5 *"]);
    assert!(games("1. e4 \0 e5", None)[0].contains("it is a control character"));
    assert!(games("\x7fELF\x02\x01\x01\0", None)[0].contains("a binary file"));
}

#[test]
fn an_untagged_record_says_what_it_was_read_as() {
    let text = "1. e4 *\n1. b4N b5B *";
    assert!(games(text, None)[1].ends_with("(no tag names the game, so it was read as chess)"));
    assert!(!games(text, Some("chess"))[1].contains("no tag"));
    let fitting = fitting_variants(text.as_bytes(), 1, &Games::builtin());
    assert_eq!(fitting.iter().map(|it| it.name()).collect::<Vec<_>>(), ["trid", "trid-meder"]);
}

#[test]
fn a_log_of_game_courier_reads() {
    let record = read_one(str::from_utf8(sample!("courier-omega.txt")).unwrap(), "omega");
    assert_eq!(movetext(&record), "1. f4 e5 2. Wa2 Ng7 *");
    let bishops = read_one("1. P e2-e4\n1... p e7-e5\n2. B f1-c4\n2... b f8-c5", "chess");
    assert!(bishops.end().position_text().contains("/2b1p3/2B1P3/"));
}

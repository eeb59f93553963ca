//! Files as people write them, and their mistakes.

use oddboard_declared::{Notation, VariantsFile};

use crate::{SAMPLER, game, moves, sample};

/// The squares that a lone piece with these moves reaches from d4.
fn reach(betza: &str) -> String {
    let start = game(&format!("[a]\ncustomPiece1 = x:{betza}\nstartFen = 8/8/8/8/3X4/8/8/8"));
    moves(&start).iter().map(|text| &text[2..]).collect::<Vec<_>>().join(" ")
}

#[test]
fn direction_letters_pick_their_squares() {
    for (betza, expected) in [
        ("fsW", "c4 d5 e4"),
        ("fN", "c6 e6"),
        ("fsN", "b5 f5"),
        ("fhN", "b5 c6 e6 f5"),
        ("rfN", "e6"),
        ("frN", "f5"),
        ("hrN", "b5 c2 e6 f3"),
        ("flbrF", "c5 e3"),
        ("fK", "c5 d5 e5"),
        ("vR2", "d2 d3 d5 d6"),
        ("fW0", "d5 d6 d7 d8"),
        ("fDD", "d6 d8"),
        ("fr[F?R]", "e5 e6 e7 e8 f5 g5 h5"),
        ("b[W-B]", "b1 c2 e2 f1"),
    ] {
        assert_eq!(reach(betza), expected, "{betza}");
    }
    for spelling in ["FyafsF", "t[FR]"] {
        assert_eq!(reach(spelling), reach("[F?R]"), "{spelling}");
    }
}

#[test]
fn a_file_as_people_type_it_reads_as_a_clean_one() {
    let clean = game(
        "[a:chess]\ncannon = r\npromotionPieceTypes = qr\nflagRegion = d4 e5\ncastling = false",
    );
    let typed = "\u{feff}My game\r\n\r\n [ a : Chess ]  ; first try\r\n\tCastling: No\r\n\r\n\
                 flag_region = \"D4, e5\"\r\nPromotionPieceTypes=q, R # for now\r\nCANNON = R\r\npass = false\r\n";
    assert_eq!(game(typed), clean);
    assert_ne!(game("[a:chess]"), clean);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (settings, expected) in [
        ("castleing = false", "line 2: `castleing`: there is no such key; is `castling` meant?"),
        ("\npieceDrops = true", "line 3: `pieceDrops`: games with drops are not supported"),
        ("maxRank = 17", "line 2: `maxRank`: `17` is not a rank from 1 to 16"),
        ("castling = perhaps", "line 2: `castling`: `perhaps` is not true or false"),
        ("castling", "line 2: `castling` is not of the form key = value"),
        ("flagRegion = d4 z9", "line 2: `flagRegion`: `z9` is not a square such as d4"),
        ("promotionPieceTypes = qx", "line 2: `promotionPieceTypes`: no piece has the letter `x`"),
        (
            "customPiece1 = x:WX",
            "line 2: `customPiece1`: in the moves `WX`, `X` is none of the atoms",
        ),
        ("customPiece1 = x:cafW", "the modifier `a` is not supported"),
        ("customPiece1 = x:fsK", "`fs` could mean two things"),
        ("rook = r:RF", "line 2: `rook`: only king and customPiece1, 2... take moves"),
        (
            "maxFile = 9",
            "line 1: it needs its own `startFen`: bad position: row 1 (`rnbqkbnr`) has 8 squares, not 9",
        ),
        (
            "startFen = k7/8/8/8/8/8/8/KX6",
            "line 2: `startFen`: bad position: row 8 (`KX6`) has `X`",
        ),
        ("startFen = k7/8/8/8/8/8/8/R6K w", "Black is in check"),
        ("[a:chess]", "line 2: a second section is called `a`"),
    ] {
        let file = VariantsFile::parse(&format!("[a:chess]\n{settings}\n[fine:chess]")).unwrap();
        let error = file.game(None).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
        assert!(file.game(Some("fine")).is_ok());
    }
}

#[test]
fn a_parent_must_be_known_and_sound() {
    let file = "[a:later]\n[later:chess]\n[b:atomic]\n[c:b]\n[d:chess\n";
    let file = VariantsFile::parse(file).unwrap();
    let error = |name| file.game(Some(name)).unwrap_err().to_string();
    assert_eq!(error("a"), "line 1: the parent `later` is neither built in nor above this line");
    assert_eq!(error("c"), "line 3: the parent `atomic`: games with explosions are not supported");
    assert!(error("d").starts_with("line 5: a section's heading ends with `]`"));
    assert!(error("e").starts_with("it has no game `e`; its games are a, later"));
}

#[test]
fn the_limits_refuse_what_passes_them() {
    let error = |text: &str| {
        let file = VariantsFile::parse(text);
        file.and_then(|file| file.game(file.names().last().copied())).unwrap_err().to_string()
    };
    let chain: String = (1..70).map(|it| format!("[g{it}:g{}]\n", it - 1)).collect();
    assert!(error(&format!("[g0:chess]\n{chain}")).contains("more than 64 sections"));
    assert!(error(&"#".repeat(1 + (1 << 20))).contains("longer than 1048576 bytes"));
    assert!(
        error(&format!("[a]\nking = k:{}", "WF".repeat(101))).contains("longer than 200 bytes")
    );
    assert!(error("[a]\nking = k:NCZNNCCZZnNnCnZpNNpCCpZZK").contains("more than 96 ways"));
    assert!(error("pawn = p").contains("it declares no game"));
}

#[test]
fn the_shortest_text_declares_the_same_game() {
    let file = VariantsFile::parse(&format!("{SAMPLER}\n[sample:lake]")).unwrap();
    let text = file.text_of(Some("sample")).unwrap();
    assert_eq!(text.matches('[').count(), 2);
    assert_eq!(game(&text), sample("lake"));
    assert_eq!(game(&text).guide().title, "sample");
}

#[test]
fn a_name_may_have_several_words() {
    let guide = game("[a:chess]\npieceNames = r: Siege Tower, n:rider").guide();
    let has = |heading| guide.sections.iter().any(|section| section.heading == heading);
    assert!(has("Siege tower (R)") && has("Rider (N)"));
}

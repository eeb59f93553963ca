//! A bad game is named, and the games after it are still read.

use oddboard_record::Record;

use crate::{ANNOTATED, read_all, read_good};

/// The message about `bad`, which stands between two good games.
fn fault(bad: &str) -> String {
    let good = "[Event \"good\"]\n\n1. e4 e5 *\n";
    let games = read_all(format!("{good}\n{bad}\n\n{good}"), None);
    let [Ok(_), Err(error), Ok(last)] = &games[..] else { panic!("{bad:.60}: {games:.600?}") };
    assert_eq!((last.tag("Event"), last.main_line().plies().len()), (Some("good"), 2));
    error.to_string()
}

#[test]
fn a_fault_names_its_game_line_move_and_reason() {
    for (bad, message) in [
        ("1. e4 e5\n2. Nf3 Nf3 3. d4 *", "line 6: move 2... `Nf3` is not a legal move"),
        ("1. e4 (1. d4\nd4 1-0) e5 *", "line 6: move 1... `d4` is not a legal move"),
        ("1. e4 d6 2. e4 e5", "line 5: move 2. `e4` is not a legal move"),
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2", "line 5: move 3. `Nd2` is ambiguous: it could be N"),
        ("1. e4 f5 2. Qh5 --", "line 5: move 2... `--` is not a legal move: the turn cannot"),
        ("1. e4\n(1. d4 *", "line 6: a variation has no `)`"),
        ("1. e4 ) *", "line 5: `)` closes no variation"),
        ("(1. d4) e4 *", "line 5: a variation opens before any move"),
        ("1. e4\n{so", "line 6: a comment has no `}`"),
        ("[Event \"a]\n[Site \"b\"]\n1. e4 *", "line 5: `[Event \"a]` is not a tag"),
        ("[A \"\"]\n[Variant \"atomic\"]\n\n1. e4 *", "line 6: there is no game `atomic`"),
        ("[A \"\"]\n[FEN \"8/8/8/8/8/8/8/8 w\"]\n\n*", "line 6: bad position"),
        ("[PlayerCount \"x\"] *", "line 5: PlayerCount `x` is no number"),
    ] {
        let found = fault(bad);
        assert!(found.starts_with(&format!("game 2, {message}")), "{found}");
    }
}

#[test]
fn each_limit_is_named() {
    let tags: String = (0..2000).map(|index| format!("[T{index} \"\"]\n")).collect();
    for (bad, message) in [
        ("1. e4 ".to_owned() + &"(1. d4 ".repeat(10_000), "limit of 128 variations"),
        (format!("1. e4 {} *", "(1. d4)".repeat(100_000)), "limit of 100000 plies"),
        (format!("[A \"{}\"]\n*", "a".repeat(200_000)), "a tag is past the limit"),
        (tags + "*", "limit of 1000 tags"),
        (format!("1. e4 {{{}}} *", "a".repeat(200_000)), "within 131072 bytes"),
        (format!("1. e4 {} *", "{abcdefg} ".repeat(20_000)), "limit of 131072 bytes"),
        (format!("1. e4 {} e5 *", " ".repeat(17 << 20)), "limit of 16777216 bytes"),
    ] {
        assert!(fault(&bad).contains(message), "{message}");
    }
}

#[test]
fn a_bad_json_game_spoils_no_other() {
    let good = read_good(ANNOTATED)[0].to_json();
    for (bad, message) in [
        (good[..100].to_owned(), "bad JSON at column 100"),
        (good.replace("\"version\":1", "\"version\":2"), "of version 2"),
        (
            good.replacen(
                "\"moves\":[",
                &("\"moves\":[".to_owned() + &"{\"move\":\"--\"},".repeat(100_000)),
                1,
            ),
            "limit of 100000 plies",
        ),
        (good.replace("f1f4", "f1f5"), "move 1. `f1f5` is not a legal move"),
        ("{\"a\":1}".to_owned(), "no game record"),
        ("{\"a\":".repeat(10_000), "limit of 128 variations"),
    ] {
        let games = read_all(format!("{good}\n{bad}\n{good}\n"), None);
        let [Ok(_), Err(error), Ok(_)] = &games[..] else { panic!("{message}") };
        assert!(error.line == 2 && error.to_string().contains(message), "{error}");
    }
}

#[test]
fn whatever_a_mangled_file_gives_is_written_and_read_back() {
    let signs: Vec<char> = "(){}[];$%\"\\*.01-!? \n\u{a0}é…".chars().collect();
    let json = read_good(ANNOTATED).iter().map(|it| it.to_json() + "\n").collect::<String>();
    let mut random = fastrand::Rng::with_seed(1);
    for clean in [ANNOTATED, &json].repeat(400) {
        let mut text: Vec<char> = clean.chars().collect();
        for _ in 0..random.usize(1..12) {
            let at = random.usize(..text.len());
            text[at] = signs[random.usize(..signs.len())];
        }
        for record in read_all(String::from_iter(text), None).into_iter().flatten() {
            let again = read_good(record.to_pgn());
            assert_eq!(
                again.iter().map(Record::main_line).collect::<Vec<_>>(),
                [record.main_line()]
            );
        }
    }
}

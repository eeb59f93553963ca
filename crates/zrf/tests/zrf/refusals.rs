//! Faults, limits, includes and encodings.

use std::fs;

use oddboard_game::{Game, Reason};
use oddboard_zrf::RulesFile;

use crate::{fixture, moves, play, rank_rules, result};

fn refusal(text: &str) -> String {
    RulesFile::parse("bad.zrf", text).and_then(|file| file.game(None)).unwrap_err().to_string()
}

fn with_moves(blocks: &str) -> String {
    rank_rules(&format!("(board-setup (White (Man a))) (piece (name Man) (moves {blocks}))"))
}

#[test]
fn an_error_shows_the_way_through_the_macros() {
    let text = format!(
        "(define inner\n  $1 jmup)\n(define outer ((inner r) add))\n{}",
        with_moves("\n(outer)")
    );
    let expected = "\
bad.zrf:2: `jmup` is not a supported instruction, or a known direction, position or macro
    $1 jmup)
  in the macro called at bad.zrf:3
    (define outer ((inner r) add))
  in the macro called at bad.zrf:9
    (outer))))";
    assert_eq!(refusal(&text), expected);
}

#[test]
fn a_call_that_lacks_an_argument_is_named() {
    let leap = "(define leap ($1 $2 add))\n(define both (leap r))";
    for (macros, call, fault) in [
        (leap, "(both fast knight)", "bad.zrf:1: `knight` is not a supported instruction"),
        (
            "(define leap ($1 (verify (piece? $2)) add))\n(define both (leap r))",
            "(both)",
            "more arguments",
        ),
        ("(define leap (r $1-$2 add))\n(define both (leap r))", "(both)", "`r-` is not"),
    ] {
        let error = refusal(&format!("{macros}\n{}", with_moves(call)));
        let first = error.lines().next().unwrap();
        assert!(first.contains(fault), "{error}");
        assert!(
            first.ends_with("the call of `leap` at bad.zrf:2 lacks the argument $2"),
            "{error}"
        );
    }
}

#[test]
fn what_is_wrong_or_unsupported_is_named() {
    for (text, cause) in [
        (String::new(), "no `(game ...)`"),
        ("(game\n(title \"x".to_owned(), "bad.zrf:2: this string is never closed"),
        ("(game (board".to_owned(), "never closed"),
        ("(game))".to_owned(), "closes nothing"),
        ("(game)".to_owned(), "has no `players`"),
        (rank_rules(r#"(engine "Axiom.dll")"#), "Axiom `engine` is not supported"),
        (rank_rules("(timer 5)"), "`(timer ...)` is not a supported section"),
        (rank_rules(r#"(option "maximal captures" 3)"#), "value of \"maximal captures\""),
        (rank_rules("(win-condition (White) (not stalemated))"), "`stalemated` is not supported"),
        (rank_rules("(turn-order White Red)"), "`Red` is not a known player"),
        (with_moves("((verify sleepy?) add)"), "`sleepy?` is not a supported condition"),
        (with_moves("(r (add Queen))"), "`Queen` is not a known piece"),
        (with_moves("((verify (in-zone? \u{1b}c)) add)"), "`\u{fffd}c` is not a known zone"),
    ] {
        let error = refusal(&text);
        assert!(error.contains(cause) && !error.contains('\u{1b}'), "{error}");
    }
}

#[test]
fn steps_that_find_no_move_count_too() {
    let labels = (0..1_000).map(|number| format!("a{number}")).collect::<Vec<_>>();
    let text = format!(
        "(game (title \"Line\") (players White Black) (turn-order White Black)
           (board (grid (start-rectangle 0 0 1 1) (dimensions (\"{}\" (1 0))) (directions (r 1))))
           (board-setup (White (Man {})))
           (piece (name Man) (moves {})) (loss-condition (White Black) stalemated))",
        labels.join("/"),
        labels.join(" "),
        "((while true r (set-flag seen true)))".repeat(300),
    );
    let error = refusal(&text);
    assert!(error.contains("steps for one position"), "{error}");
}

#[test]
fn runaways_hit_a_limit() {
    let doubling: String = (0..40).map(|n| format!("(define m{n} (m{0}) (m{0}))", n + 1)).collect();
    let wide = r#"("0/1/2/3/4/5/6/7/8/9" (1 0))"#.repeat(30);
    for (text, cause) in [
        ("(define m (m)) (m)".to_owned(), "deeper than the limit of 64"),
        ("(define m (m $1$1$1$1)) (m x)".to_owned(), "expand past the limit"),
        (format!("{doubling} (define m40) (m0)"), "expand past the limit"),
        ("(".repeat(100_000), "nest deeper than the limit"),
        (with_moves("((while true r l))"), "steps in one block"),
        (with_moves("((while true cascade))"), "cascades in one move"),
        (with_moves("((while true capture))"), "changes in one move"),
        (with_moves("(r (while true add))"), "moves in one position"),
        (
            rank_rules(&format!("(board (grid (start-rectangle 0 0 1 1) (dimensions {wide})))")),
            "more positions",
        ),
    ] {
        let error = refusal(&text);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_loop_that_starts_later_stops_the_game_and_says_where() {
    let text = with_moves("((while (position? b)) r add)")
        .replace("White Black) (turn-order White Black", "White) (turn-order White");
    let stuck = play(RulesFile::parse("late.zrf", &text).unwrap().game(None).unwrap(), "a-b");
    assert_eq!((stuck.count_moves(), stuck.outcome().unwrap().reason), (0, Reason::Adjudication));
    assert!(result(&stuck).unwrap().starts_with("The game cannot go on: late.zrf:5: "));
}

#[test]
fn includes_stay_in_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("rules");
    fs::create_dir_all(folder.join("Parts")).unwrap();
    fs::write(folder.join("Parts/step.inc"), "(r add)").unwrap();
    fs::write(root.path().join("outside.inc"), "(r add)").unwrap();
    let including = |name: &str| {
        fs::write(folder.join("main.zrf"), with_moves(&format!("(include \"{name}\")"))).unwrap();
        let game = RulesFile::open(&folder.join("main.zrf")).and_then(|file| file.game(None));
        game.map(|position| moves(&position)).map_err(|error| error.to_string())
    };
    assert_eq!(including("parts\\STEP.inc").unwrap(), ["a-b"]);
    assert!(including("main.zrf").unwrap_err().contains("deeper than the limit"));
    let mut outside = vec!["../outside.inc".to_owned()];
    outside.push(root.path().join("outside.inc").display().to_string());
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside[1], folder.join("link.inc")).unwrap();
        outside.push("link.inc".to_owned());
    }
    for name in outside {
        assert!(including(&name).unwrap_err().contains("only the file's own folder"), "{name}");
    }
}

#[test]
fn the_text_of_a_file_loads_again_without_its_includes() {
    let folder = tempfile::tempdir().unwrap();
    let main = folder.path().join("main.zrf");
    fs::write(folder.path().join("step.inc"), "r ; ends in a comment").unwrap();
    fs::write(folder.path().join("block.inc"), r#"(r(include "step.inc")add)"#).unwrap();
    fs::write(&main, with_moves(r#"(include "block.inc") (r add)"#)).unwrap();
    let text = RulesFile::open(&main).unwrap().text().to_owned();
    drop(folder);
    let again = RulesFile::parse("kept.zrf", &text).unwrap();
    assert_eq!(moves(&again.game(None).unwrap()), ["a-b", "a-c"]);
    assert_eq!(again.text(), text);
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let text = fs::read_to_string(fixture("hopper.zrf")).unwrap().replace("Hopper Hill", "Höhe");
    let latin_1 = text.replace('\n', "\r").chars().map(|c| c as u8).collect();
    let marked = format!("\u{feff}{}\u{1a}", text.replace('\n', "\r\n")).into_bytes();
    let folder = tempfile::tempdir().unwrap();
    for bytes in [latin_1, marked] {
        fs::write(folder.path().join("a.zrf"), bytes).unwrap();
        let file = RulesFile::open(&folder.path().join("a.zrf")).unwrap();
        assert_eq!(file.titles(), ["Hopper Chess", "Höhe"]);
    }
}

#[test]
fn a_damaged_file_is_refused_or_played_but_never_panics() {
    let text =
        fs::read_to_string(fixture("sampler.zrf")).unwrap().replace('(', " ( ").replace(')', " ) ");
    let lines = text.lines().filter(|line| !line.starts_with(';'));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    let plain: Vec<usize> = (0..words.len()).filter(|&at| !"()".contains(words[at])).collect();
    let mut rng = fastrand::Rng::with_seed(0);
    let mut played = 0;
    for _ in 0..150 {
        let mut damaged = words.clone();
        let other = words[plain[rng.usize(..plain.len())]];
        damaged[plain[rng.usize(..plain.len())]] = ["", "()", other][rng.usize(..3)];
        let Ok(file) = RulesFile::parse("damaged.zrf", &damaged.join(" ")) else { continue };
        for mut position in file.titles().iter().filter_map(|title| file.game(Some(title)).ok()) {
            for _ in 0..8 {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position.play_unchecked(mv);
                played += 1;
            }
        }
    }
    assert!(played > 1000);
}

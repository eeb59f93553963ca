//! `replay`.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{command, output, refusal, root, run};

const ANNOTATED: &str = "fixtures/records/annotated.pgn";

#[test]
fn each_game_gets_a_line() {
    insta::assert_snapshot!(output(&["replay", ANNOTATED]), @r"
    Game 1: First - Second, omega, 7 plies, 1-0 (White wins by checkmate)
    Game 2: casual, 3 plies
    Game 3: wheel, 5 plies
    Game 4: chess, 1 ply, 0-1
    ");
    let lines = output(&["replay", ANNOTATED, "--json"]);
    let games: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(games[0]["outcome"], json!({"winner": "white", "reason": "checkmate"}));
    assert_eq!(games[3]["position"], "4k3/8/8/8/8/8/8/q3K3 w - - 0 41");
    assert_eq!((&games[3]["plies"], &games[3]["outcome"]), (&json!(1), &Value::Null));
}

#[test]
fn a_bad_game_is_named_and_the_rest_are_read() {
    let run = run(&["replay", "-", "--variant", "omega"], "1. f4 *\n1. f4 f4 *\n1. e4 e5 *");
    assert_eq!(run.status, Some(1));
    assert_eq!(run.stdout, "Game 1: omega, 1 ply\nGame 3: omega, 2 plies\n");
    assert!(run.stderr.contains("game 2, line 2: move 1... `f4` is not a legal move"));
    assert!(run.stderr.ends_with("1 of 3 games could not be read\n"));
}

#[test]
fn what_is_not_there_is_refused() {
    for (args, message) in [
        (&["missing.pgn"][..], "cannot read missing.pgn"),
        (&["fixtures"], "cannot read fixtures"),
        (&["-"], "standard input holds 0 games"),
        (&[ANNOTATED, "--only", "5"], "holds 4 games"),
        (&[ANNOTATED, "--step", "--ply", "8"], "there is no ply 8: game 1 has 7"),
        (&[ANNOTATED, "--variant", "go"], "there is no game `go`"),
    ] {
        assert!(refusal(&[&["replay"], args].concat()).contains(message), "{message}");
    }
}

#[test]
fn a_file_goes_to_json_and_back() {
    let json = output(&["replay", ANNOTATED, "--format", "json"]);
    let pgn = run(&["replay", "-", "--output", "-"], &json).stdout;
    assert_eq!(pgn, fs::read_to_string(root().join(ANNOTATED)).unwrap());
}

#[test]
fn a_file_is_cleaned_in_place_only_if_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.pgn");
    let path = file.to_str().unwrap();
    fs::write(path, "1.e4 * 1.e5 *").unwrap();
    for args in [&["-o", path][..], &["-o", path, "--only", "1"], &["--svg", path]] {
        refusal(&[&["replay", path], args].concat());
        assert_eq!(fs::read_to_string(path).unwrap(), "1.e4 * 1.e5 *");
    }
    fs::write(path, "e2e4").unwrap();
    output(&["replay", path, "-o", path]);
    assert!(fs::read_to_string(path).unwrap().ends_with("\n\n1. e4 *\n\n"));
}

#[test]
fn a_blunder_gets_a_better_move_and_only_once() {
    let annotate = |text: &str| run(&["replay", "-", "--annotate", "--depth", "3"], text).stdout;
    let once = annotate("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Oops.} 4. Qxf7#");
    let words = once.replace('\n', " ");
    assert!(words.contains("Nf6 $4 {[%eval #1] Oops. Blunder: "), "{once}");
    assert!(words.contains("was better.} (3... ") && words.ends_with("4. Qxf7# *  "), "{once}");
    assert_eq!(annotate(&once), once);
}

#[test]
fn a_picture_is_of_the_ply_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |args: &[&str]| {
        let path = folder.path().join("board.svg");
        output(&[args, &["--svg", path.to_str().unwrap()]].concat());
        fs::read_to_string(path).unwrap()
    };
    let shown = picture(&["show", "omega", "--moves", "f4 f5"]);
    assert_eq!(picture(&["replay", ANNOTATED, "--ply", "2"]), shown);
    assert_ne!(picture(&["replay", ANNOTATED]), shown);
}

#[test]
fn stepping_goes_into_variations_and_out() {
    let typed = "\n4\nv\n\nv 1\nup\nup\nback\n9\nend\n";
    let transcript = run(&["replay", ANNOTATED, "--step"], typed).stdout;
    let is_board = |line: &&str| line.is_empty() || line.starts_with([' ', 'w', 'C']);
    let words: Vec<&str> = transcript.lines().filter(|line| !is_board(line)).collect();
    insta::assert_snapshot!(words.join("\n"));
}

#[test]
fn a_closed_pipe_does_not_cut_the_output_short() {
    let folder = tempfile::tempdir().unwrap();
    let [input, clean] = ["big.pgn", "new.pgn"].map(|name| folder.path().join(name));
    fs::write(&input, "1. e4 *\n".repeat(2000)).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut replay = command(&["replay", input.to_str().unwrap(), "-o", clean.to_str().unwrap()]);
    assert!(replay.stdin(Stdio::null()).stdout(writer).status().unwrap().success());
    assert_eq!(fs::read_to_string(clean).unwrap().matches("1. e4 *").count(), 2000);
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let copy = |sample: &str| {
        let path = folder.path().join(sample.rsplit('/').next().unwrap());
        fs::copy(root().join("fixtures").join(sample), &path).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let [rules, saved, table, record, locked] = [
        "zrf/hopper.zrf",
        "zrf/hopper.zsg",
        "wheel/table-v1.json",
        "records/annotated.pgn",
        "records/two-heads.pgn",
    ]
    .map(copy);
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    let message = folder.path().join("chat.md").to_str().unwrap().to_owned();
    fs::write(&message, "Mine:\n```\n1. e4\n```\n").unwrap();
    for (args, target, cause) in [
        (["show", &rules, "--svg"], &rules, "is what this command reads"),
        (["show", &record, "--svg"], &record, "is what this command reads"),
        (["show", "omega", "--svg"], &record, "is not an SVG picture"),
        (["replay", ANNOTATED, "--svg"], &table, "is not an SVG picture"),
        (["replay", &saved, "-o"], &rules, "is not a file of game records"),
        (["replay", ANNOTATED, "-o"], &table, "is not a file of game records"),
        (["replay", ANNOTATED, "-o"], &locked, "it is read-only"),
        (["replay", &message, "-o"], &message, "is not a file of games alone"),
    ] {
        let before = fs::read(target).unwrap();
        assert!(refusal(&[&args[..], &[target]].concat()).contains(cause), "{args:?}");
        assert_eq!(fs::read(target).unwrap(), before);
    }
    output(&["replay", &saved, "-o", &record]);
}

#[test]
fn any_ply_of_a_record_is_shown_and_analysed() {
    let parsed = |args: &[&str]| output(&[args, &["--json"]].concat()).parse::<Value>().unwrap();
    let played = parsed(&["show", "omega", "--moves", "f4 f5 Bc4"]);
    assert_eq!(parsed(&["show", ANNOTATED, "--ply", "3"]), played);
    assert_eq!(parsed(&["show", ANNOTATED, "--ply", "2", "--moves", "Bc4"]), played);
    let line = parsed(&["replay", ANNOTATED, "--only", "1", "--ply", "3"]);
    assert_eq!(line["position"], played["position"]);
    assert_eq!(
        [&line["plies"], &line["outcome"], &line["result"]],
        [&json!(3), &Value::Null, &json!("1-0")]
    );
    let drawn = output(&["replay", ANNOTATED, "--only", "1", "--ply", "3"]);
    assert!(drawn.ends_with(&output(&["show", ANNOTATED, "--ply", "3"])));

    assert_eq!(parsed(&["analyse", ANNOTATED, "--ply", "6", "--depth", "2"])["best"], "j5g8");
    let last = parsed(&["show", ANNOTATED, "--only", "4"]);
    assert_eq!(last["position"], "4k3/8/8/8/8/8/8/q3K3 w - - 0 41");
    assert!(refusal(&["show", ANNOTATED, "--ply", "8"]).contains("there is no ply 8"));
    assert!(refusal(&["show", "omega", "--ply", "1"]).contains("are for a record"));
}

#[test]
fn an_untagged_record_is_told_which_game_it_fits() {
    let log = "fixtures/records/courier-omega.txt";
    for command in ["replay", "show"] {
        assert!(refusal(&[command, log]).contains("it reads with --variant omega"));
        output(&[command, log, "--variant", "omega"]);
    }
}

#[test]
fn a_game_goes_to_xboard_and_back() {
    let for_xboard = output(&["replay", ANNOTATED, "--only", "1", "--format", "xboard"]);
    assert!(for_xboard.contains("1. g3g6 g10g7"));
    let back = run(&["replay", "-", "-o", "-"], &for_xboard).stdout;
    assert_eq!(back, output(&["replay", ANNOTATED, "--only", "1", "-o", "-"]));
    assert!(
        refusal(&["replay", ANNOTATED, "--format", "xboard"])
            .contains("cannot show a game of wheel")
    );
}

//! `variants`, `rules`, `show`, `perft`, `analyse` and `bench`.
//!
//! Snapshots hold no score and no node count, since those change with every better engine.

use std::process::Stdio;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{command, output, refusal, run};

const GAMES: [&str; 7] = ["omega", "tencubed", "trid", "trid-meder", "wheel", "casual", "chess"];
const FOOLS_MATE: &str = "1. f3 e5 2. g4 Qh4#";

fn object(args: &[&str]) -> Value {
    let text = output(&[args, &["--json"]].concat());
    assert_eq!(text.lines().count(), 1, "{text}");
    serde_json::from_str(&text).unwrap()
}

fn legal(game: &str, moves: &str) -> Vec<String> {
    let shown = object(&["show", game, "--moves", moves]);
    let mut legal: Vec<String> = serde_json::from_value(shown["legal"].clone()).unwrap();
    legal.sort();
    legal
}

#[test]
fn variants_lists_every_game() {
    assert_snapshot!(output(&["variants"]));
    let lines = output(&["variants", "--json"]);
    let names =
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["name"].take());
    assert_eq!(names.collect::<Vec<_>>(), GAMES);
}

#[test]
fn rules_teach_every_game_within_80_columns() {
    for game in GAMES {
        let rules = output(&["rules", game]);
        assert!(rules.lines().all(|line| line.chars().count() <= 80), "{rules}");
        assert_snapshot!(format!("rules_{game}"), rules);
    }
}

#[test]
fn every_game_shows_its_start_and_a_playthrough() {
    for game in GAMES {
        let mut moves = String::new();
        for ply in 0..12 {
            let legal = legal(game, &moves);
            moves += &format!(" {}", legal[(ply * 37 + 11) % legal.len()]);
        }
        let start = output(&["show", game, "--legal"]);
        let later = output(&["show", game, "--legal", "--as", "2", "--moves", &moves]);
        assert!(start.is_ascii() && later.is_ascii());
        assert_snapshot!(format!("show_{game}"), format!("{start}\nAfter{moves}:\n\n{later}"));
    }
}

#[test]
fn show_marks_check_and_the_moves_of_a_piece() {
    assert_snapshot!(output(&["show", "chess", "--moves", "e4 d5 Bb5+", "--from", "B8"]));
}

#[test]
fn colour_comes_only_when_it_is_wanted() {
    let is_coloured = |no_color: &str| {
        let mut show = command(&["show", "omega"]);
        show.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        show.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(is_coloured("") && !is_coloured("1"));
}

#[test]
fn show_reports_outcomes_as_json() {
    let outcome = |args: &[&str]| object(&[&["show"], args].concat())["outcome"].take();
    assert_eq!(outcome(&["omega"]), Value::Null);
    assert_eq!(
        outcome(&["chess", "--moves", FOOLS_MATE]),
        json!({ "winner": "black", "reason": "checkmate" })
    );
    assert_eq!(
        outcome(&["wheel", "--position", "K1G4/KH4 1,2", "--moves", "1G4-H4"]),
        json!({ "winner": 1, "reason": "last-king" })
    );
}

#[test]
fn an_unclaimed_draw_stops_no_command() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    let shown = object(&["show", "chess", "--moves", shuffle]);
    assert_eq!(shown["outcome"], json!({ "winner": null, "reason": "repetition" }));
    assert_eq!(legal("chess", shuffle).len(), 20);
    assert_eq!(output(&["perft", "chess", "2", "--moves", shuffle]), "400\n");
    assert!(object(&["analyse", "chess", "--depth", "2", "--moves", shuffle])["best"].is_string());
}

#[test]
#[cfg(feature = "png")]
fn a_picture_is_a_png_where_its_name_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.PNG");
    let list = "White: Kf0, Nc0, Nh0; Black: Ke5";
    let show = ["show", "omega", "--position", list];
    for command in [&show[..], &["replay", "fixtures/games/trid-meder-sample.pgn"]] {
        output(&[command, &["--svg", path.to_str().unwrap()]].concat());
        assert!(std::fs::read(&path).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn show_writes_an_svg_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    output(&["show", "tencubed", "--svg", path.to_str().unwrap()]);
    let picture = std::fs::read_to_string(path).unwrap();
    assert_eq!(picture.matches("<use ").count(), 48);
    assert_eq!(picture, output(&["show", "tencubed", "--svg", "-"]));
}

#[test]
fn perft_counts_alike_however_it_is_split() {
    assert_eq!(output(&["perft", "omega", "0"]), "1\n");
    assert_eq!(output(&["perft", "tencubed", "3"]), "68230\n");
    assert_eq!(output(&["perft", "chess", "6", "--moves", FOOLS_MATE]), "0\n");
    let divided = output(&["perft", "wheel", "5", "--players", "3", "--divide"]);
    assert!(divided.ends_with("\n15606\n"));
    assert_eq!(divided, output(&["perft", "wheel", "5", "--players=3", "--divide", "--threads=3"]));
    assert_snapshot!(divided);
}

#[test]
fn analyse_gives_a_legal_line_in_every_game() {
    for game in GAMES {
        let report = object(&["analyse", game, "--depth", "2"]);
        let pv: Vec<String> = serde_json::from_value(report["pv"].clone()).unwrap();
        assert_eq!((&report["best"], &report["depth"]), (&json!(pv[0]), &json!(2)), "{game}");
        assert!(report["nodes"].as_u64() > Some(0), "{game}");
        assert!(!legal(game, &pv.join(" ")).is_empty());
    }
}

#[test]
fn analyse_finds_a_mate_and_says_when_there_is_no_move() {
    let args = ["analyse", "chess", "--moves", "f3 e5 g4", "--depth", "3", "--multipv", "3"];
    let report = object(&args);
    assert_eq!((&report["best"], &report["score"]), (&json!("d8h4"), &json!({ "mate": 1 })));
    assert_eq!(report["lines"].as_array().unwrap().len(), 3);
    assert!(output(&args).starts_with("Best move for Black: Qh4# (wins in 1)\n"));

    let mated = ["analyse", "chess", "--moves", FOOLS_MATE];
    assert_eq!(output(&mated), "Black wins by checkmate.\nThere is no legal move.\n");
    assert_eq!(object(&mated)["best"], Value::Null);
}

#[test]
fn analyse_has_a_line_for_each_face_until_the_roll_is_given() {
    let rolls = |more: &[&str]| {
        let report = object(&[&["analyse", "casual", "--depth", "2"], more].concat());
        assert!(report["score"]["win"].is_f64());
        let lines = report["lines"].as_array().unwrap().iter();
        let mut rolls: Vec<&str> = lines.map(|line| line["roll"].as_str().unwrap()).collect();
        rolls.sort_unstable();
        rolls.concat()
    };
    assert_eq!(rolls(&[]), "BKNPQR");
    assert_eq!(rolls(&["--roll", "rook"]), "R");
}

#[test]
fn bench_repeats_its_node_count() {
    let nodes = |args: &[&str]| -> u64 {
        let text = output(&[&["bench"], args].concat());
        text.lines().last().unwrap().split_once(" nodes ").unwrap().0.parse().unwrap()
    };
    let one = nodes(&["omega", "--depth", "2"]);
    assert_eq!(one, nodes(&["omega", "--depth", "2"]));
    assert!(0 < one && one < nodes(&["--depth", "2"]));
}

#[test]
fn bad_input_is_refused_with_its_cause_and_place() {
    let mut cases: Vec<Vec<&str>> = vec![
        vec!["show", "omaga"],
        vec!["show", "omega", "--players", "3"],
        vec!["show", "wheel", "--players", "65"],
        vec!["show", "omega", "--game", "Omega"],
        vec!["show", "omega", "--as", "green"],
        vec!["show", "omega", "--from", "k1"],
        vec!["show", "chess", "--moves", "e4 e5 Ke3"],
        vec!["show", "chess", "--moves", "\u{1b}[2J"],
        vec!["show", "chess", "--position", "8/8/8/8/8/8/8/4K3 w"],
        vec!["analyse", "chess", "--roll", "R"],
        vec!["analyse", "casual", "--roll", "wizard"],
    ];
    for game in GAMES {
        cases.push(vec!["perft", game, "1", "--position", "nonsense"]);
        cases.push(vec!["perft", game, "1", "--moves", "nonsense"]);
    }
    let transcript =
        |args: &Vec<&str>| format!("$ {}\n{}", args.join(" ").escape_debug(), refusal(args));
    assert_snapshot!(cases.iter().map(transcript).collect::<String>());
    assert!(refusal(&["show", "omega", "--svg", "nowhere/a.svg"]).contains("nowhere/a.svg"));
    assert!(refusal(&["variants", "nowhere.zrf"]).contains("nowhere.zrf"));
}

#[test]
fn wrong_usage_has_status_2() {
    for line in [
        "show",
        "perft omega 65",
        "perft omega 1 --threads 0",
        "analyse omega --level best",
        "analyse omega --multipv 0",
        "analyse omega --hash 99999999",
        "bench --moves e4",
    ] {
        assert_eq!(run(&line.split(' ').collect::<Vec<_>>(), "").status, Some(2), "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for line in [
        "variants",
        "rules omega",
        "show omega",
        "perft omega 2 --divide",
        "analyse omega --depth 1",
        "bench --depth 1",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut program = command(&line.split(' ').collect::<Vec<_>>());
        let ended = program.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(ended.status.code(), Some(0), "{line}");
        assert!(!String::from_utf8_lossy(&ended.stderr).contains("error"), "{line}");
    }
}

#[test]
fn shells_get_completions_and_every_command_a_manual_page() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(output(&["completions", shell]).contains("multipv"), "{shell}");
    }
    assert!(output(&["completions", "bash"]).contains("trid-meder"));
    assert!(output(&["man"]).contains(".TH oddboard 1"));
    let folder = tempfile::tempdir().unwrap();
    output(&["man", "--output", folder.path().to_str().unwrap()]);
    assert!(folder.path().join("oddboard-wheel-status.1").is_file());
}

//! `uci`, `xboard` and `match`.

use crate::support::{PROGRAM, output, refusal, run};

fn transcript(command: &str, input: &str) -> String {
    run(&[command], input).stdout.replace(env!("CARGO_PKG_VERSION"), "VERSION")
}

#[test]
fn uci_introduces_itself() {
    insta::assert_snapshot!(transcript("uci", "uci\nisready\n"));
}

#[test]
fn xboard_is_taught_each_board() {
    let input = "xboard\nprotover 2\nnew\nvariant tencubed\nnew\nvariant omega\n";
    insta::assert_snapshot!(transcript("xboard", input));
}

#[test]
fn uci_can_begin_with_any_game_that_it_offers() {
    let answer = run(&["uci", "--variant", "omega"], "go perft 1\n").stdout;
    assert!(answer.contains("Nodes searched: 40\n"), "{answer}");
    assert!(refusal(&["uci", "--variant", "wheel"]).contains("not wheel"));
}

#[test]
fn a_match_over_uci_adds_its_games_to_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let path = path.to_str().unwrap();
    let engine = format!("'uci:{PROGRAM}' uci option.Level=easy");
    for variant in ["trid", "trid-meder"] {
        let limits = ["--games", "2", "--max-plies", "10", "--depth", "1", "--seed", "1"];
        let report =
            output(&[&["match", variant, "easy", &engine, "--pgn", path], &limits[..]].concat());
        assert!(report.starts_with("oddboard easy against oddboard"), "{report}");
        assert_eq!(report.matches("crashes 0, illegal moves 0").count(), 2, "{report}");
    }
    assert_eq!(output(&["replay", path, "--json"]).lines().count(), 4);
}

#[test]
fn a_match_adds_only_to_a_file_of_its_own_kind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let path = path.to_str().unwrap();
    let short = ["match", "chess", "easy", "easy", "--games", "2", "--max-plies", "2"];
    for (flag, sample) in [
        ("--pgn", "wheel/table-v1.json"),
        ("--pgn", "records/annotated-v1.json"),
        ("--log", "zrf/hopper.zrf"),
        ("--log", "records/annotated.pgn"),
    ] {
        let before = std::fs::read(crate::support::root().join("fixtures").join(sample)).unwrap();
        std::fs::write(path, &before).unwrap();
        assert!(refusal(&[&short[..], &[flag, path]].concat()).contains(path), "{sample}");
        assert!(std::fs::read(path).unwrap() == before, "{sample}");
    }
    let utf16: Vec<u8> = "\u{feff}1. e4 *\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(path, utf16).unwrap();
    output(&[&short[..], &["--pgn", path]].concat());
    assert_eq!(output(&["replay", path, "--json"]).lines().count(), 3);
}

/// A limit on the size of files stands in for the disk.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_a_match_with_whole_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let path = path.to_str().unwrap();
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" match chess easy easy --max-plies 10 --seed 1 --pgn \"$1\"";
    let mut shell = std::process::Command::new("sh");
    let run = crate::support::finish(shell.args(["-c", script, PROGRAM, path]), "");
    assert!(run.status == Some(1) && run.stderr.contains(path), "{}", run.stderr);
    let games = output(&["replay", path, "--json"]);
    assert!(games.lines().count() > 1 && games.lines().all(|game| game.contains(r#""plies":18"#)));
}

#[test]
fn a_match_refuses_what_it_cannot_play() {
    let mated = ["match", "chess", "easy", "easy", "--moves", "f3 e5 g4 Qh4"];
    assert!(refusal(&mated).contains("already over"));
    assert!(refusal(&["match", "chess", "easy", "easy", "--pgn", "."]).contains("cannot write ."));
    let usage = run(&["match", "chess", "easy", "stockfish"], "");
    assert!(usage.status == Some(2) && usage.stderr.contains("uci:PROGRAM"), "{}", usage.stderr);
}

/// The engine here ignores its input, and has a child of its own. Both hold a pipe open.
#[cfg(unix)]
#[test]
fn no_engine_outlives_a_killed_match() {
    use std::io::Read;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let engine = format!("uci:sh -c 'exec 3>\"$0\"; sleep 90 & wait' '{}'", pipe.display());
    let mut command = crate::support::command(&["match", "chess", "easy", &engine]);
    let mut runner = command.stderr(Stdio::null()).spawn().unwrap();
    let mut held_open = std::fs::File::open(&pipe).unwrap();
    runner.kill().unwrap();
    runner.wait().unwrap();
    let (sender, closed) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(held_open.read(&mut [0]).unwrap()));
    assert_eq!(closed.recv_timeout(Duration::from_secs(30)), Ok(0));
}

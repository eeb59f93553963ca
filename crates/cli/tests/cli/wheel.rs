//! `oddboard wheel`: the game file, also under crowds and crashes.

use std::fs;
use std::process::{Child, Stdio};
use std::time::Duration;

use oddboard_wheel_table::{Action, Entry, Table, TableFile, Time};
use tempfile::TempDir;

use crate::support::{command, output, refusal};

const SAMPLE: &str = "fixtures/wheel/table-v1.json";

/// A new game in a folder of its own, and its path.
fn new_game() -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json").to_str().unwrap().to_owned();
    output(&["wheel", "new", &path]);
    (folder, path)
}

/// Makes the game at `path` this long, so that saving it takes a while.
fn lengthen(path: &str, actions: usize) {
    let opening = [Action::CreateBoard, Action::Join];
    let log = opening.into_iter().chain(std::iter::repeat(Action::play("pass"))).take(actions);
    let table = Table::from_log(log.map(|action| Entry::new("Ada", action, Time::from_unix(0))));
    fs::write(path, table.unwrap().to_json()).unwrap();
}

fn start_creating_board(path: &str, name: &str) -> Child {
    let mut command = command(&["wheel", "board", path, name]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn keeps_a_game_from_the_first_board_to_the_last_king() {
    let (_folder, path) = new_game();
    let mut transcript = String::new();
    for (day, words) in [
        (1, "board Ada"),
        (1, "pieces Ada g4 b4"),
        (1, "join Ada"),
        (1, "board Bo"),
        (1, "pieces Bo G5 A1"),
        (1, "join bo"),
        (2, "move Ada KH4"),
        (3, "remove --by Ada"),
        (3, "move Ada h4x2g5"),
    ] {
        let at = format!("2026-03-0{day} 12:00");
        let mut args = vec!["wheel"];
        args.extend(words.split(' ').chain(["--at", &at]));
        args.insert(2, &path);
        transcript += &format!("> {words}\n{}", output(&args));
    }
    insta::assert_snapshot!(transcript);

    assert!(refusal(&["wheel", "join", &path, "Bo"]).contains("Ada has won"));
    assert!(output(&["wheel", "undo", &path]).starts_with("Undone: Ada played H4-2G5"));
    output(&["wheel", "join", &path, "Bo", "--at", "2026-03-04 12:00"]);
}

#[test]
fn shows_the_status_and_the_log() {
    let status = output(&["wheel", "status", SAMPLE, "--at", "2026-03-03T18:00:00Z"]);
    insta::assert_snapshot!(status + &output(&["wheel", "log", SAMPLE]));

    let json = output(&["wheel", "status", SAMPLE, "--json", "--at", "2026-03-04T10:14:59Z"]);
    let status: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(status["position"], "KH4,P2G3/K2E5/K3A4,P3B4 3,1");
    assert_eq!((&status["turn"]["name"], &status["seconds_left"]), (&"Cy".into(), &1.into()));
}

#[test]
fn a_refusal_changes_nothing() {
    let (_folder, path) = new_game();
    output(&["wheel", "board", &path, "Ada"]);
    let before = fs::read(&path).unwrap();
    for (args, cause) in [
        (&["new", &path][..], "already exists"),
        (&["board", &path, "ada"], "only one board"),
        (&["remove", &path, "--by", "Ada"], "the turn list is empty"),
        (&["status", &path, "--svg", &path], "the game's own file"),
        (&["join", "no-such-game.json", "Ada"], "cannot read no-such-game.json"),
        (&["status", "Cargo.toml"], "not a Chess Wheel game"),
    ] {
        let error = refusal(&[&["wheel"], args].concat());
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn twenty_commands_at_once_all_count() {
    let (_folder, path) = new_game();
    lengthen(&path, 2_000);
    let names: Vec<_> = (0..20).map(|number| format!("p{number}")).collect();
    let children: Vec<_> = names.iter().map(|name| start_creating_board(&path, name)).collect();
    for child in children {
        let run = child.wait_with_output().unwrap();
        assert!(run.status.success(), "{run:?}");
    }
    let table = TableFile::new(&path).load().unwrap();
    assert_eq!(table.log().len(), 2_020);
    assert!(names.iter().all(|name| table.seat_of(name).is_some()));
}

#[test]
fn commands_killed_while_writing_lose_nothing_and_the_next_clears_their_drafts() {
    let (folder, path) = new_game();
    lengthen(&path, 10_000);
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let clean = files();
    let mut acknowledged = Vec::new();
    let mut interrupted = 0;
    for number in 0..60 {
        let name = format!("p{number}");
        let is_spared = number % 2 == 1;
        let mut child = start_creating_board(&path, &name);
        // Two new files in the folder are the writer's lock and its draft.
        while !is_spared && child.try_wait().unwrap().is_none() {
            if files() > clean + 1 {
                child.kill().unwrap();
            }
            std::thread::sleep(Duration::from_micros(50));
        }
        if !child.wait_with_output().unwrap().stdout.is_empty() {
            acknowledged.push(name);
        }
        interrupted += usize::from(files() > clean);
        assert!(!is_spared || files() == clean);

        let table = TableFile::new(&path).load().unwrap();
        assert!(acknowledged.iter().all(|name| table.seat_of(name).is_some()));
        if is_spared && interrupted == 3 {
            break;
        }
    }
    assert!(interrupted > 0 && acknowledged.len() >= interrupted);
}

#[test]
fn a_log_of_100_000_actions_loads() {
    let (_folder, path) = new_game();
    lengthen(&path, 100_000);
    assert!(output(&["wheel", "status", &path, "--json"]).contains("\"actions\":100000"));
}

//! `oddboard wheel`: the game file, also under crowds and crashes.

use std::fs;
use std::process::{Child, Stdio};
use std::time::Duration;

use oddboard_wheel_table::{Action, Entry, Table, TableFile, Time};
use tempfile::TempDir;

use crate::support::{command, output, refusal, root};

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

    let round =
        "Last round:\nAda removed Bo from the turn list.\nAda played H4-2G5, taking Bo's king.\n";
    assert!(output(&["wheel", "status", &path]).contains(round));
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
        (&["status", &path, "--svg", &path], "what this command reads"),
        (&["move", &path, "Cy", "pass"], "the players are Ada;"),
        (&["join", &path, "Ad"], "the players are Ada;"),
        (&["join", "no-such-game.json", "Ada"], "cannot read no-such-game.json"),
        (&["status", "Cargo.toml"], "not a Chess Wheel game"),
    ] {
        let error = refusal(&[&["wheel"], args].concat());
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_status_fits_a_chat_and_its_width() {
    let (_folder, path) = new_game();
    for players in [7, 12, 64] {
        let names = (0..players).map(|number| format!("Player with a long name {number}"));
        let opening = [Action::CreateBoard, Action::create_pieces("A4", "B4"), Action::Join];
        let seating = names.clone().flat_map(|name| opening.clone().map(|it| (name.clone(), it)));
        let log = seating.chain(names.map(|name| (name, Action::play("PC4"))));
        let table = Table::from_log(log.map(|(name, it)| Entry::new(name, it, Time::from_unix(0))));
        fs::write(&path, table.unwrap().to_json()).unwrap();
        for width in [30, 72] {
            let status = output(&["wheel", "status", &path, "--width", &width.to_string()]);
            assert!(status.lines().all(|line| line.chars().count() <= width), "{status}");
            assert!(status.split("\n\n```").all(|message| message.chars().count() <= 2000));
            assert!(players > 7 || status.chars().count() <= 2000, "{status}");
            assert_eq!(status.matches("played").count(), players);
        }
    }
}

#[test]
fn a_picture_replaces_only_a_picture_of_its_kind() {
    let (folder, _) = new_game();
    let path = folder.path().join("wheel.svg");
    let args = ["wheel", "status", SAMPLE, "--svg", path.to_str().unwrap()];
    output(&args);
    output(&args);
    fs::write(&path, "Buy milk.").unwrap();
    assert!(refusal(&args).contains("it is not an SVG picture"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "Buy milk.");
}

#[test]
fn a_table_that_was_copied_from_a_chat_plays_on() {
    let (_folder, path) = new_game();
    let table = fs::read_to_string(root().join(SAMPLE)).unwrap();
    fs::write(&path, format!("Here it is:\n\n```json\n{table}```\n")).unwrap();
    assert_eq!(output(&["wheel", "log", &path]), output(&["wheel", "log", SAMPLE]));
    assert!(output(&["wheel", "move", &path, "Cy", "PC4"]).starts_with("Cy played 3B4-3C4."));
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

//! `solve`, and `analyse` at the limits of the machine.

use serde_json::{Value, json};

use crate::support::{output, refusal};

const MORPHY: [&str; 4] = ["solve", "chess", "--position", "kbK5/pp6/1P6/8/8/8/8/R7 w"];

fn solve(problem: &[&str], flags: &[&str]) -> String {
    output(&[problem, flags].concat())
}

fn keys(problem: &[&str], moves: &str) -> Value {
    let solution: Value = solve(problem, &["--json", "--mate", moves]).parse().unwrap();
    solution["keys"].clone()
}

#[test]
fn shows_the_key_with_its_defences() {
    let text = solve(&MORPHY, &["--mate", "2"]);
    assert!(text.starts_with("White mates in 2, with one key.\n\n1. Ra6 (mate in 2)\n"), "{text}");
    assert!(
        text.contains("\n   1... bxa6  2. b7#\n") && text.contains("Bh2  2. Rxa7#\n"),
        "{text}"
    );
    assert!(solve(&MORPHY, &["--mate", "1"]).starts_with("White has no mate in 1."));
    assert_eq!([keys(&MORPHY, "1"), keys(&MORPHY, "2")], [json!([]), json!(["a1a6"])]);
}

#[test]
fn marks_duals() {
    let text = solve(&["solve", "chess", "--position", "k7/8/2K5/8/8/8/8/6RR w"], &["--mate", "2"]);
    assert!(text.contains("1. Kb6 (mate in 2)\n   1... Kb8  2. Rg8#, Rh8# (dual)\n"), "{text}");
}

#[test]
fn solves_a_game_that_is_not_won_by_checkmate() {
    let wheel = ["solve", "wheel", "--players", "2", "--position", "KH5/K2G4"];
    assert_eq!(keys(&wheel, "1"), json!(["H5-2G4"]));
}

#[test]
fn refuses_what_is_no_problem() {
    assert!(refusal(&["solve", "casual", "--mate", "2"]).contains("has chance"));
    assert!(refusal(&["solve", "wheel", "--mate", "2"]).contains("has 3"));
    assert!(refusal(&["solve", "omega", "--mate", "9", "--time-ms", "1"]).contains("time ran out"));
}

#[cfg(target_os = "linux")]
#[test]
fn takes_less_memory_and_fewer_threads_than_there_are() {
    use crate::support::{PROGRAM, finish};

    for arguments in [
        "analyse wheel --hash 1024 --depth 2",
        "analyse chess --threads 64 --depth 6",
        "analyse casual --threads 256 --hash 65536 --depth 2",
        "match chess easy easy --concurrency 64 --games 64 --max-plies 2 --opening-plies 2",
    ] {
        let script = format!("ulimit -v 1000000; exec \"$0\" {arguments}");
        let run = finish(std::process::Command::new("sh").args(["-c", &script, PROGRAM]), "");
        assert_eq!(run.status, Some(0), "{arguments}: {}", run.stderr);
    }
}

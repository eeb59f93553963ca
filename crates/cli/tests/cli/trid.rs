//! Tri-D chess through the program, under both rule sets.

use crate::support::{output, refusal, run};

const VARIANTS: [&str; 2] = ["trid", "trid-meder"];
const MATE_IN_ONE: &str = "Kc7B,Qd3W,ke9KL6 QL1w,KL5w,QL6b,KL6b w - - 99 80";

fn json(args: &[&str]) -> serde_json::Value {
    serde_json::from_str(output(args).lines().last().unwrap()).unwrap()
}

#[test]
fn the_start_and_a_captured_hanging_board_are_drawn() {
    insta::assert_snapshot!("start", output(&["show", "trid"]));
    let position = "Kb1W,Pa5QL5,kd7B,pz4QL2 QL2bm,KL1w,QL5bmcx,KL6w w - - 0 9";
    insta::assert_snapshot!("boards", output(&["show", "trid", "--position", position]));
}

#[test]
fn pictures_and_lessons_fit_80_columns() {
    for variant in VARIANTS {
        for command in ["show", "rules"] {
            let text = output(&[command, variant]);
            // The position's text stays on one line, to be copied.
            let lines = text.lines().filter(|line| !line.starts_with("Position: "));
            let widest = lines.map(|line| line.chars().count()).max();
            assert!((40..=80).contains(&widest.unwrap()), "{command} {variant}: {widest:?}");
        }
    }
}

#[test]
fn the_rule_sets_count_their_own_moves() {
    let position = "Kb1W,Pz1QL1,kc8B,pe8KL6 QL1w,KL1w,QL6b,KL6b w - - 0 9";
    let count = |variant| output(&["perft", variant, "3", "--position", position]);
    assert_eq!(VARIANTS.map(count), ["2308\n", "1413\n"]);
}

#[test]
fn moves_of_1977_are_read_from_the_command_line_and_the_prompt() {
    let long = json(&["show", "trid", "--json", "--moves", "a1W-b3N b7B-b5B"]);
    assert_eq!(json(&["show", "trid", "--json", "--moves", "Kt-QB3, N P-QB4, B"]), long);
    let played = run(&["play", "trid", "--as", "both"], "Kt-QB3, N\n");
    assert!(played.stdout.contains("Nb3N"), "{}{}", played.stdout, played.stderr);
}

#[test]
fn a_missing_level_is_refused_with_the_choices() {
    for variant in VARIANTS {
        assert!(refusal(&["show", variant, "--moves", "b4"]).contains("b4W, b4N"));
    }
}

#[test]
fn meders_game_replays() {
    let game = json(&["replay", "fixtures/games/trid-meder-sample.pgn", "--json"]);
    assert_eq!(game["plies"], 33);
}

#[test]
fn the_start_stands_for_the_third_time() {
    let moves = "Nb3W Nb6B Na1W Na8B ".repeat(2);
    for variant in VARIANTS {
        let shown = json(&["show", variant, "--json", "--moves", &moves]);
        assert_eq!(shown["outcome"]["reason"], "repetition");
    }
}

#[test]
fn the_engine_mates_on_the_hundredth_quiet_ply() {
    for variant in VARIANTS {
        let found =
            json(&["analyse", variant, "--depth", "3", "--json", "--position", MATE_IN_ONE]);
        assert_eq!(found["score"]["mate"], 1);
    }
}

#[test]
fn the_engine_rides_a_pawn_to_promotion() {
    let position = "Kb1W,Pz5QL5,kd3W QL5wm,KL1w,KL5bm,KL6b w - - 0 9";
    // A deeper search may put it off, since it cannot be stopped.
    let found = json(&["analyse", "trid", "--level", "easy", "--json", "--position", position]);
    assert_eq!(found["best"], "QL5-QL6=Q");
}

#[test]
fn the_engine_moves_after_5000_plies() {
    let moves = "Nb3W Nb6B Na1W Na8B ".repeat(1250);
    let found = json(&["analyse", "trid", "--depth", "3", "--json", "--moves", &moves]);
    assert!(found["best"].is_string());
}

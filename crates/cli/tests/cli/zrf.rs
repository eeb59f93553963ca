//! The commands, on rules files.

use crate::support::{output, refusal, root};

const HOPPER: &str = "fixtures/zrf/hopper.zrf";
const SAMPLER: &str = "fixtures/zrf/sampler.zrf";

fn json(args: &[&str]) -> serde_json::Value {
    serde_json::from_str(output(args).lines().last().unwrap()).unwrap()
}

fn best(file: &str, title: &str, position: &str) -> serde_json::Value {
    let args = ["analyse", file, "--game", title, "--position", position, "--depth", "4", "--json"];
    json(&args)["best"].take()
}

#[test]
fn lists_teaches_and_counts_the_games_of_a_file() {
    assert_eq!(output(&["variants", HOPPER]), "Hopper Chess\nHopper Hill\n");
    assert!(output(&["rules", HOPPER]).contains("Lands just behind the first piece"));
    let count = output(&["perft", "fixtures/zrf/omega.zrf", "3"]);
    assert_eq!(count.lines().last(), Some("67202"));
    assert!(refusal(&["show", HOPPER, "--game", "Hill"]).contains("Hopper Chess, Hopper Hill"));
}

#[test]
fn the_opponent_plays_for_the_goal_of_each_game() {
    assert_eq!(best(HOPPER, "Hopper Hill", "White:King:a1 Black:King:a6"), "a1-b2");
    let threat = "White:Stone:a1,b1,@3 Black:Stone:b2,@3 turn=Black";
    assert_eq!(best(SAMPLER, "Three in a Row", threat), "Stone@c1");
    assert_eq!(best(SAMPLER, "Giveaway", "White:Stone:a1 Black:Rook:b5"), "a1-b1");
    assert_eq!(best(SAMPLER, "Jumpers", "White:Stone:a1,e1 Black:Stone:b2,b4"), "a1-c3");
}

#[test]
fn a_random_player_moves_by_the_seed() {
    let game = |seed: &str| {
        let args =
            ["play", SAMPLER, "--game", "Hail", "--as", "White", "--level", "easy", "--seed", seed];
        crate::support::run(&args, "a1-a2\n").stdout
    };
    assert_eq!(game("1"), game("1"));
    let hail = "White:King:a1 Black:King:e5 ?Sky:Stone:@6 turn=?Sky";
    assert!(best(SAMPLER, "Hail", hail).as_str().unwrap().starts_with("Stone@"));
}

#[test]
fn replays_a_saved_game() {
    let game = json(&["replay", "fixtures/zrf/hopper.zsg", "--json"]);
    assert_eq!((&game["plies"], &game["outcome"]["winner"]), (&7.into(), &"white".into()));
    let error =
        refusal(&["replay", "fixtures/zrf/hopper.zsg", "--variant", "fixtures/zrf/omega.zrf"]);
    assert!(error.contains("hopper.zsg:4: this move is not legal"), "{error}");
}

#[test]
fn the_tutorial_quotes_its_fixture() {
    let read = |path| std::fs::read_to_string(root().join(path)).unwrap();
    let page = read("docs/zrf.md");
    let rules = read(HOPPER);
    let quotes: Vec<_> =
        page.split("```lisp").skip(1).flat_map(|it| it.split("```").next()).collect();
    assert!(!quotes.is_empty());
    for line in quotes.iter().flat_map(|quote| quote.lines()) {
        assert!(rules.contains(line.trim()), "{line}");
    }
}

#[test]
fn a_game_on_a_grid_is_played_through_uci() {
    let commands =
        "position fen 2k2/P4/5/5/5/2K2 w - - 0 1 moves c1c2 c6d6\ngo depth 2 searchmoves a5a6h\n";
    let said =
        crate::support::run(&["uci", "--variant", "fixtures/zrf/hopper.zrf"], commands).stdout;
    assert!(said.contains("bestmove a5a6h") && !said.contains("error"), "{said}");
    let error = crate::support::refusal(&["uci", "--variant", SAMPLER, "--game", "Three Kings"]);
    assert!(error.contains("two players alternate on a grid"), "{error}");
}

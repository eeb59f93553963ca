//! `tablebase`, and the commands that take `--tables`.

use serde_json::{Value, json};

use crate::support::{output, refusal, run};

const ROOK: &str = "8/8/8/8/4k3/8/8/KR6 w";

fn json_of(args: &[&str]) -> Value {
    serde_json::from_str(&output(args)).unwrap()
}

#[test]
fn a_table_is_built_probed_and_played_from() {
    let folder = tempfile::tempdir().unwrap();
    let tables = folder.path().to_str().unwrap();
    let built = output(&["tablebase", "build", "chess", "KRvK", "--tables", tables]);
    assert_eq!(built.matches("Built").count(), 2, "{built}");
    let verified = output(&["tablebase", "verify", "chess", "--tables", tables]);
    assert!(
        verified.contains("175,168 wins") && verified.contains("longest wins in 16"),
        "{verified}"
    );

    let probed =
        json_of(&["tablebase", "probe", "chess", "--position", ROOK, "--tables", tables, "--json"]);
    assert_eq!(
        (&probed["result"], &probed["moves"][0]["plies"]),
        (&json!("win"), &probed["plies"])
    );
    let moves = probed["plies"].as_u64().unwrap().div_ceil(2);
    let analysed = json_of(&[
        "analyse",
        "chess",
        "--position",
        ROOK,
        "--tables",
        tables,
        "--nodes",
        "9",
        "--json",
    ]);
    assert_eq!(analysed["score"], json!({ "mate": moves }));
    let played = output(&[
        "play",
        "chess",
        "--position",
        ROOK,
        "--tables",
        tables,
        "--as",
        "none",
        "--nodes",
        "9",
    ]);
    assert!(played.contains("White wins by checkmate"), "{played}");

    let go = format!("position fen {ROOK}\ngo nodes 9\n");
    let mate = format!("score mate {moves} ");
    assert!(run(&["uci", "--tables", tables], &go).stdout.contains(&mate));
    let said = run(&["uci"], &format!("{go}setoption name TablesPath value {tables}\n{go}")).stdout;
    let (before, after) = said.split_once("bestmove").unwrap();
    assert!(!before.contains(&mate) && after.contains(&mate), "{said}");
}

#[test]
fn a_declared_game_has_tables_until_its_rules_change() {
    let folder = tempfile::tempdir().unwrap();
    let tables = folder.path().to_str().unwrap();
    let file = folder.path().join("mine.ini");
    let rules = file.to_str().unwrap();
    let declare = |betza| {
        let start = "4k3/8/8/8/8/8/8/3XK3 w - - 0 1";
        let text = format!(
            "[mine:chess]\ncustomPiece1 = x:{betza}\ncastling = false\nstartFen = {start}\n"
        );
        std::fs::write(&file, text).unwrap();
    };
    declare("RN");
    output(&["tablebase", "build", rules, "KXvK", "--tables", tables]);
    let probe = ["tablebase", "probe", rules, "--tables", tables, "--json"];
    assert_eq!(json_of(&probe)["result"], "win");
    declare("BN");
    assert!(refusal(&probe).contains("other rules"));
    declare("pR");
    assert!(refusal(&probe).contains("no endgame tables"));
}

#[test]
fn a_draw_has_no_plies() {
    let position = "8/8/8/8/8/8/1q6/K6k w";
    let probed = json_of(&[
        "tablebase",
        "probe",
        "chess",
        "--position",
        position,
        "--tables",
        "fixtures/tables",
        "--json",
    ]);
    let only = json!({ "move": "a1b2", "result": "draw", "plies": null });
    assert_eq!(probed, json!({ "result": "draw", "plies": null, "moves": [only] }));
}

#[test]
fn what_cannot_be_used_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let tables = folder.path().to_str().unwrap();
    let probe = ["tablebase", "probe", "chess", "--position", ROOK, "--tables", tables];
    assert!(refusal(&probe).contains("has no table of KRvK"));
    assert!(
        refusal(&["tablebase", "build", "trid", "KQvK", "--tables", tables])
            .contains("no endgame tables for trid")
    );
    assert!(refusal(&["analyse", "chess", "--tables", "nowhere"]).contains("no folder nowhere"));
    std::fs::write(folder.path().join("chess-KRvK.dtm"), "oddboard").unwrap();
    for args in
        [&probe[..], &["analyse", "chess", "--tables", tables], &["uci", "--tables", tables]]
    {
        assert!(refusal(args).contains("chess-KRvK.dtm is truncated"), "{args:?}");
    }
    let said = run(&["uci"], &format!("setoption name TablesPath value {tables}\n")).stdout;
    assert!(said.contains("chess-KRvK.dtm is truncated"), "{said}");
}

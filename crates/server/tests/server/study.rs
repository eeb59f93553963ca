//! The routes that keep nothing: records, their edits, the engine's word and the editor.

use std::path::Path;

use oddboard_catalog::rules_file_games;
use serde_json::{Value, json};

use crate::{Site, assert_refused};

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(name)
}

#[test]
fn a_file_lists_its_games_and_those_that_fit_an_unnamed_one() {
    let site = Site::new();
    let list =
        |text: &str| site.client().send("POST /api/records", &[], text.as_bytes()).unwrap().ok();
    let file = std::fs::read_to_string(fixture("records/annotated.pgn")).unwrap();
    let listed = list(&file);
    let records =
        listed["games"].as_array().unwrap().iter().map(|it| it["record"].as_str().unwrap());
    assert_eq!(records.collect::<String>(), file);

    let listed = list("1. f4 d5 2. Wa2 *\n\n1. e4 e5 2. Nf3 1-0");
    assert!(listed["games"][0]["error"].as_str().unwrap().contains("read as chess"));
    assert_eq!(listed["games"][1]["ending"], "White wins according to the record");
    assert_eq!(listed["fits"], json!(["omega"]));
}

#[test]
fn edits_change_the_record_that_is_sent() {
    let site = Site::new();
    let mut record = json!("1. e4 e5 *");
    for (path, edit, next) in [
        ("1", json!({ "moves": ["c5", "Nf3"] }), "2.1.2"),
        ("2.1.1", json!({ "comment": "Sharp." }), "2.1.1"),
        ("2.1.1", json!({ "marks": [5] }), "2.1.1"),
        ("2.1.2", json!("promote"), "3"),
        ("3", json!("delete"), "2"),
    ] {
        let asked = json!({ "record": record, "path": path, "edit": edit });
        let mut shown = site.client().post("/api/study", &asked).ok();
        assert_eq!(shown["path"], next);
        record = shown["whole"]["record"].take();
    }
    assert!(record.as_str().unwrap().contains("1. e4 c5 $5 {Sharp.} (1... e5) *"), "{record}");
    let astray = json!({ "record": record, "path": "9" });
    assert_refused(site.client().post("/api/study", &astray), 400, "no such move");
}

#[test]
fn the_engine_and_the_tables_give_their_word() {
    let site = Site::with(|settings| {
        settings.tables = Some(fixture("tables"));
        settings.search_time *= 100;
    });
    let post = |path: &str, body: Value| site.client().post(path, &body).ok();
    let record = "[FEN \"k7/8/1K6/8/8/8/8/6Q1 w\"]\n\n1. Qh2 *";
    let exact = post("/api/study", json!({ "record": record }))["exact"].take();
    assert_eq!(
        [&exact["result"], &exact["plies"], &exact["moves"][0]["text"]],
        [&json!("win"), &json!(1), &json!("Qg8#")]
    );

    let lines =
        post("/api/study/lines", json!({ "record": record, "path": "0", "lines": 2, "ms": 300 }));
    assert_eq!(lines["lines"].as_array().unwrap().len(), 2);
    assert_eq!(lines["lines"][0]["mate"], 1);
    let stalemate = post("/api/study/judgement", json!({ "record": record, "ply": 0 }));
    assert_eq!([&stalemate["lapse"], &stalemate["best"]["text"]], ["blunder", "Qg8#"]);
    let again =
        post("/api/study/judgement", json!({ "record": record, "ply": 0, "instead": "Qg8" }));
    assert!(again["lapse"].is_null());
}

/// What the editor sends for a scene.
fn arrangement(scene: &Value) -> Value {
    let mut armies = vec![Vec::new(); scene["players"].as_array().unwrap().len()];
    let mut boards = Vec::new();
    for panel in scene["panels"].as_array().unwrap().iter().filter(|it| it["kind"] != "hand") {
        if panel["kind"] == "movable" {
            boards.push(json!({ "pin": panel["name"], "owner": panel["owner"], "hanging": false }));
        }
        for square in panel["squares"].as_array().unwrap() {
            if let Some(owner) = square["figure"]["owner"].as_u64() {
                armies[owner as usize].push(json!([square["figure"]["letter"], square["name"]]));
            }
        }
    }
    json!({ "armies": armies, "boards": boards, "turn": 0, "castling": true })
}

#[test]
fn the_editor_sets_up_the_start_of_every_game() {
    let files = ["zrf/sampler.zrf", "declared/sampler.ini"].map(fixture);
    let site = Site::with(|settings| {
        settings.more_variants =
            files.iter().flat_map(|it| rules_file_games(it).unwrap()).map(Result::unwrap).collect();
    });
    for card in site.client().get("/api/variants").ok().as_array().unwrap() {
        let id = card["id"].as_str().unwrap();
        let route = format!("/api/variants/{}/editor", id.replace(' ', "%20"));
        let arranged = site.client().post(&route, &arrangement(&card["scene"])).ok();
        assert_eq!(arranged["scene"], card["scene"], "{id}");
        if card["file"].is_null() {
            let start = site.client().post("/api/study", &json!({ "variant": id })).ok();
            assert_eq!(arranged["position"], start["position"]);
        }
    }
    let no_king = json!({ "armies": [[["Q", "d1"]], []], "turn": 0 });
    assert_refused(site.client().post("/api/variants/chess/editor", &no_king), 400, "king");
}

//! Databases of each version.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::client::{Seat, any_move, plies};
use crate::{Site, assert_refused, history, rules_file_named};

fn from_sample(name: &str, adjust: impl FnOnce(&mut oddboard_server::Settings)) -> Site {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/server").join(name);
    Site::with(|settings| {
        fs::copy(sample, &settings.data).unwrap();
        adjust(settings);
    })
}

fn seat(game: &str, token: &str) -> Seat {
    Seat { path: format!("/api/games/{game}"), token: token.into() }
}

fn check_every_kind_of_row(site: Site) {
    let view = site.view(&seat("duel", ""));
    assert_eq!(history(&view), ["e4", "c5"]);
    assert_eq!(view["outcome"]["text"], "White wins by resignation");
    assert_eq!(history(&site.view(&seat("dice", ""))), ["(R) Nc3"]);
    assert_eq!(site.view(&seat("imported", ""))["outcome"]["reason"], "time");

    // Bo's turn at this table began long ago.
    let ada = seat("table", "ada");
    let ply = plies(&site.view(&ada));
    let removed = site.act(&ada, json!({ "action": "remove", "ply": ply })).ok();
    assert_eq!(removed["table"]["turn_list"], json!([0, 2]));
    let joined = site.act(&seat("table", "bo"), json!({ "action": "join" })).ok();
    assert_eq!(joined["table"]["turn_list"], json!([0, 2, 1]));
    assert_eq!(site.restart().view(&ada), joined);
}

#[test]
fn the_sample_of_each_version_opens() {
    check_every_kind_of_row(from_sample("version-1.db", |_| {}));
    check_every_kind_of_row(from_sample("version-2.db", |_| {}));
    let site = from_sample("version-3.db", |_| {});
    let key = "Authorization: Bearer adaadaadaadaadaadaadaadaadaadaad";
    let keyring = site.client().send("GET /api/keyring", &[key], b"").unwrap().ok();
    assert_eq!(keyring["seats"], json!([{ "id": "table", "token": "ada" }]));
    check_every_kind_of_row(site);
}

/// Each game of `played-1.db`, with its tokens and how version 0.1.0 showed it.
fn played() -> Vec<Value> {
    let lines = include_str!("../../../../fixtures/server/played-1.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn seat_in(game: &Value, token: usize) -> Seat {
    seat(game["id"].as_str().unwrap(), game["tokens"][token].as_str().unwrap())
}

fn game_of_chance() -> oddboard_referee::Variant {
    let rules = include_str!("../../../../fixtures/zrf/random-player.zrf");
    rules_file_named("random-player.zrf", rules, "Blocked pairs")
}

#[test]
fn games_in_progress_open_as_they_stood_and_play_on() {
    let site = from_sample("played-1.db", |it| it.more_variants = vec![game_of_chance()]);
    for game in played() {
        let mut view = site.view(&seat_in(&game, 0));
        for step in view["history"].as_array_mut().unwrap() {
            step.as_object_mut().unwrap().remove("note");
        }
        for (expected, found) in [(&game["view"], &view), (&game["frame"], &view["frame"])] {
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(&found[field], value, "{}: {field}", game["case"]);
            }
        }
        let text = any_move(&view, &mut fastrand::Rng::with_seed(1)).unwrap();
        let tokens = 0..game["tokens"].as_array().unwrap().len();
        let mut answers =
            tokens.map(|it| site.client().play(&seat_in(&game, it), plies(&view), text));
        assert!(answers.any(|answer| answer.status == 200), "{}", game["case"]);
    }
}

#[test]
fn a_takeback_that_was_asked_for_can_be_allowed() {
    let site = from_sample("played-1.db", |_| {});
    let game = played().into_iter().find(|it| it["case"] == "two seats share a token").unwrap();
    let ply = plies(&site.view(&seat_in(&game, 0)));
    let view = site.act(&seat_in(&game, 0), json!({ "action": "undo", "ply": ply })).ok();
    assert_eq!(view["frame"]["turn"], 3);
    assert!(plies(&view) < ply);
}

#[test]
fn a_game_waits_for_its_rules_file() {
    let site = from_sample("played-1.db", |_| {});
    let game = played().into_iter().find(|it| it["case"] == "chance had a seat").unwrap();
    assert_refused(site.client().get(&seat_in(&game, 0).path), 400, "does not offer the rules");
    let site = site.restart_with(|it| it.more_variants = vec![game_of_chance()]);
    assert_eq!(site.restart().view(&seat_in(&game, 0))["history"], game["view"]["history"]);
}

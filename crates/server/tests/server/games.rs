//! One person, against the engine or alone.

use serde_json::json;

use crate::client::{Seat, any_move, plies};
use crate::{Site, assert_refused, history};

#[test]
fn the_engine_answers_in_every_game() {
    let site = Site::new();
    let mut random = fastrand::Rng::with_seed(1);
    let mut client = site.client();
    let cards = client.get("/api/variants").ok();
    assert_eq!(cards.as_array().unwrap().len(), 7);
    for card in cards.as_array().unwrap() {
        let id = card["id"].as_str().unwrap();
        let mut seats = vec!["easy"; card["scene"]["players"].as_array().unwrap().len()];
        seats[1] = "me";
        let seat = client.create(id, &seats);
        let mut live = client.follow(&seat);
        for ply in [1, 1 + seats.len()] {
            let view = live.until(|view| plies(view) == ply);
            client.play(&seat, ply, any_move(&view, &mut random).unwrap()).ok();
        }
        assert_eq!(client.get(&format!("/api/variants/{id}/guide")).ok()["title"], card["title"]);
    }
}

#[test]
fn undo_takes_back_the_engines_answer_too() {
    let site = Site::new();
    let mut client = site.client();
    let seat = client.create("chess", &["me", "easy"]);
    assert_refused(site.act(&seat, json!({ "action": "undo", "ply": 0 })), 409, "no move");
    client.play(&seat, 0, "e4").ok();
    client.follow(&seat).until(|view| plies(view) == 2);
    assert_eq!(plies(&site.act(&seat, json!({ "action": "undo", "ply": 2 })).ok()), 0);
}

#[test]
fn the_server_rolls_and_undo_rolls_nothing_new() {
    let site = Site::new();
    let mut random = fastrand::Rng::with_seed(2);
    let mut client = site.client();
    let seat = client.create("casual", &["me", "me"]);
    let start = site.view(&seat);
    // No roll allows all three.
    let allowed = start["legal"].to_string();
    let forbidden = ["a2a3", "e2e3", "b1a3"].into_iter().find(|text| !allowed.contains(text));
    assert_refused(client.play(&seat, 0, forbidden.unwrap()), 400, "the roll is");
    client.play(&seat, 0, any_move(&start, &mut random).unwrap()).ok();
    assert_eq!(client.get(&format!("{}/plies/0", seat.path)).ok(), start["frame"]);
    let again = site.act(&seat, json!({ "action": "undo", "ply": 1 })).ok();
    assert_eq!((&again["frame"], &again["legal"]), (&start["frame"], &start["legal"]));
}

#[test]
fn a_hint_finds_the_mate_that_ends_the_game() {
    let site = Site::with(|it| it.search_time = std::time::Duration::from_secs(1));
    let mut client = site.client();
    let position = " 6k1/5ppp/8/8/8/8/8/R3K3 w\r\n";
    let new = json!({ "variant": "chess", "seats": ["me", "max"], "position": position });
    let seat = Seat::of(&client.post("/api/games", &new));
    let hint = client.post(&format!("{}/plies/0/analysis", seat.path), &json!({})).ok();
    assert_eq!((&hint["mate"], &hint["best"]["move"]), (&json!(1), &json!("a1a8")));
    let view = client.play(&seat, 0, "a1a8").ok();
    assert_eq!(history(&view), ["Ra8#"]);
    assert_eq!(view["outcome"]["text"], "White wins by checkmate");
    assert_refused(client.get(&format!("{}/plies/2", seat.path)), 404, "no such ply");
}

#[test]
fn repetition_ends_the_game() {
    let site = Site::new();
    let mut client = site.client();
    let seat = client.create("chess", &["me", "me"]);
    for (ply, text) in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2).into_iter().enumerate() {
        client.play(&seat, ply, text).ok();
    }
    assert_eq!(site.view(&seat)["outcome"]["reason"], "repetition");
    assert_refused(client.play(&seat, 8, "e4"), 409, "over");
}

#[test]
fn a_bad_setup_is_refused_with_its_cause() {
    let site = Site::new();
    let two = ["me", "easy"];
    for (new, cause) in [
        (json!({ "variant": "go", "seats": two }), "does not offer"),
        (json!({ "variant": "chess", "seats": ["me"] }), "for 2 players"),
        (json!({ "variant": "chess", "seats": ["max", "max"] }), "has to be `me`"),
        (json!({ "variant": "chess", "seats": ["me", "best"] }), "no level `best`"),
        (json!({ "variant": "chess", "seats": two, "position": "8/8" }), "bad position"),
        (json!({ "variant": "chess", "seats": two, "name": "n".repeat(41) }), "40 characters"),
        (json!({ "variant": "chess", "seats": two, "seed": 1 }), "unknown field `seed`"),
        (json!({ "variant": "chess", "table": true }), "not played at a table"),
        (json!({ "variant": "wheel", "seats": vec!["me"; 65] }), "64"),
        (json!({ "variant": "wheel", "seats": two, "position": "K1A4/K2A4/K3A4 1" }), "3 players"),
    ] {
        assert_refused(site.client().post("/api/games", &new), 400, cause);
    }
}

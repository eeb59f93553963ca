//! A hosted Wheel. Removal after 24 hours is tested on the sample database.

use serde_json::json;

use crate::client::{Seat, plies};
use crate::{Site, assert_refused};

fn open(site: &Site) -> Seat {
    let new = json!({ "variant": "wheel", "table": true, "name": "Ada" });
    Seat::of(&site.client().post("/api/games", &new))
}

fn enter(site: &Site, seat: &Seat, king: &str, pawn: &str) {
    site.act(seat, json!({ "action": "place", "king": king, "pawn": pawn })).ok();
    site.act(seat, json!({ "action": "join" })).ok();
}

#[test]
fn a_late_joiner_takes_the_last_other_king() {
    let site = Site::new();
    let mut client = site.client();
    let ada = open(&site);
    enter(&site, &ada, "G4", "A1");
    assert!(client.play(&ada, 3, "1G4-H4").ok()["outcome"].is_null());

    let bo = client.sit(&ada, "Bo");
    let taken = json!({ "action": "place", "king": "H4", "pawn": "A1" });
    assert_refused(site.act(&bo, taken), 400, "H4");
    enter(&site, &bo, "G5", "A1");
    assert_eq!(site.view(&bo)["table"]["turn_list"], json!([0, 1]));
    assert_refused(site.act(&bo, json!({ "action": "remove", "ply": 7 })), 400, "24 hours");
    assert_refused(client.play(&bo, 7, "2G5-H4"), 403, "not your turn");
    client.play(&ada, 7, "1A1-1B1").ok();
    assert_eq!(client.play(&bo, 8, "2G5-H4").ok()["outcome"]["winner"], 1);

    let early = client.get(&format!("{}/plies/3", ada.path)).ok();
    assert_eq!(early["position"], "K1G4,P1A1 1 open");
    assert_refused(client.post(&format!("{}/seats", ada.path), &json!({})), 400, "won");
}

#[test]
fn engines_take_seats_and_wait_for_a_person() {
    let site = Site::new();
    let mut client = site.client();
    let ada = open(&site);
    let engine = json!({ "action": "add-engine", "level": "easy" });
    let bo = client.sit(&ada, "Bo");
    assert_refused(site.act(&bo, engine.clone()), 403, "first player");
    site.act(&ada, engine.clone()).ok();
    site.act(&ada, engine).ok();
    enter(&site, &ada, "A1", "A2");
    let view = client.follow(&ada).until(|view| view["frame"]["turn"] == 0);
    // Four boards, three armies, three joins, and then one move by each engine.
    assert_eq!((plies(&view), &view["table"]["turn_list"]), (12, &json!([0, 2, 3])));
}

#[test]
fn a_table_calls_players_by_name_and_is_saved() {
    let site = Site::new();
    let mut client = site.client();
    let ada = open(&site);
    let bo = client.sit(&ada, "Bo");
    for (seat, king, pawn) in [(&ada, "G4", "A1"), (&bo, "A1", "H4")] {
        site.act(seat, json!({ "action": "place", "king": king, "pawn": pawn, "join": true })).ok();
    }
    // The move stands although a board was created while it was on its way.
    client.sit(&ada, "");
    assert_eq!(
        client.play(&ada, 6, "1G4-H4").ok()["history"][7]["note"],
        "played 1G4-H4, taking Bo's pawn"
    );
    assert_refused(client.play(&bo, 7, "2A1-2A2"), 409, "at ply 8, not 7");

    site.act(&ada, json!({ "action": "withdraw" })).ok();
    assert_refused(client.post(&format!("{}/seats", ada.path), &json!({})), 409, "withdrawn");
    let log = client.get(&format!("{}/log", ada.path)).ok();
    assert_eq!([&log["log"][1]["player"], &log["log"][6]["player"]], ["Bo", "Player 3"]);
    let pgn = client.get(&format!("{}/pgn", ada.path)).text;
    assert!(pgn.contains("Bo: created board 2."), "{pgn}");
    let copy = Seat::of(&client.send("POST /api/import", &[], pgn.as_bytes()).unwrap());
    assert_eq!(site.view(&copy)["frame"]["position"], site.view(&ada)["frame"]["position"]);

    assert_eq!(site.act(&bo, json!({ "action": "leave" })).ok()["seats"][1]["kind"], "engine");
    client.follow(&ada).until(|view| plies(view) == 9);
}

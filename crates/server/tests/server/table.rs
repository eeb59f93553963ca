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

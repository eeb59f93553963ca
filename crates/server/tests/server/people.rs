//! Games between people.

use std::sync::Barrier;

use serde_json::json;

use crate::client::{Seat, plies};
use crate::{Site, assert_refused, history};

fn two_people(site: &Site) -> (Seat, Seat) {
    let white = site.client().create("chess", &["me", "open"]);
    let black = site.client().sit(&white, "Bo");
    (white, black)
}

#[test]
fn only_the_seats_token_moves_for_it() {
    let site = Site::new();
    let (white, black) = two_people(&site);
    let (stranger, _) = two_people(&site);
    let e4 = json!({ "action": "move", "move": "e4", "ply": 0 });
    assert_refused(site.client().post(&format!("{}/actions", white.path), &e4), 403, "token");
    for token in [stranger.token, white.token[1..].to_owned()] {
        let seat = Seat { token, ..white.clone() };
        assert_refused(site.act(&seat, e4.clone()), 403, "holds no seat");
        assert_refused(site.act(&seat, json!({ "action": "resign" })), 403, "holds no seat");
    }
    assert_refused(site.act(&black, e4.clone()), 403, "not your turn");
    assert_eq!(history(&site.act(&white, e4).ok()), ["e4"]);
}

#[test]
fn a_seat_is_taken_once_and_the_game_waits_for_it() {
    let site = Site::new();
    let white = site.client().create("omega", &["me", "open"]);
    assert_refused(site.client().play(&white, 0, "f4"), 409, "every seat is taken");
    let sit = |body| site.client().post(&format!("{}/seats", white.path), &body);
    assert_refused(sit(json!({ "seat": 0 })), 409, "not open");
    assert_refused(sit(json!({ "seat": 2 })), 409, "not open");
    assert_eq!(sit(json!({ "name": " Bo\u{202e}\n" })).ok()["seats"], json!([1]));
    assert_refused(sit(json!({})), 409, "every seat is taken");
    assert_eq!(site.view(&white)["seats"][1], json!({ "kind": "person", "name": "Bo\u{fffd}" }));
}

#[test]
fn of_two_moves_sent_at_once_exactly_one_is_taken() {
    let site = Site::new();
    for _ in 0..20 {
        // With both seats held, only the ply keeps White's second move from being Black's.
        let seat = site.client().create("chess", &["me", "me"]);
        let barrier = Barrier::new(2);
        let send = |text| {
            let mut client = site.client();
            barrier.wait();
            (client.play(&seat, 0, text).status, text)
        };
        let mut answers = std::thread::scope(|scope| {
            ["e4", "d4"].map(|text| scope.spawn(move || send(text))).map(|it| it.join().unwrap())
        });
        answers.sort_unstable();
        assert_eq!([answers[0].0, answers[1].0], [200, 409]);
        assert_eq!(history(&site.view(&seat)), [answers[0].1]);
    }
}

#[test]
fn a_watcher_sees_moves_and_catches_up() {
    let site = Site::new();
    let mut client = site.client();
    let (white, black) = two_people(&site);
    let mut live = client.follow(&white);
    live.until(|view| plies(view) == 0);
    client.play(&white, 0, "e4").ok();
    assert_eq!(history(&live.until(|_| true)), ["e4"]);
    drop(live);
    client.play(&black, 1, "c5").ok();
    assert_eq!(history(&client.follow(&white).until(|_| true)), ["e4", "c5"]);
}

#[test]
fn a_watcher_of_a_long_game_can_ask_for_changes_only() {
    let site = Site::new();
    let mut client = site.client();
    let moves = "1B4-1C4 2B4-2C4 3B4-3C4 1C4-1B4 2C4-2B4 3C4-3B4 ".repeat(200);
    let import = client.send("POST /api/import?variant=wheel", &[], moves.as_bytes());
    let seat = Seat::of(&import.unwrap());
    let mut whole = client.follow(&seat);
    let mut changes = client.open(&format!("{}/live?changes", seat.path));
    assert_eq!(plies(&changes.until(|_| true)), 1200);

    let after = client.play(&seat, 1200, "1A4-1A5").ok();
    assert_eq!(whole.until(|view| view["version"] == 1), after);
    let change = changes.until(|_| true);
    assert_eq!((&change["history_from"], plies(&change)), (&json!(1200), 1));
    site.act(&seat, json!({ "action": "undo", "ply": 1201 })).ok();
    let change = changes.until(|_| true);
    assert_eq!((&change["history_from"], plies(&change)), (&json!(1200), 0));
}

#[test]
fn a_draw_is_offered_and_taken_by_its_id() {
    let site = Site::new();
    let (white, black) = two_people(&site);
    let view = site.act(&white, json!({ "action": "offer-draw", "ply": 0 })).ok();
    assert_eq!((&view["offer"]["proposal"], &view["takeback"]), (&json!("draw"), &json!([])));
    assert_refused(site.act(&black, json!({ "action": "accept", "offer": 99 })), 409, "no longer");
    let view = site.act(&black, json!({ "action": "accept", "offer": view["offer"]["id"] })).ok();
    assert_eq!(view["outcome"]["text"], "Draw by agreement");
}

#[test]
fn taking_back_needs_consent() {
    let site = Site::new();
    let mut client = site.client();
    let (white, black) = two_people(&site);
    client.play(&white, 0, "e4").ok();
    client.play(&black, 1, "c5").ok();
    let undo = |seat| site.act(seat, json!({ "action": "undo", "ply": 2 }));
    assert_eq!(undo(&white).ok()["takeback"], json!([0]));
    assert_refused(undo(&white), 409, "asked already");
    assert_eq!(site.act(&black, json!({ "action": "decline" })).ok()["takeback"], json!([]));
    assert_eq!(plies(&undo(&black).ok()), 2);
    assert_eq!(history(&undo(&white).ok()), ["e4"]);
}

#[test]
fn the_engine_advises_only_once_the_game_is_over() {
    let site = Site::new();
    let (white, black) = two_people(&site);
    let analyse = || site.client().post(&format!("{}/plies/0/analysis", white.path), &json!({}));
    assert_refused(analyse(), 403, "no advice");
    let view = site.act(&black, json!({ "action": "resign" })).ok();
    assert_eq!(view["outcome"]["text"], "White wins by resignation");
    assert!(analyse().ok()["cp"].is_i64());
}

//! Requests that arrive twice, and seats that are kept for a browser.

use serde_json::{Value, json};

use crate::client::{Answer, Seat, plies};
use crate::{Site, assert_refused, history};

/// Sends a request whose key is `letter`, 32 times.
fn keyed(site: &Site, path: &str, letter: &str, token: &str, body: &Value) -> Answer {
    let key = format!("Idempotency-Key: {}", letter.repeat(32));
    let bearer = format!("Authorization: Bearer {token}");
    let body = body.to_string();
    site.client().send(&format!("POST {path}"), &[&key, &bearer], body.as_bytes()).unwrap()
}

#[test]
fn a_request_that_is_sent_again_makes_one_game_and_one_seat() {
    let site = Site::new();
    let new = json!({ "variant": "wheel", "table": true, "name": "Ada" });
    let create = || keyed(&site, "/api/games", "a", "", &new);
    let answers = std::thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(create)).map(|it| it.join().unwrap())
    });
    assert!(answers.iter().all(|answer| answer.ok() == answers[0].ok()));
    let ada = Seat::of(&answers[0]);
    assert_eq!(ada.token, "a".repeat(32));

    let sit = || keyed(&site, &format!("{}/seats", ada.path), "b", "", &json!({ "name": "ada" }));
    assert_eq!([sit().ok()["seats"].take(), sit().ok()["seats"].take()], [json!([1]), json!([1])]);
    assert_eq!(site.view(&ada)["seats"][1]["name"], "ada (2)");
    assert_refused(keyed(&site, "/api/games", "?", "", &new), 400, "32 random letters");
}

#[test]
fn an_action_is_carried_out_once_even_after_a_restart() {
    let site = Site::new();
    let seat = site.client().create("chess", &["me", "me"]);
    let path = format!("{}/actions", seat.path);
    let undo = json!({ "action": "take-back", "ply": 1 });
    site.client().play(&seat, 0, "e4").ok();
    assert_eq!(plies(&keyed(&site, &path, "u", &seat.token, &undo).ok()), 0);
    site.client().play(&seat, 0, "d4").ok();
    let site = site.restart();
    assert_eq!(history(&keyed(&site, &path, "u", &seat.token, &undo).ok()), ["d4"]);
}

#[test]
fn both_players_come_to_one_rematch_with_the_sides_changed() {
    let site = Site::new();
    let new = json!({ "variant": "omega", "seats": ["me", "open"], "name": "Ada", "clock": "5+3" });
    let ada = Seat::of(&site.client().post("/api/games", &new));
    let bo = site.client().sit(&ada, "Bo");
    let ask =
        |seat: &Seat| keyed(&site, &format!("{}/rematch", seat.path), "r", &seat.token, &json!({}));
    assert_refused(ask(&ada), 409, "not over");
    site.act(&bo, json!({ "action": "resign" })).ok();
    let [first, again, other] = [&ada, &ada, &bo].map(ask);
    assert_eq!(first.ok(), again.ok());
    assert_eq!(other.ok(), json!({ "id": first.ok()["id"], "token": bo.token, "seats": [0] }));
    assert_eq!(site.view(&ada)["rematch"], json!([0, 1]));
    assert_eq!(site.view(&Seat::of(&first))["clocks"]["left_ms"], json!([300_000, 300_000]));
}

#[test]
fn a_key_keeps_seats_and_the_database_does_not_show_them() {
    let site = Site::new();
    let seat = site.client().create("chess", &["me", "open"]);
    let id = seat.path.rsplit('/').next().unwrap();
    let seats = json!([{ "id": id, "token": seat.token }]);
    let key = site.client().post("/api/keyring", &seats).ok()["key"].as_str().unwrap().to_owned();
    let site = site.restart_with(|settings| {
        let file = std::fs::read(&settings.data).unwrap();
        let text = String::from_utf8_lossy(&file);
        assert!(text.contains(id) && !text.contains(&seat.token) && !text.contains(&key));
    });

    let cookie = format!("Cookie: other=1; oddboard-key={key}");
    let no_seat = json!([{ "id": id, "token": "guess" }]).to_string();
    let kept = site.client().send("POST /api/keyring", &[&cookie], no_seat.as_bytes()).unwrap();
    assert_eq!(kept.ok(), json!({ "key": key, "seats": seats }));
    assert_eq!(site.client().post("/api/keyring", &json!([])).ok()["seats"], json!([]));
}

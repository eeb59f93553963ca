//! What the server refuses, and what it serves.

use std::path::Path;

use serde_json::json;

use crate::{Site, assert_refused};

const NEW_GAME: &[u8] = br#"{"variant": "chess", "seats": ["me", "me"]}"#;

#[test]
fn only_our_own_pages_act() {
    let site = Site::with(|it| it.public_hosts = vec!["chess.example".to_owned()]);
    let status =
        |headers: &[&str]| site.client().send("POST /api/games", headers, NEW_GAME).unwrap().status;
    for (host, origin, expected) in [
        ("localhost:1", "http://localhost:1", 201),
        ("[::1]:1", "http://[::1]:1", 201),
        ("Chess.Example", "https://chess.example", 201),
        ("localhost:1", "https://chess.example", 201),
        ("localhost:1", "http://localhost:2", 403),
        ("localhost:1", "https://other.example", 403),
        ("localhost:1", "null", 403),
        ("chess.example", "https://chess.example.other.example", 403),
        ("other.example", "http://other.example", 403),
        ("localhost.other.example", "http://localhost.other.example", 403),
    ] {
        let headers = [&*format!("Host: {host}"), &*format!("Origin: {origin}")].map(str::to_owned);
        assert_eq!(status(&[&headers[0], &headers[1]]), expected, "{headers:?}");
    }
    let live = format!("GET {}/live", site.client().create("chess", &["me", "me"]).path);
    let watch = site.client().send(&live, &["Origin: https://other.example"], b"").unwrap();
    assert_refused(watch, 403, "may not act");
    let page = site.client().send("GET /", &["Host: other.example"], b"").unwrap();
    assert_refused(page, 403, "--public-host");
}

#[test]
fn large_and_deep_requests_are_refused() {
    let site = Site::new();
    let send = |line, body: &[u8]| site.client().send(line, &[], body).unwrap();
    assert_refused(send("POST /api/games", &[b' '; (64 << 10) + 1]), 413, "64 KiB");
    assert_refused(send("POST /api/import", &vec![b' '; (1 << 20) + 1]), 413, "1024 KiB");
    let seat = site.client().create("chess", &["me", "me"]);
    let line = format!("POST {}/actions", seat.path);
    let bearer = format!("Authorization: Bearer {}", seat.token);
    let deep = format!(r#"{{"ply": {}"#, "[".repeat(60_000));
    assert_refused(site.client().send(&line, &[&bearer], deep.as_bytes()).unwrap(), 400, "limit");
}

#[test]
fn new_games_are_rationed_by_address() {
    for (behind_proxy, expected) in [(false, [201, 429, 429]), (true, [201, 429, 201])] {
        let site = Site::with(|it| (it.games_per_hour, it.behind_proxy) = (1, behind_proxy));
        let statuses = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"].map(|addresses| {
            let header = format!("X-Forwarded-For: {addresses}");
            site.client().send("POST /api/games", &[&header], NEW_GAME).unwrap().status
        });
        assert_eq!(statuses, expected);
    }
}

#[test]
fn every_refusal_is_json() {
    let site = Site::new();
    let game = site.client().create("chess", &["me", "me"]).path;
    for (line, status) in [
        ("DELETE /api/games", 405),
        ("POST /", 405),
        ("GET /api/variants/%ff/guide", 400),
        (&format!("PUT {game}/seats"), 405),
        (&format!("GET {game}/live"), 400),
        (&format!("GET {game}/plies/x"), 404),
    ] {
        let answer = site.client().send(line, &[], b"").unwrap();
        assert_refused(answer, status, r#"{"error":""#);
    }
}

#[test]
fn no_request_opens_a_file() {
    let site = Site::new();
    let rules = site.folder.path().join("secret.zrf");
    std::fs::write(&rules, "(game (title \"Hidden\"))").unwrap();
    let new = json!({ "variant": rules, "seats": ["me", "me"] });
    assert_refused(site.client().post("/api/games", &new), 400, "does not offer");
    let pgn = format!("[Variant {}]\n\n*", json!(rules));
    let import = site.client().send("POST /api/import", &[], pgn.as_bytes()).unwrap();
    assert_refused(import, 400, "there is no game");
    assert_refused(site.client().get("/../Cargo.toml"), 404, "no such page");
}

#[test]
fn every_file_of_the_client_is_served() {
    let site = Site::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("client");
    for folder in ["", "board/", "css/", "game/", "lobby/"] {
        for entry in root.join(folder).read_dir().unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            if entry.path().is_file() && name != "types.js" {
                let served = site.client().get(&format!("/{folder}{name}")).text;
                assert!(served == std::fs::read_to_string(entry.path()).unwrap(), "{name}");
            }
        }
    }
}

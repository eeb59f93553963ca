//! What happens with nobody acting: flags, chance, and the limit of a game's length.

use std::time::Duration;

use serde_json::json;

use crate::client::{Seat, any_move, plies};
use crate::{Site, assert_refused, rules_file};

/// A game of two people, after the first moves, which are off the clock.
fn timed(site: &Site, clock: &str) -> Seat {
    let mut client = site.client();
    let new = json!({ "variant": "chess", "seats": ["me", "open"], "clock": clock });
    let white = Seat::of(&client.post("/api/games", &new));
    let black = client.sit(&white, "Bo");
    assert!(client.play(&white, 0, "e4").ok()["clocks"]["running"].is_null());
    assert_eq!(client.play(&black, 1, "e5").ok()["clocks"]["running"], 0);
    white
}

#[test]
fn a_flag_falls_before_a_watcher() {
    let site = Site::new();
    let seat = timed(&site, "300ms");
    let view = site.client().follow(&seat).until(|view| !view["outcome"].is_null());
    assert_eq!(view["outcome"]["text"], "Black wins on time");
    assert_eq!(view["clocks"]["left_ms"], json!([0, 300]));
}

#[test]
fn clocks_run_on_while_the_server_is_down() {
    let site = Site::new();
    let long = timed(&site, "60+2");
    let before = site.view(&long);
    let short = timed(&site, "300ms");
    let site = site.restart_after(|_| std::thread::sleep(Duration::from_millis(301)));
    assert_eq!(site.view(&long), before);
    assert_eq!(site.view(&short)["outcome"]["reason"], "time");
}

#[test]
fn a_clock_that_makes_no_sense_is_refused() {
    let site = Site::new();
    for (new, cause) in [
        (json!({ "variant": "chess", "seats": ["me", "me"], "clock": "soon" }), "no time control"),
        (json!({ "variant": "chess", "seats": ["me", "me"], "days": 31 }), "1 to 30 days"),
        (json!({ "variant": "wheel", "seats": ["me", "me", "me"], "days": 1 }), "two players"),
    ] {
        assert_refused(site.client().post("/api/games", &new), 400, cause);
    }
}

#[test]
fn the_server_moves_for_chance() {
    let rules = include_str!("../../../../fixtures/zrf/random-player.zrf");
    let site = Site::with(|it| it.more_variants = vec![rules_file(rules, "Blocked pairs")]);
    let mut client = site.client();
    let mut blocked = std::collections::HashSet::new();
    for _ in 0..8 {
        let seat = client.create("rules.zrf:Blocked pairs", &["me", "me"]);
        let mut live = client.follow(&seat);
        let view = live.until(|view| plies(view) == 1);
        blocked.insert(view["history"][0]["text"].to_string());
        client.play(&seat, 1, any_move(&view, &mut fastrand::Rng::with_seed(1)).unwrap()).ok();
        assert_eq!(live.until(|view| plies(view) == 3)["frame"]["turn"], 1);
    }
    assert!(blocked.len() > 1, "{blocked:?}");
}

#[test]
fn a_game_ends_at_the_limit_of_its_actions() {
    let site = Site::new();
    let seat = site.client().create("chess", &["me", "me"]);
    let site = site.restart_after(|database| {
        let fill = r#"
            WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < 19999)
            INSERT INTO events SELECT id, n, '{"at":0,"event":"declined","seat":0}' FROM games, count"#;
        database.execute(fill, []).unwrap();
    });
    site.client().play(&seat, 0, "e4").ok();
    let view = site.client().follow(&seat).until(|view| !view["outcome"].is_null());
    assert_eq!(view["outcome"]["reason"], "length");
}

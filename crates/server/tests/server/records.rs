//! PGN in and out.

use oddboard_eval::Classic;
use oddboard_omega::Omega;
use oddboard_referee::Variant;
use oddboard_search::AlphaBeta;

use crate::client::{Answer, Seat, any_move};
use crate::{Site, assert_refused, history};

fn import(site: &Site, query: &str, pgn: &[u8]) -> Answer {
    site.client().send(&format!("POST /api/import{query}"), &[], pgn).unwrap()
}

#[test]
fn every_game_comes_back_from_its_pgn() {
    let site = Site::new();
    let mut random = fastrand::Rng::with_seed(3);
    let mut client = site.client();
    for (variant, players) in [("omega", 2), ("trid", 2), ("casual", 2), ("wheel", 5)] {
        let seat = client.create(variant, &vec!["me"; players]);
        let mut view = site.view(&seat);
        for ply in 0..12 {
            let Some(text) = any_move(&view, &mut random) else { break };
            view = client.play(&seat, ply, text).ok();
        }
        let pgn = client.get(&format!("{}/pgn", seat.path)).text;
        assert!(!pgn.contains("Seed"), "{pgn}");
        let copy = site.view(&Seat::of(&import(&site, "", pgn.as_bytes())));
        assert_eq!(copy["history"], view["history"]);
        assert_eq!(copy["frame"]["position"], view["frame"]["position"]);
    }
}

#[test]
fn a_variant_that_was_added_in_rust_comes_back_from_its_pgn() {
    let start = Omega::start();
    let engine = move || AlphaBeta::new(Classic::new(&start), Classic::new(&start));
    let added = Variant::new("mine", Omega::start(), engine);
    let site = Site::with(|it| it.more_variants = vec![added]);
    let seat = site.client().create("mine", &["me", "me"]);
    site.client().play(&seat, 0, "f4").ok();
    let pgn = site.client().get(&format!("{}/pgn", seat.path)).text;
    let copy = site.view(&Seat::of(&import(&site, "", pgn.as_bytes())));
    assert_eq!((copy["variant"].as_str(), history(&copy)), (Some("mine"), vec!["f4"]));
}

#[test]
fn a_file_gives_the_game_asked_for_with_its_names_and_result() {
    let site = Site::new();
    let pgn = b"1. d4 *\r\n\r\n[White \"R\xe9ti\"]\r\n[Result \"1-0\"]\r\n\r\n1. Nf3 -- 2. c4 1-0";
    let view = site.view(&Seat::of(&import(&site, "?number=2", pgn)));
    assert_eq!(history(&view), ["Nf3", "--", "c4"]);
    assert_eq!(view["seats"][0]["name"], "Réti");
    assert_eq!(view["outcome"]["winner"], 0);
    assert_refused(import(&site, "?number=3", pgn), 400, "no game number 3");
    assert_refused(import(&site, "", b"1. e4 e4"), 400, "line 1");
    assert_eq!(
        site.view(&Seat::of(&import(&site, "?variant=omega", b"1. f4")))["variant"],
        "omega"
    );
}

#[test]
fn the_engine_takes_up_its_seat_only_if_asked() {
    let site = Site::new();
    let seat = site.client().create("casual", &["me", "easy"]);
    let pgn = site.client().get(&format!("{}/pgn", seat.path)).text;
    let reopened = |query| site.view(&Seat::of(&import(&site, query, pgn.as_bytes())));
    assert_eq!(reopened("")["seats"][1]["kind"], "person");
    let resumed = reopened("?resume=true");
    assert_eq!(resumed["seats"], site.view(&seat)["seats"]);
    assert_eq!(resumed["legal"], site.view(&seat)["legal"]);
    assert_refused(import(&site, "?number=0", b"1. e4"), 400, "numbered from 1");
    assert_refused(import(&site, "", b"1. f4 d5 2. Wa2"), 400, "it fits omega");
}

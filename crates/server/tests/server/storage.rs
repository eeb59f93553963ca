//! What survives the server.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::{env, fs, thread};

use oddboard_server::Server;
use serde_json::{Value, json};

use crate::client::{Client, Seat, any_move, plies};
use crate::{Site, history, settings};

/// Tells a second run of this test program to be the server that is killed.
const VICTIM: &str = "ODDBOARD_TEST_VICTIM";

#[test]
fn a_killed_server_keeps_every_acknowledged_move() {
    if let Some(folder) = env::var_os(VICTIM) {
        let server = Server::start(settings(Path::new(&folder))).unwrap();
        eprintln!("{}", server.address());
        // Should the test fail first, its end closes this pipe.
        return drop(std::io::stdin().read(&mut [0]));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut victim = Command::new(env::current_exe().unwrap())
        .args(["a_killed_server_keeps_every_acknowledged_move", "--nocapture"])
        .env(VICTIM, folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let line = BufReader::new(victim.stderr.take().unwrap()).lines().next().unwrap().unwrap();

    let (moved, moves) = mpsc::channel();
    let players: Vec<_> = (0..8)
        .map(|seed| {
            let (mut client, moved) = (Client::new(line.parse().unwrap()), moved.clone());
            let seat = client.create("omega", &["me", "me"]);
            let view = client.get(&seat.path).ok();
            thread::spawn(move || (play_on(client, &seat, view, seed, &moved), seat))
        })
        .collect();
    drop(moved);
    assert_eq!(moves.iter().take(200).count(), 200);
    victim.kill().unwrap();
    victim.wait().unwrap();

    let site = Site { server: Server::start(settings(folder.path())).unwrap(), folder };
    for (acknowledged, seat) in players.into_iter().map(|player| player.join().unwrap()) {
        assert!(history(&site.view(&seat)).starts_with(&history(&acknowledged)));
    }
}

/// Plays until the server is gone, and gives the last view that it acknowledged.
fn play_on(
    mut client: Client,
    seat: &Seat,
    mut view: Value,
    seed: u64,
    moved: &mpsc::Sender<()>,
) -> Value {
    let mut random = fastrand::Rng::with_seed(seed);
    while let Some(text) = any_move(&view, &mut random) {
        let action = json!({ "action": "move", "move": text, "ply": plies(&view) });
        let Ok(answer) = client.try_act(seat, &action) else { break };
        view = answer.ok();
        moved.send(()).unwrap();
    }
    view
}

#[test]
fn an_engine_goes_on_after_a_restart() {
    let site = Site::with(|it| it.engine_pause = std::time::Duration::from_secs(3600));
    let seat = site.client().create("tencubed", &["easy", "me"]);
    let site = site.restart();
    assert_eq!(site.client().follow(&seat).until(|view| plies(view) == 1)["frame"]["turn"], 1);
}

#[test]
fn a_game_comes_back_after_others_have_pushed_it_out_of_memory() {
    let site = Site::with(|it| it.games_per_hour = 1000);
    let mut client = site.client();
    let seat = client.create("chess", &["me", "me"]);
    client.play(&seat, 0, "e4").ok();
    thread::scope(|scope| {
        for mut client in (0..26).map(|_| site.client()) {
            scope.spawn(move || (0..20).for_each(|_| drop(client.create("chess", &["me", "me"]))));
        }
    });
    assert_eq!(history(&client.play(&seat, 1, "e5").ok()), ["e4", "e5"]);
}

#[test]
fn the_sample_of_version_1_opens() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/server/version-1.db");
    let site = Site::with(|it| _ = fs::copy(sample, &it.data).unwrap());
    let seat = |game, token: &str| Seat { path: format!("/api/games/{game}"), token: token.into() };

    let view = site.view(&seat("duel", ""));
    assert_eq!(history(&view), ["e4", "c5"]);
    assert_eq!(view["outcome"]["text"], "White wins by resignation");
    assert_eq!(history(&site.view(&seat("dice", ""))), ["(R) Nc3"]);
    assert_eq!(site.view(&seat("imported", ""))["outcome"]["reason"], "time");

    // Bo's turn at this table began long ago.
    let (ada, bo) = (seat("table", "ada"), seat("table", "bo"));
    let ply = plies(&site.view(&ada));
    let removed = site.act(&ada, json!({ "action": "remove", "ply": ply })).ok();
    assert_eq!(removed["table"]["turn_list"], json!([0, 2]));
    let joined = site.act(&bo, json!({ "action": "join" })).ok();
    assert_eq!(joined["table"]["turn_list"], json!([0, 2, 1]));
    assert_eq!(site.restart().view(&ada), joined);
}

#[test]
fn a_database_that_cannot_be_used_is_left_alone() {
    let site = Site::new();
    let refusal = |folder: &Path| Server::start(settings(folder)).err().unwrap().to_string();
    assert!(refusal(site.folder.path()).ends_with("another server is using it"));
    drop(site.server);

    let path = site.folder.path().join("games.db");
    for (change, cause) in [
        ("PRAGMA user_version = 2", "its schema is version 2"),
        ("PRAGMA application_id = 0", "another program's database"),
    ] {
        rusqlite::Connection::open(&path).unwrap().execute_batch(change).unwrap();
        let before = fs::read(&path).unwrap();
        assert!(refusal(site.folder.path()).contains(cause));
        assert!(fs::read(&path).unwrap() == before);
    }
    fs::write(&path, "1. e4 e5").unwrap();
    assert!(refusal(site.folder.path()).contains("not a database"));
}

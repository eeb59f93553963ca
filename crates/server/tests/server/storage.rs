//! What survives the server.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::{env, fs, thread};

use oddboard_server::Server;
use serde_json::{Value, json};

use crate::client::{Client, Seat, any_move, plies};
use crate::{Site, history, rules_file, settings};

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
            let mut client = Client::new(line.parse().unwrap());
            let moved = moved.clone();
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
fn an_engine_tries_again_once_the_disk_has_room() {
    let site = Site::with(|it| it.engine_pause = std::time::Duration::from_secs(3600));
    let seat = site.client().create("omega", &["easy", "me"]);
    let site = site.restart_after(|database| {
        let now: f64 =
            database.query_row("SELECT unixepoch('subsec')", [], |it| it.get(0)).unwrap();
        let full = format!(
            "CREATE TRIGGER full BEFORE INSERT ON events WHEN unixepoch('subsec') < {now} + 1.5
             BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
        );
        database.execute_batch(&full).unwrap();
    });
    assert_eq!(site.client().follow(&seat).until(|view| plies(view) == 1)["frame"]["turn"], 1);
}

#[test]
fn a_game_keeps_the_rules_that_it_began_with() {
    let rules = include_str!("../../../../fixtures/zrf/hopper.zrf");
    let site = Site::with(|it| it.more_variants = vec![rules_file(rules, "Hopper Chess")]);
    let seat = site.client().create("rules.zrf:Hopper Chess", &["me", "me"]);
    let first = any_move(&site.view(&seat), &mut fastrand::Rng::with_seed(1)).unwrap().to_owned();
    let before = site.client().play(&seat, 0, &first).ok();

    let edited = include_str!("../../../../fixtures/zrf/random-player.zrf");
    let edited = rules_file(&edited.replace("Blocked pairs", "Hopper Chess"), "Hopper Chess");
    let site = site.restart_with(|it| it.more_variants = vec![edited]);
    assert_eq!(site.view(&seat), before);
    let site = site.restart();
    site.client().play(&seat, 1, any_move(&before, &mut fastrand::Rng::with_seed(1)).unwrap()).ok();
}

#[test]
fn a_database_that_cannot_be_used_is_left_alone() {
    let site = Site::new();
    let refusal = |folder: &Path| Server::start(settings(folder)).err().unwrap().to_string();
    assert!(refusal(site.folder.path()).ends_with("another server is using it"));
    drop(site.server);

    let path = site.folder.path().join("games.db");
    for (change, cause) in [
        ("PRAGMA user_version = 4", "its schema is version 4"),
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

//! Plays 200 games at once on loopback, and times each person's move.
//!
//! `cargo run --release -p oddboard-server --example load [SECONDS]`
//!
//! Half of the games are against the engine at `max`, so it never rests, and half are between two
//! people. Each has a WebSocket. A person thinks for up to a second; a finished game is replaced.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/client.rs"]
mod client;

use std::error::Error;
use std::io::Write;
use std::net::SocketAddr;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use client::{Client, any_move, plies};
use oddboard_server::{Server, Settings};

const GAMES: usize = 200;
const VARIANTS: [&str; 5] = ["omega", "tencubed", "trid", "wheel", "casual"];

#[derive(Default)]
struct Tally {
    times: Vec<Duration>,
    engine_moves: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let seconds = env::args().nth(1).map_or(Ok(20), |text| text.parse())?;
    let folder = tempfile::tempdir()?;
    let flush = flush_time(folder.path())?;
    let mut settings = Settings::new(folder.path().join("load.db"));
    settings.address.set_port(0);
    settings.games_per_hour = u32::MAX;
    let server = Server::start(settings)?;

    let address = server.address();
    let end = Instant::now() + Duration::from_secs(seconds);
    let players: Vec<_> =
        (0..GAMES).map(|number| thread::spawn(move || play(address, number, end))).collect();
    // Any refusal or broken connection ends its thread with a panic.
    let tallies: Vec<_> = players.into_iter().filter_map(|player| player.join().ok()).collect();
    let errors = GAMES - tallies.len();
    let engine_moves: usize = tallies.iter().map(|tally| tally.engine_moves).sum();
    let mut times: Vec<_> = tallies.into_iter().flat_map(|tally| tally.times).collect();
    times.sort_unstable();
    let worst = *times.last().ok_or("no move was played")?;
    let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);

    let mut out = std::io::stdout();
    writeln!(out, "{GAMES} games for {seconds} s: {errors} errors")?;
    writeln!(out, "{} moves by people, {engine_moves} by engines", times.len())?;
    writeln!(out, "a person's move: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}")?;
    writeln!(
        out,
        "the median is {:.1} bare flushes of {flush:.1?}",
        median.div_duration_f64(flush)
    )?;
    writeln!(out, "peak memory, clients included: {}", peak_memory().unwrap_or("unknown".into()))?;
    if errors == 0 { Ok(()) } else { Err("some games broke off".into()) }
}

fn play(address: SocketAddr, number: usize, end: Instant) -> Tally {
    let mut random = fastrand::Rng::with_seed(number as u64);
    let mut client = Client::new(address);
    let mut tally = Tally::default();
    let has_engine = number.is_multiple_of(2);
    while Instant::now() < end {
        let opponent = if has_engine { "max" } else { "open" };
        let mut seats = vec![client.create(VARIANTS[number % VARIANTS.len()], &["me", opponent])];
        if !has_engine {
            seats.push(client.sit(&seats[0], "Guest"));
        }
        let mut live = client.follow(&seats[0]);
        let mut ply = 0;
        loop {
            let waits = |view: &serde_json::Value| has_engine && view["frame"]["turn"] == 1;
            let view = live.until(|view| plies(view) >= ply && !waits(view));
            tally.engine_moves += plies(&view) - ply;
            thread::sleep(Duration::from_millis(random.u64(..1000)));
            let Some(text) = any_move(&view, &mut random).filter(|_| Instant::now() < end) else {
                break;
            };
            let sent = Instant::now();
            let answer = client.play(&seats[plies(&view) % 2], plies(&view), text);
            tally.times.push(sent.elapsed());
            ply = plies(&answer.ok());
        }
    }
    tally
}

/// The mean time to append a page to a file and flush it, which every stored move has to pay.
fn flush_time(folder: &Path) -> std::io::Result<Duration> {
    let mut file = fs::File::create(folder.join("flush"))?;
    let start = Instant::now();
    for _ in 0..50 {
        file.write_all(&[0; 4096])?;
        file.sync_all()?;
    }
    Ok(start.elapsed() / 50)
}

/// Only Linux tells.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
}

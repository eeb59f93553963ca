//! Plays each kind of many-player search alone among opponents of the other kind.
//!
//! `cargo run --release -p oddboard-wheel-eval --example wheel_match -- PLAYERS GAMES MILLISECONDS ROUNDS`
//!
//! Each kind is alone in half of the games, and takes every seat in turn. Careful players can avoid
//! each other for ever. So all start close together, and after the last round the kings that are
//! left share the win.

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;
use oddboard_game::{Game, Multi, Notation, Player};
use oddboard_search::multi::{ManyPlayer, Rivals};
use oddboard_search::{Request, Searcher};
use oddboard_wheel::Wheel;
use oddboard_wheel_eval::Hunter;

/// The spaces of the starting square, for each player.
const ROOM: usize = 6;
/// More would not fit on one board.
const MOST_PLAYERS: usize = 8;

/// What the games have come to.
#[derive(Default)]
struct Tally {
    /// The lone player's wins, whole and shared.
    wins: f64,
    outright_wins: usize,
    lone_kings_lost: usize,
    other_kings_lost: usize,
}

impl Tally {
    fn add(&mut self, end: &Wheel, lone: Player) {
        let players = (0..end.players()).map(Player::new);
        let lost = players.filter(|&player| end.is_out(player)).count();
        if end.is_out(lone) {
            self.lone_kings_lost += 1;
            self.other_kings_lost += lost - 1;
        } else {
            self.wins += 1.0 / (end.players() - lost) as f64;
            self.outright_wins += usize::from(end.outcome().is_some());
            self.other_kings_lost += lost;
        }
    }

    fn summary(&self, games: usize, players: usize) -> String {
        let share = 100.0 * self.wins / games as f64;
        let Self { outright_wins, lone_kings_lost, other_kings_lost, .. } = self;
        let others = games * (players - 1);
        format!(
            "{share:.1}% of the wins, {outright_wins} outright; it lost {lone_kings_lost} of {games} \
             kings, and the others {other_kings_lost} of {others}"
        )
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, usual| std::env::args().nth(index).map_or(Ok(usual), |it| it.parse());
    let players = argument(1, 3)?;
    let games = (argument(2, 200)? / 2).max(1);
    let request = Request::default().with_time(Duration::from_millis(argument(3, 50)? as u64));
    let rounds = argument(4, 20)?;
    if players > MOST_PLAYERS {
        return Err(format!("at most {MOST_PLAYERS} players fit on one board").into());
    }
    for kinds in [[Rivals::Paranoid, Rivals::BestReply], [Rivals::BestReply, Rivals::Paranoid]] {
        let mut tally = Tally::default();
        for number in 0..games {
            let start = crowd(players, number as u64)?;
            let lone = Player::new(number % players);
            tally.add(&play(start, lone, kinds, rounds, &request)?, lone);
        }
        let [lone, others] = kinds;
        writeln!(io::stdout(), "{lone:?} among {others:?}: {}", tally.summary(games, players))?;
    }
    Ok(())
}

/// A random position with all the pieces in a corner of the first board, and no king under attack.
fn crowd(players: usize, seed: u64) -> Result<Wheel, Box<dyn Error>> {
    let usual = Wheel::start(players)?;
    let side = (ROOM * players).isqrt() + 1;
    let rank = |letter| (1..=side).map(move |file| format!("1{letter}{file}"));
    let mut spaces: Vec<_> = ('A'..).take(side).flat_map(rank).collect();
    let mut rng = Rng::with_seed(seed);
    loop {
        rng.shuffle(&mut spaces);
        let armies = spaces.chunks(2).take(players).map(|it| format!("K{},P{}", it[0], it[1]));
        let position = usual.parse_position(&armies.collect::<Vec<_>>().join("/"))?;
        if !(0..players).any(|player| position.is_threatened(Player::new(player))) {
            return Ok(position);
        }
    }
}

/// The position after so many `rounds`, or at the end of the game.
fn play(
    mut position: Wheel,
    lone: Player,
    [lone_kind, other_kind]: [Rivals; 2],
    rounds: usize,
    request: &Request,
) -> Result<Wheel, Box<dyn Error>> {
    let engine = |player| {
        let kind = if Player::new(player) == lone { lone_kind } else { other_kind };
        ManyPlayer::new(Hunter::default()).assuming(kind)
    };
    let mut engines: Vec<_> = (0..position.players()).map(engine).collect();
    let mut keys = Vec::new();
    while keys.len() < rounds * engines.len() && position.outcome().is_none() {
        let report = engines[position.turn().index()].search(&position, &keys, request, |_| {});
        keys.push(position.key());
        position.play(report.best().ok_or("a game that goes on has a move")?)?;
    }
    Ok(position)
}

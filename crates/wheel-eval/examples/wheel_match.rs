//! Plays each kind of many-player search alone among opponents of the other kind.
//!
//! `cargo run --release -p oddboard-wheel-eval --example wheel_match -- PLAYERS GAMES MILLISECONDS`
//!
//! Each kind is alone in half of the games, and takes every seat in turn.

use std::error::Error;
use std::io::{self, Write};
use std::time::Duration;

use fastrand::Rng;
use oddboard_game::{Game, Multi, Player};
use oddboard_search::multi::{ManyPlayer, Rivals};
use oddboard_search::{Request, Searcher};
use oddboard_wheel::Wheel;
use oddboard_wheel_eval::Hunter;

const RANDOM_ROUNDS: usize = 4;
/// Careful players can avoid each other for ever.
const MOST_ROUNDS: usize = 60;

/// How a game went for the lone player.
enum Fortune {
    Won,
    Unfinished,
    Lost,
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, usual| std::env::args().nth(index).map_or(Ok(usual), |it| it.parse());
    let start = Wheel::start(argument(1, 3)?)?;
    let games = argument(2, 200)? / 2;
    let request = Request::default().with_time(Duration::from_millis(argument(3, 50)? as u64));
    for kinds in [[Rivals::Paranoid, Rivals::BestReply], [Rivals::BestReply, Rivals::Paranoid]] {
        let mut counts = [0; 3];
        for number in 0..games {
            counts[play(&start, kinds, number, &request)? as usize] += 1;
        }
        let [won, unfinished, lost] = counts;
        let [lone, others] = kinds;
        writeln!(
            io::stdout(),
            "{lone:?} among {others:?}: {won} won, {unfinished} unfinished, {lost} lost"
        )?;
    }
    Ok(())
}

fn play(
    start: &Wheel,
    [lone_kind, other_kind]: [Rivals; 2],
    number: usize,
    request: &Request,
) -> Result<Fortune, Box<dyn Error>> {
    let players = start.players();
    let lone = Player::new(number % players);
    let mut searchers =
        [other_kind, lone_kind].map(|it| ManyPlayer::new(Hunter::default()).assuming(it));
    let mut rng = Rng::with_seed(number as u64);
    let mut position = start.clone();
    let mut keys = Vec::new();
    for ply in 0..MOST_ROUNDS * players {
        let mv = if ply < RANDOM_ROUNDS * players {
            let mut moves = position.legal_moves();
            moves.retain(|&mut mv| position.gain(mv) == 0);
            rng.choice(moves)
        } else {
            let searcher = &mut searchers[usize::from(position.turn() == lone)];
            searcher.search(&position, &keys, request, |_| {}).best()
        };
        keys.push(position.key());
        position.play(mv.ok_or("a game that goes on has a move")?)?;
        if position.is_out(lone) {
            return Ok(Fortune::Lost);
        }
        if position.outcome().is_some() {
            return Ok(Fortune::Won);
        }
    }
    Ok(Fortune::Unfinished)
}

//! Plays Casual Chess between the built-in engine and a rival, with one thread each and the same time.
//!
//! `cargo run --release -p oddboard-catalog --example dice_match -- [GAMES [MILLISECONDS [SEED [TABLES]]]]`
//!
//! The rival is the engine of ordinary chess, held to the rolled moves at its root.
//! Given a file of tables, it is instead the same expectimax with those as its evaluator.
//!
//! The seed fixes the rolls, and each is used with both colours. Moves still vary with the clock.

use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use oddboard_casual::Casual;
use oddboard_catalog::Games;
use oddboard_eval::{Classic, Endings, Learned, Network, Tables};
use oddboard_game::{Dice, Game, Move, Side};
use oddboard_referee::{Catalog, Referee};
use oddboard_search::dice::Expectimax;
use oddboard_search::{AlphaBeta, Report, Request, Searcher};

/// What one engine has spent.
#[derive(Default)]
struct Effort {
    moves: u64,
    depth: u64,
    nodes: u64,
    time: Duration,
}

impl Effort {
    fn measure(&mut self, search: impl FnOnce() -> Report) -> Move {
        let started = Instant::now();
        let report = search();
        self.time += started.elapsed();
        self.moves += 1;
        self.depth += u64::from(report.depth);
        self.nodes += report.nodes;
        report.best().expect("a game that goes on has a move")
    }

    fn summary(&self) -> String {
        let each = |total: f64| total / self.moves as f64;
        let time = each(self.time.as_secs_f64() * 1e3);
        let depth = each(self.depth as f64);
        let nodes = each(self.nodes as f64);
        format!("{time:.2} ms, depth {depth:.1} and {nodes:.0} nodes a move")
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, usual| std::env::args().nth(index).map_or(Ok(usual), |it| it.parse());
    let (games, milliseconds, seed): (u64, _, _) =
        (argument(1, 400)?.max(1), argument(2, 10)?, argument(3, 1)?);
    let casual = Games::builtin().find(&"casual".into())?;
    let start = Casual::start().duel().clone();
    let learned = |bytes: &[u8]| {
        let learned = Learned::new(&start, None::<Tables>, Network::from_bytes(bytes)?);
        learned.map(|learned| Endings::new(&start, learned))
    };
    let for_casual = learned(include_bytes!("../weights/casual.nnue"))?;
    let for_chess = learned(include_bytes!("../weights/chess.nnue"))?;
    let mut aware = Expectimax::new(for_casual, Classic::new(&start));
    let mut ordinary = AlphaBeta::new(for_chess, Classic::new(&start));
    let mut handcrafted = None;
    if let Some(path) = std::env::args().nth(4) {
        let tables = Tables::from_text(&start, &std::fs::read_to_string(path)?)?;
        handcrafted = Some(Expectimax::new(Endings::new(&start, tables), Classic::new(&start)));
    }
    let [mut aware_effort, mut rival_effort] = [Effort::default(), Effort::default()];
    let mut results = [0; 3];

    for number in 0..games {
        let mut game = Referee::new(&casual, seed.wrapping_mul(1 << 32).wrapping_add(number / 2));
        let aware_player = Side::BOTH[number as usize % 2].player();
        let mut keys = Vec::new();
        while game.outcome().is_none() {
            let position: &Casual = game.position().downcast().expect("the game is Casual Chess");
            let allowed = game.allowed_moves();
            let plain = |mv: &Move| position.split(*mv).0;
            let mut request = Request::default().with_time(Duration::from_millis(milliseconds));
            request.only = allowed.to_vec();
            let mv = if let [forced] = allowed[..] {
                forced
            } else if position.turn() == aware_player {
                aware_effort.measure(|| aware.search(position, &keys, &request, |_| {}))
            } else if let Some(rival) = &mut handcrafted {
                rival_effort.measure(|| rival.search(position, &keys, &request, |_| {}))
            } else {
                request.only = allowed.iter().map(plain).collect();
                let search = || ordinary.search(position.duel(), &keys, &request, |_| {});
                let best = rival_effort.measure(search);
                *allowed.iter().find(|mv| plain(mv) == best).ok_or("the roll was ignored")?
            };
            keys.push(position.key());
            game.play(mv)?;
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        results[winner.map_or(1, |winner| if winner == aware_player { 0 } else { 2 })] += 1;
    }

    let mut out = io::stdout();
    writeln!(out, "built in: {}", aware_effort.summary())?;
    writeln!(out, "rival: {}", rival_effort.summary())?;
    Ok(writeln!(out, "{}", verdict(results))?)
}

/// The built-in engine's score, with its 95% margin.
fn verdict([wins, draws, losses]: [u32; 3]) -> String {
    let games = f64::from(wins + draws + losses);
    let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
    let variance = (f64::from(wins) + f64::from(draws) / 4.0) / games - score * score;
    let percent = 100.0 * score;
    let margin = 196.0 * (variance / games).sqrt();
    format!("the built-in engine scores {percent:.1}% ± {margin:.1} (+{wins} ={draws} -{losses})")
}

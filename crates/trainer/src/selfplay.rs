//! The engine against itself, from random openings.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use fastrand::Rng;
use oddboard_game::{Duel, Notation, Placement, Side, scramble};
use oddboard_search::{Request, Score, Searcher};

use crate::progress::say;
use crate::shard::{Played, Ply, Shard, Topic, write_game};
use crate::thinning::random_ending;

/// The random plies that open a game from the usual start.
pub(crate) const OPENING_PLIES: RangeInclusive<usize> = 6..=13;
/// One game in this many begins in an ending.
const ENDING_ODDS: u32 = 4;
const MOST_PLIES: usize = 420;
/// A game is called once the score has stayed past this for so many plies.
const WON: (i32, usize) = (1_100, 4);
/// Likewise a draw, once the game is this long.
const DRAWN: (i32, usize) = (12, 12);
const EARLIEST_DRAW: usize = 140;

/// How long each move is thought about.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// To the first depth that reaches this many nodes.
    Nodes(u64),
    /// For this long.
    Time(Duration),
}

/// Adds games to the shard at `path` until it has `games`. Each depends only on `seed` and its
/// number, so an interrupted run resumes to the same file.
pub fn fill_shard<G: Placement + Notation>(
    path: &Path,
    topic: &Topic<'_, G>,
    engine: &mut impl Searcher<G>,
    seed: u64,
    games: u64,
    nodes: u64,
) -> Result<()> {
    let mut shard = Shard::open(path, topic.name)?;
    let began = Instant::now();
    let kept = shard.games();
    for number in kept..games {
        shard.append(&shard_line(topic.start, engine, seed, number, nodes)?)?;
        let done = shard.games();
        if done % 200 == 0 || done == games {
            let rate = (done - kept) as f64 / began.elapsed().as_secs_f64();
            say(format_args!("{done} of {games} games, {rate:.1} a second"));
        }
    }
    Ok(())
}

/// The game with this `number`, from 0, in the shard of `seed`. It does not depend on what `engine`
/// has played before, so machines can share a shard's games in any way.
pub fn shard_line<G: Placement + Notation>(
    start: &G,
    engine: &mut impl Searcher<G>,
    seed: u64,
    number: u64,
    nodes: u64,
) -> Result<String> {
    let seed = scramble(seed) ^ number;
    write_game(start, &self_play(start, engine, seed, nodes), seed, nodes)
}

/// One game, in which each move gets the first depth that reaches `nodes` nodes.
pub fn self_play<G: Placement + Notation>(
    start: &G,
    engine: &mut impl Searcher<G>,
    seed: u64,
    nodes: u64,
) -> Played {
    engine.forget();
    let choose =
        |position: &G, keys: &[u64]| think(engine, position, keys, seed, Effort::Nodes(nodes));
    let mut rng = Rng::with_seed(seed);
    if rng.u32(..ENDING_ODDS) == 0
        && let Some(ending) = random_ending(start, &mut rng)
    {
        let game = play_game(&ending, 0..=0, rng, choose);
        return Played { start: Some(ending.position_text()), ..game };
    }
    play_game(start, OPENING_PLIES, rng, choose)
}

/// Some random plies, and then the moves of `choose`, which may also name a sure winner.
pub(crate) fn play_game<G: Duel>(
    start: &G,
    random_plies: RangeInclusive<usize>,
    mut rng: Rng,
    mut choose: impl FnMut(&G, &[u64]) -> Result<Ply, Side>,
) -> Played {
    let random_plies = rng.usize(random_plies);
    let mut position = start.clone();
    let mut keys = Vec::new();
    let mut plies = Vec::<Ply>::new();
    let result = loop {
        if let Some(outcome) = position.outcome() {
            break outcome.winner.map_or(1, |winner| half_points(Side::of(winner)));
        }
        if let Some(result) = adjudicate(&plies, &keys, position.key()) {
            break result;
        }
        let ply = if plies.len() < random_plies {
            Ply {
                mv: rng.choice(position.legal_moves()).expect("an unfinished game has a move"),
                score: None,
            }
        } else {
            match choose(&position, &keys) {
                Ok(ply) => ply,
                Err(winner) => break half_points(winner),
            }
        };
        keys.push(position.key());
        position.play_unchecked(ply.mv);
        plies.push(ply);
    };
    Played { start: None, plies, result }
}

/// The move with its score, or the side that has a forced mate.
pub(crate) fn think<G: Duel>(
    engine: &mut impl Searcher<G>,
    position: &G,
    keys: &[u64],
    seed: u64,
    effort: Effort,
) -> Result<Ply, Side> {
    let (mut request, nodes) = match effort {
        Effort::Nodes(nodes) => (Request::default().with_nodes(nodes.saturating_mul(20)), nodes),
        Effort::Time(time) => (Request::default().with_time(time), u64::MAX),
    };
    request.hash_mb = if nodes < 20_000 { 1 } else { 16 };
    request.seed = seed;
    let report = engine.search(position, keys, &request, |report| {
        if report.nodes >= nodes {
            request.signal.stop();
        }
    });
    let mover = position.side();
    match (report.best(), report.score) {
        (Some(mv), Score::Centipawns(score)) => {
            Ok(Ply { mv, score: Some(if mover == Side::White { score } else { -score } as i16) })
        }
        (_, score) => Err(if score.win_chance() > 0.5 { mover } else { !mover }),
    }
}

fn adjudicate(plies: &[Ply], keys: &[u64], key: u64) -> Option<u8> {
    let stayed = |count: usize, range: RangeInclusive<i32>| {
        let within = |ply: &&Ply| ply.score.is_some_and(|score| range.contains(&score.into()));
        plies.iter().rev().take(count).filter(within).count() == count
    };
    let repeated = keys.iter().filter(|&&earlier| earlier == key).count() >= 2;
    let level = plies.len() >= EARLIEST_DRAW && stayed(DRAWN.1, -DRAWN.0..=DRAWN.0);
    if stayed(WON.1, WON.0..=i32::MAX) {
        Some(half_points(Side::White))
    } else if stayed(WON.1, i32::MIN..=-WON.0) {
        Some(half_points(Side::Black))
    } else {
        (repeated || level || plies.len() >= MOST_PLIES).then_some(1)
    }
}

fn half_points(winner: Side) -> u8 {
    if winner == Side::White { 2 } else { 0 }
}

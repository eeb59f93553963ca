//! The engine against itself, from random openings.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use fastrand::Rng;
use oddboard_game::{Duel, Move, Notation, Placement, Side, scramble};
use oddboard_search::{Request, Score, Searcher};

use crate::openings::{Fairness, fair_opening};
use crate::progress::say;
use crate::shard::{Played, Ply, Shard, Topic, write_game};
use crate::thinning::random_ending;

const FAIRNESS: Fairness = Fairness { nodes: 300, lead: 300 };
/// One game in this many begins in an ending.
const ENDING_ODDS: u32 = 5;
const MOST_PLIES: usize = 420;
/// A depth is cut short at this many times the nodes that were asked for.
const MOST_OVERRUN: u64 = 4;
/// A game is called once the score has stayed past this for so many plies.
const WON: (i32, usize) = (850, 4);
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

/// An [`Effort`], or a count of nodes that is kept to the node.
#[derive(Clone, Copy)]
pub(crate) enum Pace {
    AtLeast(u64),
    Exactly(u64),
    Time(Duration),
}

impl From<Effort> for Pace {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Nodes(nodes) => Self::AtLeast(nodes),
            Effort::Time(time) => Self::Time(time),
        }
    }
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
    let mut rng = Rng::with_seed(seed);
    let begins_late = rng.u32(..ENDING_ODDS) == 0;
    let ending = begins_late.then(|| random_ending(start, &mut rng)).flatten();
    let opening = match ending {
        Some(_) => Vec::new(),
        None => fair_opening(start, engine, FAIRNESS, seed),
    };
    let game = play_game(ending.as_ref().unwrap_or(start), &opening, |position, keys| {
        think(engine, position, keys, seed, Pace::AtLeast(nodes))
    });
    Played { start: ending.map(|ending| ending.position_text()), ..game }
}

/// The moves of `opening`, and then those of `choose`, which may also name a sure winner.
pub(crate) fn play_game<G: Duel>(
    start: &G,
    opening: &[Move],
    mut choose: impl FnMut(&G, &[u64]) -> Result<Ply, Side>,
) -> Played {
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
        let ply = if let Some(&mv) = opening.get(plies.len()) {
            Ply { mv, score: None }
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
    pace: Pace,
) -> Result<Ply, Side> {
    let request = Request::default();
    let (mut request, nodes) = match pace {
        Pace::AtLeast(nodes) => (request.with_nodes(nodes.saturating_mul(MOST_OVERRUN)), nodes),
        Pace::Exactly(nodes) => (request.with_nodes(nodes), nodes),
        Pace::Time(time) => (request.with_time(time), u64::MAX),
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

//! The match that decides whether new weights are kept.

use oddboard_game::{Duel, Side, scramble};
use oddboard_protocol::Pairs;
use oddboard_search::Searcher;

use crate::openings::{Fairness, fair_opening};
use crate::progress::say;
use crate::selfplay::{Effort, Pace, play_game, think};

/// Keeps these openings apart from those of the shard with the same seed.
const GATE_STREAM: u64 = 1 << 63;
const FAIRNESS: Fairness = Fairness { nodes: 2_000, lead: 200 };

/// Plays `pairs` random openings with both colours, and gives the results of the first engine.
pub fn gate<G: Duel, S: Searcher<G>>(
    start: &G,
    engines: &mut [S; 2],
    effort: Effort,
    pairs: u64,
    seed: u64,
) -> Pairs {
    let mut results = Pairs::default();
    for pair in 0..pairs {
        let seed = scramble(seed ^ GATE_STREAM) ^ pair;
        results.0[play_pair(start, engines, Pace::from(effort), seed)] += 1;
        if let Some(elo) = results.elo().filter(|_| (pair + 1) % 25 == 0) {
            say(format_args!("{} of {pairs} pairs: {elo}", pair + 1));
        }
    }
    results
}

/// The first engine's half points from one opening, played with both colours.
pub(crate) fn play_pair<G: Duel, S: Searcher<G>>(
    start: &G,
    engines: &mut [S; 2],
    pace: Pace,
    seed: u64,
) -> usize {
    engines[1].forget();
    let opening = fair_opening(start, &mut engines[1], FAIRNESS, seed);
    let play = |first: Side| {
        engines.iter_mut().for_each(Searcher::forget);
        let game = play_game(start, &opening, |position, keys| {
            let engine = &mut engines[usize::from(position.side() != first)];
            think(engine, position, keys, seed, pace)
        });
        usize::from(if first == Side::White { game.result } else { 2 - game.result })
    };
    Side::BOTH.map(play).iter().sum()
}

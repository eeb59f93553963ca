//! The match that decides whether new weights are kept.

use fastrand::Rng;
use oddboard_game::{Duel, Side, scramble};
use oddboard_protocol::Pairs;
use oddboard_search::Searcher;

use crate::progress::say;
use crate::selfplay::{Effort, OPENING_PLIES, play_game, think};

/// Keeps these openings apart from those of the shard with the same seed.
const GATE_STREAM: u64 = 1 << 63;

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
        let half_points = Side::BOTH.map(|first| {
            engines.iter_mut().for_each(Searcher::forget);
            let game = play_game(start, OPENING_PLIES, Rng::with_seed(seed), |position, keys| {
                let engine = &mut engines[usize::from(position.side() != first)];
                think(engine, position, keys, seed, effort)
            });
            usize::from(if first == Side::White { game.result } else { 2 - game.result })
        });
        results.0[half_points[0] + half_points[1]] += 1;
        if let Some(elo) = results.elo().filter(|_| (pair + 1) % 25 == 0) {
            say(format_args!("{} of {pairs} pairs: {elo}", pair + 1));
        }
    }
    results
}

//! Random openings that leave both sides a game. A lopsided one teaches little, and in a match it
//! gives each engine a win.

use std::ops::RangeInclusive;

use fastrand::Rng;
use oddboard_game::{Duel, Move, scramble};
use oddboard_search::Searcher;

use crate::selfplay::{Pace, think};

const PLIES: RangeInclusive<usize> = 6..=13;
/// Past this many tries, any opening will do.
const MOST_TRIES: usize = 20;

/// An opening is fair if a search of so many `nodes` finds no greater `lead`, in centipawns.
#[derive(Clone, Copy)]
pub(crate) struct Fairness {
    pub nodes: u64,
    pub lead: i16,
}

/// The moves of a random opening that `judge` finds fair.
pub(crate) fn fair_opening<G: Duel>(
    start: &G,
    judge: &mut impl Searcher<G>,
    fairness: Fairness,
    seed: u64,
) -> Vec<Move> {
    let mut rng = Rng::with_seed(scramble(seed));
    let mut moves = Vec::new();
    for _ in 0..MOST_TRIES {
        let position = wander(start, &mut rng, &mut moves);
        let verdict = think(judge, &position, &[], seed, Pace::Exactly(fairness.nodes));
        if verdict.is_ok_and(|ply| ply.score.is_some_and(|score| score.abs() <= fairness.lead)) {
            break;
        }
    }
    moves
}

/// Makes `moves` some random ones, and gives the position after them.
fn wander<G: Duel>(start: &G, rng: &mut Rng, moves: &mut Vec<Move>) -> G {
    let mut position = start.clone();
    moves.clear();
    for _ in 0..rng.usize(PLIES) {
        let Some(mv) = rng.choice(position.legal_moves()) else { break };
        position.play_unchecked(mv);
        moves.push(mv);
    }
    position
}

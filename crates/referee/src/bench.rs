//! The positions on which a search's speed is measured.

use oddboard_game::{Game, Move, Notation, scramble};

use crate::Referee;

/// The random plies that lead to each position. Each number is also its game's seed.
const PLIES: [u64; 4] = [0, 8, 16, 24];

/// Four games that go on from `start` by random moves, which are the same in every run.
#[doc(hidden)]
pub fn bench_games(start: &Referee) -> [Referee; 4] {
    PLIES.map(|plies| wander(start, plies))
}

/// The game after seeded random moves, which stop short of its end.
fn wander(start: &Referee, plies: u64) -> Referee {
    let mut game = start.clone();
    for ply in 0..plies {
        let Some(mv) = pick(&game, scramble(plies << 32 | ply)) else { break };
        if game.position().after(mv).outcome().is_some() || game.replay(mv).is_err() {
            break;
        }
    }
    game
}

/// Chooses by the moves' texts, so that the order of generation does not change the positions.
fn pick(game: &Referee, lot: u64) -> Option<Move> {
    let mut moves = game.position().legal_moves();
    moves.sort_by_cached_key(|&mv| game.position().long_move(mv));
    Some(moves[lot.checked_rem(moves.len() as u64)? as usize])
}

//! Random endings to play from. Games from the start are mostly decided before they reach one.

use std::ops::RangeInclusive;

use fastrand::Rng;
use oddboard_game::{Move, Placement};

/// How many pieces an ending has.
const PIECES: RangeInclusive<usize> = 4..=14;
/// No capture is made that leaves its side further ahead than this, in centipawns.
const WIDEST_LEAD: i32 = 700;
/// The worth of a pawn, or a little more.
const PAWN: i32 = 150;
const MOST_PLIES: usize = 3_000;

/// A position with few pieces and an open result, reached by random moves that favour captures.
/// Half of the time pawns are taken first, so that many endings have none.
pub(crate) fn random_ending<G: Placement>(start: &G, rng: &mut Rng) -> Option<G> {
    let values: Vec<i32> = start.atlas().kinds.iter().map(|kind| kind.value).collect();
    let most_pieces = rng.usize(PIECES);
    let hunts_pawns = rng.bool();
    let mut position = start.clone();
    for _ in 0..MOST_PLIES {
        let mut pieces = 0;
        let mut lead = 0;
        let mut has_pawns = false;
        position.for_each_piece(|piece| {
            let value = values[usize::from(piece.kind)];
            pieces += 1;
            lead += if piece.side == position.side() { value } else { -value };
            has_pawns |= (1..=PAWN).contains(&value);
        });
        if pieces <= most_pieces {
            return position.outcome().is_none().then_some(position);
        }
        let spares_officers = hunts_pawns && has_pawns && pieces < 2 * most_pieces;
        let most_gain = (WIDEST_LEAD - lead).min(if spares_officers { PAWN } else { i32::MAX });
        position.play_unchecked(greedy_move(&position, most_gain, rng)?);
    }
    None
}

/// A capture that gains at most `most_gain`, or else a quiet move, or else any.
fn greedy_move<G: Placement>(position: &G, most_gain: i32, rng: &mut Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    rng.shuffle(&mut moves);
    moves.into_iter().min_by_key(|&mv| match position.facts(mv).gain {
        0 => 1,
        gain if gain <= most_gain => 0,
        _ => 2,
    })
}

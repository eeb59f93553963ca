use crate::{Game, MoveList};

/// Counts the move sequences of exactly `depth` plies.
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        2 => position.count_moves_and_replies(),
        _ => sum_over_children(position, |child| perft(child, depth - 1)),
    }
}

#[inline(always)]
pub(crate) fn sum_over_children<G: Game>(position: &G, count: impl Fn(&G) -> u64) -> u64 {
    let mut moves = MoveList::new();
    position.add_legal_moves(&mut moves);
    let mut sum = 0;
    for &mv in &moves {
        sum += count(&position.after(mv));
    }
    sum
}

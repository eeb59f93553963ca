use crate::{Game, MoveList};

/// Counts the move sequences of exactly `depth` plies.
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        _ => {
            let mut moves = MoveList::new();
            position.add_legal_moves(&mut moves);
            let mut leaves = 0;
            for &mv in &moves {
                let next = position.after(mv);
                leaves +=
                    if depth == 2 { next.count_moves() as u64 } else { perft(&next, depth - 1) };
            }
            leaves
        }
    }
}

//! Whether any series of legal moves wins.

use std::collections::HashSet;

use crate::{Game, Player};

/// Enough for two kings that wander behind a wall of pawns, in a few milliseconds.
const MOST_POSITIONS: usize = 10_000;

/// [`Game::can_win`] by trying every line, for a game that can tell in which positions `player` still
/// `has_material` to win with. It settles forced captures and locked boards; past 10,000 positions
/// the answer is yes.
#[doc(hidden)]
pub fn some_line_wins<G: Game>(
    start: &G,
    player: Player,
    has_material: impl Fn(&G) -> bool,
) -> bool {
    let mut seen = HashSet::from([start.key()]);
    let mut open = vec![start.clone()];
    while let Some(position) = open.pop() {
        if !has_material(&position) {
            continue;
        }
        let winner = position.outcome().and_then(|outcome| outcome.winner);
        if winner == Some(player) || seen.len() > MOST_POSITIONS {
            return true;
        }
        let children = position.legal_moves().into_iter().map(|mv| position.after(mv));
        open.extend(children.filter(|child| seen.insert(child.key())));
    }
    false
}

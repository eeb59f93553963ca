//! An exact solver of mate problems, for any game of two players without chance.
//!
//! To mate is to win by any of the game's rules. As in composed problems, repetition and the
//! fifty-move rule do not count.
//!
//! ```
//! use oddboard_game::Notation;
//! use oddboard_omega::Omega;
//! use oddboard_search::{Request, mate};
//!
//! let problem: Omega = "10/10/10/10/10/kpK5R1/4W5/10/10/10[-/-/-/-] w".parse()?;
//! let solution = mate::solve(&problem, 2, &Request::default(), |_| {}).unwrap();
//! let keys: Vec<_> = solution.keys.iter().map(|key| problem.short_move(key.mv)).collect();
//! assert_eq!(keys, ["Wb2"]);
//! # Ok::<(), oddboard_game::PositionError>(())
//! ```

mod proofs;
mod prover;

use std::time::Duration;

use oddboard_game::{Game, Move};

pub(crate) use self::proofs::Proofs;
pub(crate) use self::prover::{AnyDuel, Prover};
use self::prover::{AnyGame, Checks};
use crate::Request;
use crate::budget::Budget;

/// The longest mate that is looked for.
pub const MAX_MOVES: u32 = 100;
/// Past this many variations, a solution spells out no more replies.
const MOST_VARIATIONS: usize = 1_000_000;

/// Every way to force a mate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Every first move that mates in time, the quickest first. A sound problem has one.
    pub keys: Vec<Variation>,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

/// A move of a solution, and the play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The move, of either player.
    pub mv: Move,
    /// The attacker's moves to the mate against the best defence, this one included if it is theirs.
    pub mate_in: u32,
    /// Every defence; or, where the attacker is to move, every move that mates soonest, of which
    /// several are duals. It is empty after the mate, and at the end of what was asked for.
    pub replies: Vec<Variation>,
}

/// Finds every move with which the player to move mates in at most `moves`, from 1 to [`MAX_MOVES`].
///
/// The request's `depth` is how many plies of the solution to spell out: all, if it has none. Its
/// other limits end the search, which then gives `None`. `progress` hears of each first move as its
/// turn comes.
pub fn solve<G: Game>(
    root: &G,
    moves: u32,
    request: &Request,
    progress: impl FnMut(Move),
) -> Option<Solution> {
    solve_with::<G, AnyGame>(root, moves, request, progress)
}

pub(crate) fn solve_with<G: Game, C: Checks<G>>(
    root: &G,
    moves: u32,
    request: &Request,
    mut progress: impl FnMut(Move),
) -> Option<Solution> {
    let budget = Budget::new(request);
    let mut proofs = Proofs::new(request.hash_mb);
    let mut prover = Prover::<G, C>::new(root, &budget, &mut proofs);
    let mut room = MOST_VARIATIONS;
    let plies = request.depth.unwrap_or(u32::MAX).saturating_sub(1);
    let mut keys = Vec::new();
    for mv in request.root_moves(root) {
        progress(mv);
        let child = prover.after(root, mv);
        if let Some(left) = prover.quickest(&child, moves.clamp(1, MAX_MOVES) - 1) {
            let replies = variations(&mut prover, &child, left, plies, &mut room);
            keys.push(Variation { mv, mate_in: left + 1, replies });
        }
        if prover.meter.is_spent() {
            return None;
        }
    }
    keys.sort_by_key(|key| key.mate_in);
    Some(Solution { keys, nodes: prover.meter.total_nodes(), elapsed: budget.elapsed() })
}

/// The play from `position`, where the quickest mate takes `moves`, to a depth of `plies`.
fn variations<G: Game, C: Checks<G>>(
    prover: &mut Prover<'_, G, C>,
    position: &G,
    moves: u32,
    plies: u32,
    room: &mut usize,
) -> Vec<Variation> {
    let mut found = Vec::new();
    if moves == 0 || plies == 0 || *room == 0 {
        return found;
    }
    let own_move = u32::from(prover.is_attacking(position));
    for mv in position.legal_moves() {
        let child = prover.after(position, mv);
        if let Some(left) = prover.quickest(&child, moves - own_move) {
            *room = room.saturating_sub(1);
            let replies = variations(prover, &child, left, plies - 1, room);
            found.push(Variation { mv, mate_in: left + own_move, replies });
        }
    }
    found
}

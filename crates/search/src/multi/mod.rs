//! The search for any number of players, who may move in any order.
//!
//! It is paranoid alpha-beta: the player to move at the root assumes that all others play against
//! them, which for one or two players is exact. Rivals who are too far away to
//! [matter](Multi::concerns) make one quiet move and cost no depth, so a search still sees its own
//! next turns among 64 players.

mod meter;
mod order;
mod root;
mod score;
#[cfg(test)]
mod tests;
mod transposition;
mod tree;
mod triage;
mod window;

use oddboard_game::{Evaluator, Multi};

use crate::{Report, Request, Searcher};
use order::History;
use transposition::TranspositionTable;
use tree::Tree;

/// A [`Searcher`] for any [`Multi`] game. It uses one thread.
///
/// At every level it takes a win in one move. Above [`Beginner`](crate::Level::Beginner), it never
/// lets itself be put [out](Multi::is_out) before its next turn when some move prevents that.
#[doc(alias = "paranoid", alias = "multiplayer")]
pub struct ManyPlayer<E> {
    evaluator: E,
    memory: Memory,
}

impl<E> std::fmt::Debug for ManyPlayer<E> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("ManyPlayer").finish_non_exhaustive()
    }
}

/// What one search leaves for the next.
#[derive(Default)]
struct Memory {
    table: TranspositionTable,
    history: History,
    /// Some rival's moves were left out, so a win in the table may be no proof.
    has_guessed: bool,
}

impl<E> ManyPlayer<E> {
    /// A search that scores positions with `evaluator`.
    pub fn new(evaluator: E) -> Self {
        Self { evaluator, memory: Memory::default() }
    }
}

impl<G: Multi, E: Evaluator<G>> Searcher<G> for ManyPlayer<E> {
    fn search(
        &mut self,
        root: &G,
        history: &[u64],
        request: &Request,
        progress: impl FnMut(&Report),
    ) -> Report {
        let tree = Tree::new(root, history, request, &mut self.evaluator, &mut self.memory);
        root::search(tree, history.len(), request, progress)
    }

    fn forget(&mut self) {
        self.memory = Memory::default();
    }
}

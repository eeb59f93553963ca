//! The search for any number of players, who may move in any order.
//!
//! It is paranoid alpha-beta: the player to move at the root assumes that all others play against
//! them, which for one or two players is exact. Rivals who are too far away to
//! [matter](Multi::concerns) make one quiet move and cost no depth, so a search still sees its own
//! next turns among 64 players.

mod order;
mod rivals;
mod root;
mod score;
#[cfg(test)]
mod tests;
mod transposition;
mod tree;
mod triage;
mod window;

use oddboard_game::{Evaluator, Multi};

use crate::budget::Budget;
use crate::tablebase::{Advice, Adviser, Tablebase};
use crate::{Level, Report, Request, Searcher};
use order::History;
#[doc(hidden)]
pub use rivals::Rivals;
use transposition::TranspositionTable;
use tree::Tree;

/// A [`Searcher`] for any [`Multi`] game. It uses one thread.
///
/// At every level it takes a win in one move. Above [`Beginner`](crate::Level::Beginner), it never
/// lets itself be put [out](Multi::is_out) before its next turn when some move prevents that.
#[doc(alias = "paranoid", alias = "multiplayer")]
pub struct ManyPlayer<E, T = ()> {
    evaluator: E,
    tablebase: T,
    rivals: Rivals,
    memory: Memory,
}

impl<E, T> std::fmt::Debug for ManyPlayer<E, T> {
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
        Self { evaluator, tablebase: (), rivals: Rivals::Paranoid, memory: Memory::default() }
    }

    /// The same search with another view of its rivals, to measure one against the other.
    #[must_use]
    #[doc(hidden)]
    pub fn assuming(self, rivals: Rivals) -> Self {
        Self { rivals, memory: Memory::default(), ..self }
    }

    /// The same search, which at [`Level::Max`] in a game of two players asks these
    /// [endgame tables](crate::tablebase).
    #[must_use]
    pub fn with_tablebase<T>(self, tablebase: T) -> ManyPlayer<E, T> {
        let Self { evaluator, rivals, memory, .. } = self;
        ManyPlayer { evaluator, tablebase, rivals, memory }
    }
}

impl<G: Multi, E: Evaluator<G>, T: Tablebase<G>> Searcher<G> for ManyPlayer<E, T> {
    fn search(
        &mut self,
        root: &G,
        history: &[u64],
        request: &Request,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let budget = Budget::new(request);
        let asks = request.level == Level::Max && root.players() == 2;
        // No game of this search has a fifty-move clock, so no result is in doubt.
        if asks
            && let Some(adviser) = Adviser::new(&self.tablebase, root, history, |_| None)
            && let Some(Advice::Settled(report)) =
                adviser.advise(root, &request.root_moves(root), request, &budget)
        {
            progress(&report);
            return report;
        }
        let tree = Tree::new(self, root, history, request, &budget, asks);
        root::search(tree, history.len(), request, progress)
    }

    fn forget(&mut self) {
        self.memory = Memory::default();
    }
}

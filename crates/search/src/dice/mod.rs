//! Expectimax, for duels with a die.
//!
//! A roll only filters one list of moves. So each child is searched once, the best is kept for each
//! face, and the position is worth the average of those, taken over chances of winning.

mod captures;
mod chance;
mod node;
mod ordering;
mod root;
mod tally;
mod tension;
mod transposition;

use oddboard_game::{Dice, Evaluator};

use crate::budget::Budget;
use crate::{Level, LevelNodes, Report, Request, Searcher};
use node::Memory;
use tension::Tension;

use crate::tuning as t;

/// The evaluator's lead that multiplies the odds of winning by e.
#[doc(hidden)]
pub const CENTIPAWNS_PER_LOGIT: f32 = t::DICE_CENTIPAWNS_PER_LOGIT;

/// The centipawns that the search adds to the evaluation of a leaf, for the threats of both sides.
#[doc(hidden)]
pub fn worth_of_threats(position: &impl Dice) -> f32 {
    let tension = Tension::of(position);
    let profit: f32 = tension.armed.iter().map(|face| tension.shots[face].profit).sum();
    tension.standing + profit / tension.faces.count().max(1) as f32
}

/// The search for games with a die. Its scores are all [`Score::Win`](crate::Score::Win).
///
/// If the moves to choose among are all on one roll, it reports the best lines for that roll.
/// Otherwise it reports one line for each face, and their average. A line is a single move, since
/// what follows depends on the next roll.
#[doc(alias = "expectiminimax", alias = "star1")]
pub struct Expectimax<E, C> {
    evaluator: E,
    classic_evaluator: C,
    prunes: bool,
    level_nodes: LevelNodes,
    /// One for each thread.
    memories: Vec<Memory>,
    /// The scores in `memories` hold for this level alone.
    level: Level,
}

impl<E, C> std::fmt::Debug for Expectimax<E, C> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Expectimax").finish_non_exhaustive()
    }
}

impl<E, C> Expectimax<E, C> {
    /// A search that uses `classic_evaluator` up to [`Level::Hard`], and `evaluator` above it.
    pub fn new(evaluator: E, classic_evaluator: C) -> Self {
        Self {
            evaluator,
            classic_evaluator,
            prunes: true,
            level_nodes: t::DICE_LEVEL_NODES,
            memories: Vec::new(),
            level: Level::Max,
        }
    }

    /// The same search with other nodes for its levels, to make up for a strong evaluator.
    #[must_use]
    #[doc(hidden)]
    pub fn with_level_nodes(self, level_nodes: LevelNodes) -> Self {
        Self { level_nodes, ..self }
    }

    /// The same search with no cut-off and no score taken from the transposition table. It finds the same
    /// values far more slowly, and serves to check the pruning.
    #[must_use]
    #[doc(hidden)]
    pub fn without_pruning(self) -> Self {
        Self { prunes: false, ..self }
    }

    fn prepare(&mut self, request: &Request) {
        if std::mem::replace(&mut self.level, request.level) != request.level {
            self.memories.clear();
        }
        let threads = request.thread_count();
        self.memories.resize_with(threads, Memory::default);
        for memory in &mut self.memories {
            memory.table.set_limit(request.hash_mb.saturating_mul(1 << 20) / threads);
            memory.history.age();
        }
    }
}

impl<G, E, C> Searcher<G> for Expectimax<E, C>
where
    G: Dice,
    E: Evaluator<G::Duel>,
    C: Evaluator<G::Duel>,
{
    fn search(
        &mut self,
        root: &G,
        history: &[u64],
        request: &Request,
        progress: impl FnMut(&Report),
    ) -> Report {
        let budget = Budget::with_level_nodes(request, self.level_nodes);
        self.prepare(request);
        let task = root::Task { root, history, request, budget: &budget, prunes: self.prunes };
        if request.level <= Level::Hard {
            task.run(&self.classic_evaluator, &mut self.memories, progress)
        } else {
            task.run(&self.evaluator, &mut self.memories, progress)
        }
    }

    fn forget(&mut self) {
        self.memories.clear();
    }
}

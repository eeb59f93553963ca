//! Iterative deepening, with the moves of the root shared out among threads.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use oddboard_game::{Dice, Duel, Evaluator, Faces, Move};

use super::chance::{self, CERTAIN, Chance, EVEN, MOST_DEPTH, Window};
use super::node::{Memory, Worker, worth};
use crate::budget::Budget;
use crate::threads::with_helpers;
use crate::tuning as t;
use crate::{Level, Line, Report, Request};

/// One search.
pub(super) struct Task<'a, G> {
    pub(super) root: &'a G,
    pub(super) history: &'a [u64],
    pub(super) request: &'a Request,
    pub(super) budget: &'a Budget,
    pub(super) prunes: bool,
}

/// A plain move of the root, with what the search has found.
#[derive(Clone, Copy)]
struct RootMove {
    plain: Move,
    faces: Faces,
    chance: Chance,
    /// Otherwise `chance` is an upper bound, and the move is in no line.
    exact: bool,
}

/// Moves of the root, best first.
struct Ranking {
    moves: Vec<RootMove>,
    /// How many lines each face gets.
    lines: usize,
}

impl<G: Dice> Task<'_, G> {
    pub(super) fn run<E: Evaluator<G::Duel>>(
        &self,
        evaluator: &E,
        memories: &mut [Memory],
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let allowed = self.request.root_moves(self.root);
        let mut ranking = self.first_ranking(&allowed);
        let hire = |memory| {
            let mut evaluator = evaluator.clone();
            evaluator.reset(self.root.duel());
            Worker::new(evaluator, memory, self.prunes, self.budget, self.history)
        };
        let mut workers: Vec<_> = memories.iter_mut().map(hire).collect();
        if self.request.level == Level::Beginner {
            self.rank_as_beginner(&mut workers[0], &mut ranking);
            let report = self.report(&ranking, &allowed, 1);
            progress(&report);
            return report;
        }
        let mut finished = 0;
        while !allowed.is_empty() {
            let deeper = self.iterate(&mut workers, &ranking, finished as i32 + 1);
            if deeper.moves.len() < ranking.moves.len() {
                ranking.salvage(deeper);
                break;
            }
            ranking = deeper;
            finished += 1;
            workers.iter_mut().for_each(|worker| worker.meter.end_grace());
            progress(&self.report(&ranking, &allowed, finished));
            if !self.deepens(&ranking, finished) {
                break;
            }
        }
        self.report(&ranking, &allowed, finished)
    }

    /// Each plain move once: captures first, and otherwise in the order that the seed gives. This
    /// stands if not even one ply is finished.
    fn first_ranking(&self, allowed: &[Move]) -> Ranking {
        let mut moves: Vec<RootMove> = Vec::new();
        for (plain, faces) in allowed.iter().map(|&mv| self.root.split(mv)) {
            match moves.iter_mut().find(|known| known.plain == plain) {
                Some(known) => known.faces |= faces,
                None => moves.push(RootMove { plain, faces, chance: EVEN, exact: true }),
            }
        }
        fastrand::Rng::with_seed(self.request.seed ^ self.root.key()).shuffle(&mut moves);
        moves.sort_by_key(|it| Reverse(self.root.duel().facts(it.plain).gain));
        let mut ranking = Ranking { moves, lines: 1 };
        if ranking.faces().count() == 1 {
            ranking.lines = self.request.lines.max(1);
        }
        ranking
    }

    fn rank_as_beginner<E: Evaluator<G::Duel>>(
        &self,
        worker: &mut Worker<'_, G, E>,
        ranking: &mut Ranking,
    ) {
        let seed = self.request.seed ^ !self.root.key();
        let judge = |it: &RootMove, _| worker.glance(self.root, it.plain);
        let values = t::DICE_BEGINNER.rank(&mut ranking.moves, seed, judge);
        worker.meter.total_nodes();
        for (it, value) in ranking.moves.iter_mut().zip(values) {
            it.chance = match value {
                i32::MAX => CERTAIN,
                _ => chance::of_lead(value as f32),
            };
        }
    }

    /// Ranks the moves at `depth`, or as many as the budget allows.
    fn iterate<E: Evaluator<G::Duel>>(
        &self,
        workers: &mut [Worker<'_, G, E>],
        earlier: &Ranking,
        depth: i32,
    ) -> Ranking {
        let next = AtomicUsize::new(0);
        let ranking = Mutex::new(Ranking { moves: Vec::new(), lines: earlier.lines });
        let lock = || ranking.lock().unwrap_or_else(PoisonError::into_inner);
        let work = |worker: &mut Worker<'_, G, E>| {
            while let Some(&it) = earlier.moves.get(next.fetch_add(1, Relaxed)) {
                let alpha = lock().alpha(it.faces);
                let Some(chance) = worker.root_move(self.root, it.plain, depth, alpha) else {
                    break;
                };
                lock().insert(RootMove { chance, exact: chance > alpha, ..it });
            }
        };
        let (first, others) = workers.split_first_mut().expect("there is a thread");
        with_helpers(others, work, || work(first));
        ranking.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn deepens(&self, ranking: &Ranking, depth: u32) -> bool {
        let forced = ranking.moves.len() == 1 && self.request.clock.is_some();
        let mut leaders = ranking.faces().iter().flat_map(|face| ranking.leaders(face));
        let decided = leaders.all(|it| chance::is_decided(it.chance));
        depth < self.budget.depth().min(MOST_DEPTH as u32)
            && !forced
            && !decided
            && self.budget.allows_deepening(t::DICE_EFFORT)
    }

    fn report(&self, ranking: &Ranking, allowed: &[Move], depth: u32) -> Report {
        let mut found = Vec::new();
        for face in ranking.faces().iter() {
            for leader in ranking.leaders(face) {
                let parts = (leader.plain, Faces::single(face));
                let mv = allowed.iter().find(|&&mv| self.root.split(mv) == parts);
                found.extend(mv.map(|&mv| (leader.chance, mv)));
            }
        }
        found.sort_by_key(|&(chance, _)| Reverse(chance));
        let best = &found[..ranking.faces().count()];
        let chance = match best.len() {
            0 => self.root.outcome().map_or(EVEN, |outcome| worth(outcome, self.root, 0)),
            faces => best.iter().map(|&(chance, _)| chance).sum::<Chance>() / faces as Chance,
        };
        let line = |(chance, mv)| Line { score: chance::score(chance), moves: vec![mv] };
        let lines = found.into_iter().map(line).collect();
        let elapsed = self.budget.elapsed();
        Report { score: chance::score(chance), lines, depth, nodes: self.budget.nodes(), elapsed }
    }
}

impl Ranking {
    fn faces(&self) -> Faces {
        self.moves.iter().fold(Faces::NONE, |faces, it| faces | it.faces)
    }

    /// The moves that are in the lines of `face`.
    fn leaders(&self, face: usize) -> impl Iterator<Item = &RootMove> {
        self.moves.iter().filter(move |it| it.exact && it.faces.has(face)).take(self.lines)
    }

    /// What a move on `faces` has to beat to enter a line.
    fn alpha(&self, faces: Faces) -> Chance {
        let last = |face| self.leaders(face).nth(self.lines - 1).map(|it| it.chance);
        faces.iter().map(last).min().flatten().unwrap_or(Window::FULL.alpha)
    }

    /// Adds a move after its equals. A bound says little, so those keep their earlier order.
    fn insert(&mut self, new: RootMove) {
        let ahead = |it: &RootMove| !new.exact || (it.exact && it.chance >= new.chance);
        self.moves.insert(self.moves.partition_point(ahead), new);
    }

    /// Takes an unfinished ranking if it has met every leader, and so can only improve on them.
    fn salvage(&mut self, partial: Self) {
        let met = |leader: &RootMove| partial.moves.iter().any(|it| it.plain == leader.plain);
        if self.faces().iter().all(|face| self.leaders(face).all(met)) {
            *self = partial;
        }
    }
}

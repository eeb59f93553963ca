//! One thread's walk through the tree.

use std::marker::PhantomData;

use oddboard_game::{Dice, Duel, Evaluator, Faces, Game, Move, Outcome, scramble};

use super::chance::{self, CERTAIN, Chance, EVEN, Window};
use super::ordering::{self, Candidate, Candidates, History};
use super::tally::Tally;
use super::transposition::{Entry, Hints, NO_HINTS, TranspositionTable};
use crate::budget::Budget;
use crate::meter::Meter;
use crate::tuning as t;

/// What one thread keeps from search to search.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) table: TranspositionTable,
    pub(super) history: History,
}

pub(super) struct Worker<'a, G, E> {
    pub(super) evaluator: E,
    memory: &'a mut Memory,
    prunes: bool,
    pub(super) meter: Meter<'a>,
    /// The keys of the game and of the search, up to the parent of the node in hand.
    path: Vec<u64>,
    /// How many draws by repetition were met. A result that rests on one is not stored.
    repetitions: u64,
    game: PhantomData<G>,
}

impl<'a, G: Dice, E: Evaluator<G::Duel>> Worker<'a, G, E> {
    pub(super) fn new(
        evaluator: E,
        memory: &'a mut Memory,
        prunes: bool,
        budget: &'a Budget,
        history: &[u64],
    ) -> Self {
        Self {
            evaluator,
            memory,
            prunes,
            meter: Meter::with_grace(budget),
            path: history.to_vec(),
            repetitions: 0,
            game: PhantomData,
        }
    }

    /// The chance of a move at the root, or a bound at or below `alpha`; `None` if the budget ran out.
    pub(super) fn root_move(
        &mut self,
        root: &G,
        plain: Move,
        depth: i32,
        alpha: Chance,
    ) -> Option<Chance> {
        let chance = self.try_move(root, plain, depth, Window { alpha, ..Window::FULL });
        self.meter.total_nodes();
        (!self.meter.is_spent()).then_some(chance)
    }

    /// The centipawns of a move at the root as a beginner sees it, with no thought of the reply.
    pub(super) fn glance(&mut self, root: &G, plain: Move) -> Option<i32> {
        let child = root.after_plain(plain);
        self.meter.count_node();
        self.path.push(root.key());
        self.evaluator.push(root.duel(), child.duel());
        let value = match self.ending(&child, 0).map(|outcome| outcome.winner) {
            None => -self.lead(&child) as i32,
            Some(None) => 0,
            Some(Some(winner)) if winner == root.turn() => i32::MAX,
            Some(Some(_)) => -i32::MAX,
        };
        self.evaluator.pop();
        self.path.pop();
        (!self.meter.is_spent()).then_some(value)
    }

    /// The mover's chance after playing `plain` in `position`, which is searched to `depth`.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        position: &G,
        plain: Move,
        depth: i32,
        window: Window,
    ) -> Chance {
        let child = position.after_plain(plain);
        self.path.push(position.key());
        self.evaluator.push(position.duel(), child.duel());
        let chance = CERTAIN - self.visit(&child, depth - 1, window.flipped());
        self.evaluator.pop();
        self.path.pop();
        chance
    }

    fn visit(&mut self, position: &G, depth: i32, window: Window) -> Chance {
        self.meter.count_node();
        let window = if self.prunes { window } else { Window::FULL };
        if let Some(outcome) = self.ending(position, depth) {
            return worth(outcome, position, depth);
        }
        if depth > 0 || (depth >= t::DICE_EVASION_DEPTH && position.duel().in_check()) {
            self.roll(position, depth, window)
        } else {
            self.captures(position, depth, window)
        }
    }

    #[inline(always)]
    fn ending(&mut self, position: &G, depth: i32) -> Option<Outcome> {
        let duel = position.duel();
        // A leaf lists no moves, so mate and stalemate are looked for where they are likely.
        let may_be_stuck = depth <= 0 && (duel.in_check() || !duel.has_officers());
        let outcome = if may_be_stuck { duel.outcome() } else { duel.quick_outcome() };
        if outcome.is_some() || !self.stands_a_third_time(duel) {
            return outcome;
        }
        self.repetitions += 1;
        duel.repetition_outcome()
    }

    /// A second time is not enough: with a die, nobody can count on repeating once more.
    #[inline(always)]
    fn stands_a_third_time(&self, duel: &G::Duel) -> bool {
        let earlier = self.path.iter().rev().take(duel.reversible_plies()).skip(1).step_by(2);
        earlier.filter(|&&key| key == duel.key()).count() >= 2
    }

    /// The average over the faces of the best move for each.
    fn roll(&mut self, position: &G, depth: i32, window: Window) -> Chance {
        let key = table_key(position.duel());
        let entry = if depth > 0 { self.memory.table.probe(key) } else { None };
        if self.prunes
            && let Some(entry) = entry
            && let Some(chance) = entry.answer(depth, window)
        {
            return chance;
        }
        let mut hints = entry.map_or(NO_HINTS, |entry| entry.hints);
        let mut candidates = Candidates::new();
        ordering::list(position, hints, &self.memory.history, &mut candidates);
        if candidates.is_empty() {
            return position.outcome().map_or(EVEN, |outcome| worth(outcome, position, depth));
        }
        let repetitions = self.repetitions;
        let chance = self.average(position, &candidates, depth, window, &mut hints);
        if depth > 0 && !self.meter.is_spent() && self.repetitions == repetitions {
            self.memory.table.store(Entry::new(key, depth, window, chance, hints));
        }
        chance
    }

    #[inline(always)]
    fn average(
        &mut self,
        position: &G,
        candidates: &[Candidate],
        depth: i32,
        window: Window,
        hints: &mut Hints,
    ) -> Chance {
        let mut tally = Tally::new(candidates[0].open, 0, window);
        let mut probed = Faces::NONE;
        for (index, candidate) in candidates.iter().enumerate() {
            let Candidate { plain, faces, open, place, .. } = *candidate;
            if open.count() == 1 {
                open.iter().for_each(|face| tally.narrow_to(face));
            }
            let chance = self.try_move(position, plain, depth, tally.window_for(faces));
            tally.record(faces, chance).iter().for_each(|face| hints[face] = place);
            if self.meter.is_spent() || tally.is_cut() {
                // A cut-off by the first move of each face compares none with another.
                if !faces.without(probed).any() {
                    self.learn(position, &candidates[..=index], hints);
                }
                return tally.average();
            }
            probed |= faces;
        }
        self.learn(position, candidates, hints);
        tally.average()
    }

    fn learn(&mut self, position: &G, tried: &[Candidate], hints: &Hints) {
        for candidate in tried {
            let best = candidate.faces.iter().any(|face| hints[face] == candidate.place);
            self.memory.history.learn(position.duel(), candidate.plain, best);
        }
    }
}

/// The chance of the side to move in a game that is over.
pub(super) fn worth(outcome: Outcome, position: &impl Game, depth: i32) -> Chance {
    match outcome.winner {
        None => EVEN,
        Some(winner) if winner == position.turn() => CERTAIN - chance::of_loss(depth),
        Some(_) => chance::of_loss(depth),
    }
}

/// The position's key, and its fifty-move clock once that can touch the result.
fn table_key(duel: &impl Duel) -> u64 {
    duel.key() ^ scramble(duel.reversible_plies().max(t::DICE_FADE_FROM / 2) as u64)
}

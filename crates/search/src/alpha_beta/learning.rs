//! What each result of a search teaches the histories.

use oddboard_game::{Duel, Evaluator, Move};

use super::history::{Context, Marked};
use super::node::{Candidate, Node};
use super::transposition::Entry;
use super::value::is_decisive;
use super::worker::Worker;
use crate::tablebase::Tablebase;
use crate::tuning::ONE;

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    #[inline]
    fn bonus(&self, depth: i32) -> i32 {
        let t = &self.tuning;
        (t.history_bonus * depth - t.history_bonus_offset).clamp(0, t.history_bonus_cap)
    }

    #[inline]
    fn malus(&self, depth: i32) -> i32 {
        let t = &self.tuning;
        -(t.history_malus * depth - t.history_malus_offset).clamp(0, t.history_malus_cap)
    }

    /// `best` has reached beta, after the `failures` did not.
    pub(super) fn learn_from_cutoff(
        &mut self,
        context: Context,
        node: &Node,
        best: Candidate,
        failures: &[Marked],
    ) {
        let is_surprise = node.evaluation.is_some_and(|evaluation| evaluation < node.beta);
        let depth = node.depth + i32::from(is_surprise);
        let is_quiet = !best.marked.facts.is_noisy();
        if is_quiet {
            self.frame(0).killer = best.mv;
        }
        self.frame(0).cutoffs += 1;
        let bonus = self.bonus(depth);
        let malus = self.malus(depth);
        self.histories.learn(context, best.marked, bonus);
        for &marked in failures.iter().filter(|it| is_quiet || it.facts.is_noisy()) {
            self.histories.learn(context, marked, malus);
        }
    }

    /// The hash move of `entry` has reached beta again, unsearched.
    pub(super) fn learn_from_entry(&mut self, position: &G, entry: &Entry, depth: i32) {
        if entry.best == Move::NULL || !position.is_legal(entry.best) {
            return;
        }
        let facts = position.facts(entry.best);
        if !facts.is_noisy() {
            let bonus = self.bonus(depth) * self.tuning.hash_cutoff_bonus / ONE;
            let context = self.context(position);
            self.histories.learn(context, Marked::new(facts, &position.threat_test()), bonus);
        }
    }

    /// No move has raised alpha, so the last one was good.
    fn learn_from_fail_low(&mut self, position: &G, depth: i32) {
        if let Some(last) = self.frame(-1).quiet_move {
            let earlier = [self.frame(-2).arrival, self.frame(-3).arrival];
            let bonus = self.bonus(depth) * self.tuning.unrefuted_bonus / ONE;
            self.histories.learn(Context { side: !position.side(), earlier }, last, bonus);
        }
    }

    /// Takes note of how much the last move raised its side's evaluation.
    #[inline]
    pub(super) fn learn_from_swing(&mut self, position: &G, swing: i32) {
        if let Some(last) = self.frame(-1).quiet_move {
            let cap = self.tuning.swing_cap;
            let bonus = (swing * self.tuning.swing_bonus).clamp(-cap, cap);
            self.histories.learn_anywhere(!position.side(), last, bonus);
        }
    }

    /// Stores a finished node, and corrects the evaluation by it where no capture explains the gap.
    pub(super) fn conclude(&mut self, position: &G, node: &Node) {
        let entry = node.conclusion();
        self.shared.table.store(node.place, self.key(), self.ply, entry);
        if node.best == Move::NULL && node.best_value < node.beta && node.kind.expects_a_move() {
            self.learn_from_fail_low(position, node.depth);
        }
        if let Some(evaluation) = node.evaluation
            && entry.settles(evaluation)
            && !is_decisive(entry.value)
            && (node.best == Move::NULL || !position.facts(node.best).is_noisy())
        {
            let bonus = (entry.value - evaluation) * node.depth * self.tuning.correction_bonus / 16;
            let likeness = self.frame(0).likeness;
            self.corrections.learn(likeness, position.side(), bonus);
        }
    }
}

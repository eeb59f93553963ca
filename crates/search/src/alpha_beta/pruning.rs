//! What the search skips. Each technique is one function.

use oddboard_game::{Duel, Evaluator, MoveList};

use super::node::{Candidate, Node};
use super::picker::Picker;
use super::transposition::{Bound, Entry};
use super::value::{MAX_EVALUATION, is_decisive};
use super::worker::Worker;
use crate::tablebase::Tablebase;
use crate::tuning::{self as fixed, ONE};

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    /// A value for the node, if one can be had without trying its moves.
    #[inline]
    pub(super) fn prune_node(&mut self, position: &G, node: &Node) -> Option<i32> {
        if node.is_pv() || is_decisive(node.beta) {
            return None;
        }
        let estimate = node.estimate(node.evaluation?);
        self.reverse_futility(node, estimate)
            .or_else(|| self.razor(position, node, estimate))
            .or_else(|| self.null_move(position, node, estimate))
            .or_else(|| self.probcut(position, node))
    }

    /// A guess at the evaluation, from the last one and the last move's gain.
    #[inline(always)]
    fn guess(&mut self, node: &Node) -> Option<i32> {
        if !self.shared.selective || self.frame(0).in_check || is_decisive(node.beta) {
            return None;
        }
        let before = self.frame(-1);
        Some(-(before.evaluation? + before.gain).clamp(-MAX_EVALUATION, MAX_EVALUATION))
    }

    /// Lazy evaluation: a value for a node that even a cautious guess puts far enough above beta.
    /// It spares both the evaluation and the wait for the transposition table.
    #[inline(always)]
    pub(super) fn lazy_cutoff(&mut self, position: &G, node: &Node) -> Option<i32> {
        let least = self.guess(node)? - self.tuning.lazy_margin;
        if node.is_pv() || !position.has_officers() {
            None
        } else if node.depth > 0 {
            let stands = least - self.reverse_futility_margin(node.depth) >= node.beta;
            (stands && node.depth <= fixed::REVERSE_FUTILITY_DEPTH)
                .then_some((least + node.beta) / 2)
        } else {
            (least >= node.beta).then_some(least)
        }
    }

    /// A hopeful guess that is still too low for standing pat to matter.
    #[inline(always)]
    pub(super) fn lazy_ceiling(&mut self, node: &Node) -> Option<i32> {
        let most = self.guess(node)? + self.tuning.lazy_margin;
        (most <= node.alpha).then_some(most)
    }

    /// Reverse futility pruning: so far ahead that the plies left will hardly change it.
    #[inline]
    fn reverse_futility(&self, node: &Node, estimate: i32) -> Option<i32> {
        let margin = self.reverse_futility_margin(node.depth)
            + node.doubt * self.tuning.reverse_futility_doubt / ONE
            - i32::from(node.improving) * self.tuning.reverse_futility_improving;
        (node.depth <= fixed::REVERSE_FUTILITY_DEPTH && estimate - margin.max(0) >= node.beta)
            .then_some((estimate + node.beta) / 2)
    }

    #[inline]
    fn reverse_futility_margin(&self, depth: i32) -> i32 {
        let t = &self.tuning;
        (t.reverse_futility_margin + t.reverse_futility_square_margin * depth) * depth
    }

    /// Razoring: so far behind that only a capture could help, and none does.
    #[inline]
    fn razor(&mut self, position: &G, node: &Node, estimate: i32) -> Option<i32> {
        let t = &self.tuning;
        if estimate + t.razor_margin + t.razor_square_margin * node.depth * node.depth > node.alpha
        {
            return None;
        }
        let value = self.quiesce(position, node.kind, node.alpha, node.beta);
        self.frame(0).evaluation = node.evaluation;
        (value <= node.alpha).then_some(value)
    }

    /// Null-move pruning: still ahead after giving the opponent a free move.
    #[inline]
    fn null_move(&mut self, position: &G, node: &Node, estimate: i32) -> Option<i32> {
        let t = &self.tuning;
        let lead = estimate - node.beta;
        let reduction = t.null_reduction
            + t.null_depth_reduction * node.depth
            + (t.null_lead_reduction * lead).min(fixed::NULL_MOST_LEAD_PLIES * ONE);
        if node.depth < fixed::NULL_DEPTH
            || lead < (t.null_margin - t.null_depth_margin * node.depth).max(0)
            || self.frame(0).since_null == 0
            || !position.has_officers()
        {
            return None;
        }
        let child = position.after_null()?;
        let depth = node.depth - reduction / ONE;
        self.frame(1).ranking_start = self.frame(0).ranking_start;
        self.enter(position, &child, None);
        let value = -self.search(&child, node.kind.child(), depth, -node.beta, -node.alpha);
        self.leave();
        (value >= node.beta).then_some(if is_decisive(value) { node.beta } else { value })
    }

    /// ProbCut: a capture that wins by far in a shallow search would win in the deep one.
    fn probcut(&mut self, position: &G, node: &Node) -> Option<i32> {
        let beta = node.beta + self.tuning.probcut_margin;
        let depth = node.depth - fixed::PROBCUT_REDUCTION;
        let is_refuted = node.entry.depth >= depth && node.entry.value < beta;
        if node.depth < fixed::PROBCUT_DEPTH || is_refuted || is_decisive(beta) {
            return None;
        }
        let needed = (beta - node.evaluation?).max(0);
        let mut moves = MoveList::new();
        position.add_noisy_moves(&mut moves);
        moves.retain(|&mut mv| position.exchange_gains(mv, needed));
        moves.sort_unstable_by_key(|&mv| (mv != node.entry.best, -position.facts(mv).gain));
        self.frame(1).ranking_start = self.frame(0).ranking_start;
        for mv in moves {
            let child = position.after(mv);
            self.enter(position, &child, Some(position.facts(mv)));
            let mut value = -self.quiesce(&child, node.kind.child(), -beta, 1 - beta);
            if value >= beta {
                value = -self.search(&child, node.kind.child(), depth, -beta, 1 - beta);
            }
            self.leave();
            if value >= beta && !self.meter.is_spent() {
                let entry =
                    Entry { best: mv, value, depth: depth + 1, bound: Bound::Lower, ..node.entry };
                self.shared.table.store(node.place, self.key(), self.ply, entry);
                return Some(if is_decisive(value) { value } else { value - beta + node.beta });
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn may_prune_moves(&self, node: &Node) -> bool {
        self.shared.selective && node.best_value >= -MAX_EVALUATION
    }

    /// Whether all quiet moves but checks are pruned from here on, so that they need not be generated.
    #[inline(always)]
    pub(super) fn prunes_quiet_moves(&self, node: &Node) -> bool {
        self.may_prune_moves(node) && (self.is_late(node) || self.is_futile(node, node.depth))
    }

    /// Whether to skip a move, and perhaps all quiet ones after it: by its place, its futility, its
    /// history, or its static exchange evaluation. The caller has found that it [may](Self::may_prune_moves).
    #[inline(always)]
    pub(super) fn prunes_move(
        &self,
        position: &G,
        node: &Node,
        candidate: Candidate,
        picker: &mut Picker,
    ) -> bool {
        let t = &self.tuning;
        let facts = candidate.marked.facts;
        if facts.is_noisy() {
            let hope =
                facts.gain + t.capture_futility_base + t.capture_futility_margin * node.depth;
            return picker.is_losing()
                && (node.is_hopeless(hope)
                    || !position.exchange_gains(candidate.mv, -t.noisy_see_margin * node.depth));
        }
        let depth = (node.depth - self.base_reduction(node, candidate) / ONE).max(0);
        if self.is_late(node)
            || self.is_futile(node, depth)
            || self.has_bad_history(node, candidate)
        {
            picker.skip_quiets();
            return true;
        }
        !position.exchange_gains(candidate.mv, -t.quiet_see_margin * depth * depth)
    }

    /// Late-move pruning.
    #[inline(always)]
    fn is_late(&self, node: &Node) -> bool {
        let t = &self.tuning;
        let squared = node.depth * node.depth;
        let allowed = match node.improving {
            true => t.late_moves_improving + t.late_moves_improving_square * squared,
            false => t.late_moves + t.late_moves_square * squared,
        };
        node.moves_seen * ONE > allowed
    }

    /// Futility pruning: so far behind that a quiet move will hardly catch up.
    #[inline(always)]
    fn is_futile(&self, node: &Node, depth: i32) -> bool {
        depth <= fixed::FUTILITY_DEPTH
            && node.is_hopeless(self.tuning.futility_base + self.tuning.futility_margin * depth)
    }

    #[inline(always)]
    fn has_bad_history(&self, node: &Node, candidate: Candidate) -> bool {
        node.depth <= fixed::HISTORY_PRUNING_DEPTH
            && candidate.history < -self.tuning.history_pruning_margin * node.depth
    }
}

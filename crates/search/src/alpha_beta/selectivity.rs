//! What the search skips, shortens and lengthens. Each technique is one function.

use std::sync::LazyLock;

use oddboard_game::{Duel, Evaluator, Move};

use super::node::{Candidate, Node, NodeKind};
use super::picker::Picker;
use super::transposition::Bound;
use super::value::{MAX_EVALUATION, MAX_PLY, is_decisive};
use super::worker::Worker;
use crate::tablebase::Tablebase;
use crate::tuning as t;

/// The verdict on a move that may be singular.
pub(super) enum Extension {
    Plies(i32),
    /// Other moves reach beta too, so the node is settled.
    Cutoff(i32),
}

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    /// A value for the node, if one can be had without trying its moves.
    #[inline]
    pub(super) fn prune_node(&mut self, position: &G, node: &Node) -> Option<i32> {
        if node.is_pv() || is_decisive(node.beta) {
            return None;
        }
        let estimate = estimate(node, node.evaluation?);
        reverse_futility(node, estimate).or_else(|| self.null_move(position, node, estimate))
    }

    /// A guess at the evaluation, from the last one and the last move's gain.
    #[inline(always)]
    fn guess(&mut self, position: &G, node: &Node) -> Option<i32> {
        if !self.shared.selective || position.in_check() || is_decisive(node.beta) {
            return None;
        }
        let before = self.frame(-1);
        Some(-(before.evaluation? + before.gain).clamp(-MAX_EVALUATION, MAX_EVALUATION))
    }

    /// Lazy evaluation: a value for a node that even a cautious guess puts far enough above beta.
    /// It spares both the evaluation and the wait for the transposition table.
    #[inline(always)]
    pub(super) fn lazy_cutoff(&mut self, position: &G, node: &Node) -> Option<i32> {
        let least = self.guess(position, node)? - t::LAZY_MARGIN;
        if node.is_pv() || !position.has_officers() {
            None
        } else if node.depth > 0 {
            let stands = least - reverse_futility_margin(node.depth) >= node.beta;
            (stands && node.depth <= t::REVERSE_FUTILITY_DEPTH).then_some((least + node.beta) / 2)
        } else {
            (least >= node.beta).then_some(least)
        }
    }

    /// A hopeful guess that is still too low for standing pat to matter.
    #[inline(always)]
    pub(super) fn lazy_ceiling(&mut self, position: &G, node: &Node) -> Option<i32> {
        let most = self.guess(position, node)? + t::LAZY_MARGIN;
        (most <= node.alpha).then_some(most)
    }

    /// Null-move pruning: still ahead after giving the opponent a free move.
    #[inline]
    fn null_move(&mut self, position: &G, node: &Node, estimate: i32) -> Option<i32> {
        if node.depth < t::NULL_DEPTH
            || estimate < node.beta
            || self.frame(0).since_null == 0
            || !position.has_officers()
        {
            return None;
        }
        let child = position.after_null()?;
        let depth = node.depth - t::NULL_REDUCTION - node.depth / t::NULL_DEPTH_DIVISOR;
        self.frame(1).ranking_start = self.frame(0).ranking_start;
        self.enter(position, &child, None);
        let value = -self.search(&child, node.kind.child(), depth, -node.beta, -node.alpha);
        self.leave();
        (value >= node.beta).then_some(if is_decisive(value) { node.beta } else { value })
    }

    /// Whether to skip a move, and perhaps all quiet ones after it: by its place, its futility, its
    /// history, or its static exchange evaluation.
    #[inline(always)]
    pub(super) fn prunes_move(
        &self,
        position: &G,
        node: &Node,
        candidate: Candidate,
        picker: &mut Picker,
    ) -> bool {
        if !self.shared.selective || node.best_value < -MAX_EVALUATION {
            return false;
        }
        if candidate.facts.is_noisy() {
            return picker.is_losing()
                && !position.exchange_gains(candidate.mv, -t::NOISY_SEE_MARGIN * node.depth);
        }
        let reduction = base_reduction(node) - candidate.history / t::LMR_HISTORY_DIVISOR;
        let depth = (node.depth - reduction / t::LMR_PLY).max(0);
        if is_late(node) || is_futile(node, depth) || has_bad_history(node, candidate) {
            picker.skip_quiets();
            return true;
        }
        !position.exchange_gains(candidate.mv, -t::QUIET_SEE_MARGIN * depth * depth)
    }

    /// Singular extension: the hash move gets more depth if no other comes near it.
    #[inline]
    pub(super) fn extension(&mut self, position: &G, node: &Node, mv: Move) -> Extension {
        let entry = node.entry;
        let trusted = matches!(entry.bound, Bound::Lower | Bound::Exact)
            && entry.depth + t::SINGULAR_ENTRY_SLACK >= node.depth;
        let room = self.ply as i32 + node.depth < MAX_PLY as i32
            && self.ply < t::EXTENSION_REACH * self.root_depth as usize;
        if mv != entry.best
            || node.depth < t::SINGULAR_DEPTH
            || !self.shared.selective
            || !trusted
            || !room
            || is_decisive(entry.value)
        {
            return Extension::Plies(0);
        }
        let singular_beta = entry.value - node.depth * t::SINGULAR_BETA_MARGIN / 16;
        let kind = if node.kind == NodeKind::Cut { NodeKind::Cut } else { NodeKind::All };
        let depth = (node.depth - 1) / t::SINGULAR_DEPTH_DIVISOR;
        let mut others = Node::new(kind, depth, singular_beta - 1, singular_beta);
        others.excluded = mv;
        others.evaluation = node.evaluation;
        others.improving = node.improving;
        others.entry.was_pv = entry.was_pv;
        let value = self.search_moves(position, &mut others);
        if value < singular_beta {
            let alone = value < singular_beta - t::DOUBLE_EXTENSION_MARGIN && !node.is_pv();
            Extension::Plies(
                1 + i32::from(alone && self.frame(0).double_extensions < t::MOST_DOUBLE_EXTENSIONS),
            )
        } else if singular_beta >= node.beta && !node.is_pv() {
            Extension::Cutoff(singular_beta)
        } else {
            Extension::Plies(-i32::from(entry.value >= node.beta || node.kind == NodeKind::Cut))
        }
    }

    /// Late-move reduction: the plies to take off a move's first search.
    #[inline]
    pub(super) fn reduction(&self, node: &Node, candidate: Candidate, gives_check: bool) -> i32 {
        if !self.shared.selective
            || node.depth < t::LMR_DEPTH
            || (node.is_pv() && node.moves_seen <= t::LMR_SPARED_AT_PV_NODE)
        {
            return 0;
        }
        let when = |condition: bool, amount: i32| i32::from(condition) * amount;
        let reduction = base_reduction(node)
            + when(node.kind == NodeKind::Cut, t::LMR_CUT_NODE)
            + when(!node.improving, t::LMR_NOT_IMPROVING)
            + when(node.hash_move_is_noisy, t::LMR_HASH_CAPTURE)
            - when(node.entry.was_pv, t::LMR_WAS_PV)
            - when(gives_check, t::LMR_CHECK)
            - when(candidate.facts.is_noisy(), t::LMR_NOISY)
            - candidate.history / t::LMR_HISTORY_DIVISOR;
        reduction / t::LMR_PLY
    }
}

/// The evaluation, or the hash value where that is known to be nearer the truth.
#[inline]
pub(super) fn estimate(node: &Node, evaluation: i32) -> i32 {
    if node.entry.settles(evaluation) && !is_decisive(node.entry.value) {
        node.entry.value
    } else {
        evaluation
    }
}

/// Reverse futility pruning: so far ahead that the plies left will hardly change it.
#[inline]
fn reverse_futility(node: &Node, estimate: i32) -> Option<i32> {
    let margin = reverse_futility_margin(node.depth)
        - i32::from(node.improving) * t::REVERSE_FUTILITY_IMPROVING;
    (node.depth <= t::REVERSE_FUTILITY_DEPTH && estimate - margin >= node.beta)
        .then_some((estimate + node.beta) / 2)
}

#[inline]
fn reverse_futility_margin(depth: i32) -> i32 {
    (t::REVERSE_FUTILITY_MARGIN + t::REVERSE_FUTILITY_SQUARE_MARGIN * depth) * depth
}

/// Late-move pruning.
#[inline]
fn is_late(node: &Node) -> bool {
    node.moves_seen
        > (t::LATE_MOVES + node.depth * node.depth) / (2 - i32::from(node.improving)) + 1
}

/// Futility pruning: so far behind that a quiet move will hardly catch up.
#[inline]
fn is_futile(node: &Node, depth: i32) -> bool {
    let hope = |evaluation: i32| evaluation + t::FUTILITY_BASE + t::FUTILITY_MARGIN * depth;
    depth <= t::FUTILITY_DEPTH
        && !is_decisive(node.alpha)
        && node.evaluation.is_some_and(|it| hope(it) <= node.alpha)
}

#[inline]
fn has_bad_history(node: &Node, candidate: Candidate) -> bool {
    node.depth <= t::HISTORY_PRUNING_DEPTH
        && candidate.history < -t::HISTORY_PRUNING_MARGIN * node.depth
}

#[inline]
fn base_reduction(node: &Node) -> i32 {
    static LOGARITHMS: LazyLock<[i32; 64]> = LazyLock::new(|| {
        std::array::from_fn(|number| {
            ((number.max(1) as f64).ln() * t::LMR_SLOPE.sqrt()).round() as i32
        })
    });
    let logarithms = &*LOGARITHMS;
    t::LMR_BASE
        + logarithms[node.depth.clamp(0, 63) as usize]
            * logarithms[node.moves_seen.clamp(0, 63) as usize]
}

//! What the search skips, shortens and lengthens. Each technique is one function.

use std::sync::LazyLock;

use oddboard_game::{Duel, Evaluator, Move};

use super::node::{Candidate, Expect, Node};
use super::picker::Picker;
use super::table::Bound;
use super::tuning as t;
use super::value::{BEST_GUESS, MAX_PLY, is_decisive};
use super::worker::Worker;

/// The verdict on a move that may be singular.
pub(super) enum Extension {
    Plies(i32),
    /// Other moves reach beta too, so the node is settled.
    Cutoff(i32),
}

impl<G: Duel, E: Evaluator<G>> Worker<'_, G, E> {
    /// A value for the node, if one can be had without trying its moves.
    #[inline]
    pub(super) fn prune_node(&mut self, position: &G, node: &Node) -> Option<i32> {
        let evaluation =
            node.evaluation.filter(|_| !node.is_principal() && !is_decisive(node.beta))?;
        let estimate = estimate(node, evaluation);
        reverse_futility(node, estimate).or_else(|| self.null_move(position, node, estimate))
    }

    /// Lazy evaluation: a cautious guess from the last evaluation and the last move's gain, if that
    /// is so far from the window that a fresh evaluation would lead to the same choice.
    #[inline]
    pub(super) fn lazy_evaluation(&mut self, position: &G, node: &Node) -> Option<i32> {
        if !self.shared.selective || position.in_check() || is_decisive(node.beta) {
            return None;
        }
        let before = *self.frame(-1);
        let guess = -(before.evaluation? + before.gain).clamp(-BEST_GUESS, BEST_GUESS);
        if node.depth > 0 {
            let stands = guess - t::LAZY_MARGIN - stand_margin(node.depth) >= node.beta;
            (stands && !node.is_principal() && node.depth <= t::STAND_DEPTH)
                .then_some(guess - t::LAZY_MARGIN)
        } else if guess + t::LAZY_MARGIN <= node.alpha {
            Some(guess + t::LAZY_MARGIN)
        } else {
            Some(guess - t::LAZY_MARGIN).filter(|&least| least >= node.beta)
        }
    }

    /// Still ahead after giving the opponent a free move.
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
        self.enter(position, &child, None);
        let value = -self.search(&child, node.expect.child(), depth, -node.beta, -node.alpha);
        self.leave();
        (value >= node.beta).then_some(if is_decisive(value) { node.beta } else { value })
    }

    /// Whether to skip a move, and perhaps all quiet ones after it.
    #[inline]
    pub(super) fn prunes_move(
        &self,
        position: &G,
        node: &Node,
        candidate: Candidate,
        picker: &mut Picker,
    ) -> bool {
        if !self.shared.selective || node.best_value < -BEST_GUESS {
            return false;
        }
        if candidate.facts.is_noisy() {
            return picker.is_losing()
                && !position.exchange_gains(candidate.mv, -t::NOISY_EXCHANGE_MARGIN * node.depth);
        }
        let reduction = base_reduction(node) - candidate.history / t::HISTORY_PER_RELIEF;
        let depth = (node.depth - reduction / t::PLY).max(0);
        if is_late(node) || is_futile(node, depth) || has_bad_history(node, candidate) {
            picker.skip_quiets();
            return true;
        }
        !position.exchange_gains(candidate.mv, -t::QUIET_EXCHANGE_MARGIN * depth * depth)
    }

    /// Singular extension: the hash move gets more depth if no other comes near it.
    #[inline]
    pub(super) fn extension(&mut self, position: &G, node: &Node, mv: Move) -> Extension {
        let entry = node.entry;
        let trusted =
            matches!(entry.bound, Bound::Lower | Bound::Exact) && entry.depth + 3 >= node.depth;
        let room = self.ply as i32 + node.depth < MAX_PLY as i32
            && self.ply < 2 * self.root_depth as usize;
        if mv != entry.best
            || node.depth < t::SINGULAR_DEPTH
            || !self.shared.selective
            || !trusted
            || !room
            || is_decisive(entry.value)
        {
            return Extension::Plies(0);
        }
        let bar = entry.value - node.depth * 3 / 2;
        let expect = if node.expect == Expect::Cut { Expect::Cut } else { Expect::All };
        let mut others = Node::new(expect, (node.depth - 1) / 2, bar - 1, bar);
        (others.excluded, others.evaluation, others.improving) =
            (mv, node.evaluation, node.improving);
        others.entry.was_principal = entry.was_principal;
        let value = self.search_moves(position, &mut others);
        if value < bar {
            let alone = value < bar - t::DOUBLE_EXTENSION_MARGIN && !node.is_principal();
            Extension::Plies(
                1 + i32::from(alone && self.frame(0).double_extensions < t::MOST_DOUBLE_EXTENSIONS),
            )
        } else if bar >= node.beta && !node.is_principal() {
            Extension::Cutoff(bar)
        } else {
            Extension::Plies(-i32::from(entry.value >= node.beta || node.expect == Expect::Cut))
        }
    }

    /// Late-move reduction: the plies to take off a move's first search.
    #[inline]
    pub(super) fn reduction(&self, node: &Node, candidate: Candidate, gives_check: bool) -> i32 {
        if !self.shared.selective || node.depth < 2 || (node.is_principal() && node.moves_seen <= 2)
        {
            return 0;
        }
        let when = |condition: bool, amount: i32| i32::from(condition) * amount;
        let reduction = base_reduction(node)
            + when(node.expect == Expect::Cut, t::REDUCTION_AT_CUT_NODE)
            + when(!node.improving, t::REDUCTION_NOT_IMPROVING)
            + when(node.hash_move_is_noisy, t::REDUCTION_HASH_CAPTURE)
            - when(node.entry.was_principal, t::RELIEF_PRINCIPAL)
            - when(gives_check, t::RELIEF_CHECK)
            - when(candidate.facts.is_noisy(), t::RELIEF_NOISY)
            - candidate.history / t::HISTORY_PER_RELIEF;
        reduction / t::PLY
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

/// So far ahead that the plies left will hardly change it.
#[inline]
fn reverse_futility(node: &Node, estimate: i32) -> Option<i32> {
    let margin = stand_margin(node.depth) - i32::from(node.improving) * t::STAND_MARGIN * 3 / 4;
    (node.depth <= t::STAND_DEPTH && estimate - margin >= node.beta)
        .then_some((estimate + node.beta) / 2)
}

#[inline]
fn stand_margin(depth: i32) -> i32 {
    (t::STAND_MARGIN + t::STAND_SQUARE_MARGIN * depth) * depth
}

/// Late-move pruning.
#[inline]
fn is_late(node: &Node) -> bool {
    node.moves_seen
        > (t::LATE_MOVES + node.depth * node.depth) / (2 - i32::from(node.improving)) + 1
}

/// So far behind that a quiet move will hardly catch up.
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
            ((number.max(1) as f64).ln() * t::REDUCTION_SLOPE.sqrt()).round() as i32
        })
    });
    let logarithms = &*LOGARITHMS;
    t::REDUCTION_BASE
        + logarithms[node.depth.clamp(0, 63) as usize]
            * logarithms[node.moves_seen.clamp(0, 63) as usize]
}

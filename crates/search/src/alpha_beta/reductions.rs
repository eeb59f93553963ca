//! What the search shortens and lengthens. Each technique is one function.

use std::sync::LazyLock;

use oddboard_game::{Duel, Evaluator, Move};

use super::node::{Candidate, Node, NodeKind};
use super::transposition::Bound;
use super::value::{MAX_PLY, is_decisive};
use super::worker::Worker;
use crate::tablebase::Tablebase;
use crate::tuning::{self as fixed, ONE};

/// The verdict on a move that may be singular.
pub(super) enum Extension {
    Plies(i32),
    /// Other moves reach beta too, so the node is settled.
    Cutoff(i32),
}

impl Node {
    /// Internal iterative reduction: without a hash move the ordering is poor, and a shallower search
    /// will supply one.
    #[inline]
    pub(super) fn needs_a_hash_move(&self) -> bool {
        self.depth >= fixed::INTERNAL_REDUCTION_DEPTH
            && self.kind.expects_a_move()
            && self.entry.best == Move::NULL
    }
}

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    /// Singular extension: the hash move gets more depth if no other comes near it.
    #[inline]
    pub(super) fn extension(&mut self, position: &G, node: &Node, mv: Move) -> Extension {
        let entry = node.entry;
        if mv != entry.best || node.depth < fixed::SINGULAR_DEPTH || !self.shared.selective {
            return Extension::Plies(0);
        }
        let trusted = matches!(entry.bound, Bound::Lower | Bound::Exact)
            && entry.depth + fixed::SINGULAR_ENTRY_SLACK >= node.depth;
        let room = self.ply as i32 + node.depth < MAX_PLY as i32
            && self.ply < fixed::EXTENSION_REACH * self.root_depth as usize;
        if !trusted || !room || is_decisive(entry.value) {
            return Extension::Plies(0);
        }
        let singular_beta = entry.value - node.depth * self.tuning.singular_margin / 16;
        let kind = if node.kind == NodeKind::Cut { NodeKind::Cut } else { NodeKind::All };
        let depth = (node.depth - 1) / fixed::SINGULAR_DEPTH_DIVISOR;
        let mut others = Node::new(kind, depth, singular_beta - 1, singular_beta);
        others.excluded = mv;
        others.evaluation = node.evaluation;
        others.doubt = node.doubt;
        others.improving = node.improving;
        others.entry.was_pv = entry.was_pv;
        let value = self.search_moves(position, &mut others);
        if value < singular_beta {
            Extension::Plies(1 + self.further_extension(node, singular_beta - value))
        } else if value >= node.beta && !node.is_pv() && !is_decisive(value) {
            Extension::Cutoff(value)
        } else if entry.value >= node.beta || node.kind == NodeKind::Cut {
            Extension::Plies(-2)
        } else {
            Extension::Plies(0)
        }
    }

    /// The plies beyond the first for a singular move that the others miss by `gap`.
    fn further_extension(&mut self, node: &Node, gap: i32) -> i32 {
        if node.is_pv() || self.frame(0).double_extensions >= fixed::MOST_DOUBLE_EXTENSIONS {
            return 0;
        }
        i32::from(gap > self.tuning.double_extension_margin)
            + i32::from(gap > self.tuning.triple_extension_margin && !node.hash_move_is_noisy)
    }

    /// Late-move reduction: the plies to take off the first search of the move just entered.
    #[inline]
    pub(super) fn reduction(&mut self, node: &Node, candidate: Candidate) -> i32 {
        if !self.shared.selective
            || node.depth < fixed::LMR_DEPTH
            || (node.is_pv() && node.moves_seen <= fixed::LMR_SPARED_AT_PV_NODE)
        {
            return 0;
        }
        let child = *self.frame(0);
        let t = &self.tuning;
        let when = |condition: bool, amount: i32| i32::from(condition) * amount;
        let reduction = self.base_reduction(node, candidate)
            + when(node.kind == NodeKind::Cut, t.lmr_cut_node)
            + when(!node.improving, t.lmr_not_improving)
            + when(node.hash_move_is_noisy, t.lmr_hash_capture)
            + when(child.cutoffs >= fixed::LMR_MANY_CUTOFFS, t.lmr_many_cutoffs)
            - when(node.is_pv(), t.lmr_pv_node)
            - when(node.entry.was_pv, t.lmr_was_pv)
            - when(node.entry.depth >= node.depth, t.lmr_deep_entry)
            - when(child.in_check, t.lmr_check)
            - when(candidate.marked.facts.is_noisy(), t.lmr_noisy)
            - node.doubt * t.lmr_doubt;
        reduction / ONE
    }

    /// The part of a move's reduction that its place and its history give, in fractions of a ply.
    #[inline]
    pub(super) fn base_reduction(&self, node: &Node, candidate: Candidate) -> i32 {
        // Each is scaled by the square root of `ONE`.
        static LOGARITHMS: LazyLock<[i32; 64]> = LazyLock::new(|| {
            let scale = f64::from(ONE).sqrt();
            std::array::from_fn(|number| ((number.max(1) as f64).ln() * scale).round() as i32)
        });
        let logarithms = &*LOGARITHMS;
        let lateness = logarithms[node.depth.clamp(0, 63) as usize]
            * logarithms[node.moves_seen.clamp(0, 63) as usize];
        let t = &self.tuning;
        t.lmr_base + (lateness * t.lmr_slope - candidate.history * t.lmr_history) / ONE
    }

    /// The plies to add to the second search of a reduced move, which beat the best so far by `lead`.
    #[inline]
    pub(super) fn second_thought(&self, lead: i32) -> i32 {
        if self.ply == 1 {
            return 0;
        }
        i32::from(lead > self.tuning.deeper_margin) - i32::from(lead < self.tuning.shallower_margin)
    }

    /// Hindsight: the plies to add to a reduced node, now that the `swing` of its move is known.
    #[inline]
    pub(super) fn hindsight(&mut self, node: &Node, swing: i32) -> i32 {
        let reduction = self.frame(0).reduction;
        if reduction >= fixed::HINDSIGHT_REDUCTION && swing > 0 {
            1
        } else {
            -i32::from(reduction > 0 && node.depth > 1 && -swing > self.tuning.hindsight_margin)
        }
    }
}

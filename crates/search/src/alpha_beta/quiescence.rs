//! The quiescence search, which plays captures until the evaluation can be trusted.

use oddboard_cpu::accelerated;
use oddboard_game::{Duel, Evaluator, Move};

use super::node::{Node, NodeKind};
use super::picker::{Clues, Picker};
use super::transposition::{Bound, Entry};
use super::value::MAX_EVALUATION;
use super::worker::Worker;
use crate::tablebase::Tablebase;

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    pub(super) fn quiesce(&mut self, position: &G, kind: NodeKind, alpha: i32, beta: i32) -> i32 {
        if let Some(value) = self.final_value(position) {
            return value;
        }
        let mut node = Node::new(kind, 0, alpha, beta);
        if let Some(value) = self.lazy_cutoff(position, &node) {
            return value;
        }
        node.evaluation = self.lazy_ceiling(&node);
        if let Some(value) = self.probe(position, &mut node) {
            return value;
        }
        if let Some(evaluation) = node.evaluation {
            // A stalemate is all but impossible with officers, and testing for it is dear.
            if !position.has_officers() && position.count_moves() == 0 {
                return self.value_without_moves(position);
            }
            node.best_value =
                if self.shared.selective { node.estimate(evaluation) } else { evaluation };
            if node.best_value >= beta {
                return node.mate_beyond(node.best_value).unwrap_or(node.best_value);
            }
            node.alpha = alpha.max(node.best_value);
        }
        self.frame(0).evaluation = node.evaluation;
        accelerated(
            #[inline(always)]
            || self.search_captures(position, &mut node),
        );
        if self.meter.is_spent() {
            return 0;
        }
        if node.evaluation.is_none() && node.moves_seen == 0 {
            return self.value_without_moves(position);
        }
        if let Some(mate) = self.overlooked_mate(&node, node.best_value) {
            return mate;
        }
        let bound = if node.best_value >= beta { Bound::Lower } else { Bound::Upper };
        self.shared.table.store(
            node.place,
            self.key(),
            self.ply,
            Entry { bound, ..node.conclusion() },
        );
        node.best_value
    }

    /// Tries the captures that lose nothing; in check, every move until one escapes mate.
    #[inline(always)]
    fn search_captures(&mut self, position: &G, node: &mut Node) {
        let context = self.context(position);
        let clues = Clues { context, gives_check: &|_| false, is_threatened: &|_| false };
        let mut picker = Picker::new(node.entry.best, Move::NULL, self.frame(0).ranking_start);
        loop {
            let safe = node.evaluation.is_some()
                || (self.shared.selective && node.best_value >= -MAX_EVALUATION);
            if safe {
                picker.only_noisy();
            }
            let Some(mv) = self.next_move(&mut picker, position, &clues) else {
                break;
            };
            node.moves_seen += 1;
            let facts = position.facts(mv);
            // Delta pruning.
            if let Some(evaluation) = node.evaluation {
                let hope = evaluation + facts.gain + self.tuning.delta_margin;
                if hope <= node.alpha && self.shared.selective {
                    node.best_value = node.best_value.max(hope.min(MAX_EVALUATION));
                    continue;
                }
            }
            self.prefetch_child(position, mv);
            if safe
                && mv != node.entry.best
                && !position.exchange_gains(mv, -self.tuning.quiescence_see)
            {
                continue;
            }
            let mut child = position.clone();
            child.play_unchecked(mv);
            self.frame(1).ranking_start = picker.end();
            self.enter(position, &child, Some(facts));
            let value = -self.quiesce(&child, node.kind.child(), -node.beta, -node.alpha);
            self.leave();
            if node.consider(mv, value) && node.is_pv() {
                self.adopt_line(mv);
            }
            if value >= node.beta || self.meter.is_spent() {
                break;
            }
        }
    }
}

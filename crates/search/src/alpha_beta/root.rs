//! The search of the first position, whose moves keep their lines from depth to depth.

use std::cmp::Reverse;

use oddboard_game::{Duel, Evaluator, Move};

use super::node::{Node, NodeKind};
use super::value::{self, INFINITY, is_decisive};
use super::worker::Worker;
use crate::tablebase::Tablebase;
use crate::tuning as t;
use crate::{Line, Request};

#[derive(Clone)]
pub(super) struct RootMove {
    pub mv: Move,
    /// Its last value that lay above alpha.
    pub value: i32,
    /// The play expected after it.
    pub replies: Vec<Move>,
    /// The nodes spent on it.
    pub nodes: u64,
}

impl RootMove {
    pub(super) fn line(&self) -> Line {
        Line { score: value::score(self.value), moves: [&[self.mv], &self.replies[..]].concat() }
    }
}

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    /// The moves to choose among, likeliest first, and otherwise in the order that the seed gives.
    pub(super) fn root_moves(&mut self, root: &G, request: &Request) -> Vec<RootMove> {
        let mut moves = request.root_moves(root);
        fastrand::Rng::with_seed(request.seed ^ root.key()).shuffle(&mut moves);
        let hash_move = self.shared.table.probe(self.key(), 0).1.map(|entry| entry.best);
        let context = self.context(root);
        let is_threatened = root.threat_test();
        moves.sort_by_cached_key(|&mv| {
            // In a slow game, even an exchange takes time to judge.
            let gains = !self.meter.read() && root.exchange_gains(mv, 0);
            let facts = root.facts(mv);
            let candidate = self.candidate(context, mv, facts, &is_threatened);
            let history = if self.shared.selective { candidate.history } else { 0 };
            Reverse((Some(mv) == hash_move, gains, facts.gain, history))
        });
        let value = self.evaluate(root);
        moves.into_iter().map(|mv| RootMove { mv, value, replies: Vec::new(), nodes: 0 }).collect()
    }

    /// Brings the best of `moves` to the front, in a window that widens from its last value.
    /// Their value is the position's only if they `are_all` its moves.
    pub(super) fn aspire(&mut self, root: &G, moves: &mut [RootMove], are_all: bool) {
        let guess = moves[0].value;
        let mut width = self.tuning.aspiration_window;
        if !self.shared.selective || self.root_depth < t::ASPIRATION_DEPTH || is_decisive(guess) {
            width = 2 * INFINITY;
        }
        let mut alpha = guess - width;
        let mut beta = guess + width;
        let mut depth = self.root_depth;
        loop {
            let mut node = Node::new(NodeKind::Pv, depth, alpha.max(-INFINITY), beta.min(INFINITY));
            self.search_root(root, &mut node, moves);
            if self.meter.is_spent() {
                return;
            }
            width += width * self.tuning.aspiration_growth / t::ONE;
            if node.best_value <= alpha {
                beta = (alpha + beta) / 2;
                alpha = node.best_value - width;
                depth = self.root_depth;
            } else if node.best_value >= beta {
                beta = node.best_value + width;
                // A move that is this good rarely needs the full depth to show it.
                if !is_decisive(node.best_value) {
                    depth = (depth - 1).max(self.root_depth - t::ASPIRATION_MOST_REDUCTION).max(1);
                }
            } else {
                if are_all {
                    self.shared.table.store(node.place, self.key(), 0, node.conclusion());
                }
                return;
            }
        }
    }

    fn search_root(&mut self, root: &G, node: &mut Node, moves: &mut [RootMove]) {
        self.probe(root, node);
        self.note_evaluation(node);
        let context = self.context(root);
        let is_threatened = root.threat_test();
        for index in 0..moves.len() {
            node.moves_seen += 1;
            let mv = moves[index].mv;
            let candidate = self.candidate(context, mv, root.facts(mv), &is_threatened);
            let nodes_before = self.meter.nodes();
            let value = self.search_move(root, node, candidate, 0);
            moves[index].nodes += self.meter.nodes() - nodes_before;
            if self.meter.is_spent() {
                return;
            }
            if node.consider(mv, value) {
                moves[index].value = value;
                moves[index].replies.clone_from(&self.lines[1]);
                moves[..=index].rotate_right(1);
            }
            if value >= node.beta {
                return;
            }
        }
    }
}

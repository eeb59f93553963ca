//! Iterative deepening, and when to end it.

use std::cmp::Reverse;

use oddboard_game::{Duel, Evaluator, Move};

use super::root::RootMove;
use super::value::{self, MATE, MAX_PLY, is_decisive};
use super::worker::Worker;
use crate::tablebase::Tablebase;
use crate::tuning as t;
use crate::{Report, Request};

const DEEPEST: u32 = MAX_PLY as u32 - 8;

/// How the best move and its value have changed from depth to depth.
struct Trend {
    best: Move,
    value: i32,
    /// The depths for which the best move has lasted.
    stability: usize,
}

impl Trend {
    /// Takes in a finished depth, and gives the share of the usual time that the move deserves:
    /// more when the choice changes, takes few of the nodes, or loses value.
    fn effort(&mut self, best: &RootMove, nodes: u64) -> f64 {
        self.stability = if best.mv == self.best { self.stability + 1 } else { 0 };
        let fall = f64::from(self.value - best.value).clamp(t::LEAST_FALL, t::MOST_FALL);
        self.best = best.mv;
        self.value = (self.value + best.value) / 2;
        let doubt = 1.0 - best.nodes as f64 / nodes.max(1) as f64;
        t::STABILITY_EFFORT[self.stability.min(t::STABILITY_EFFORT.len() - 1)]
            * (t::NODE_EFFORT_BASE + t::NODE_EFFORT_SLOPE * doubt)
            * (1.0 + t::EFFORT_PER_FALL * fall)
    }
}

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    /// Deepens until the budget is spent, and reports.
    pub(super) fn lead(
        &mut self,
        root: &G,
        request: &Request,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let mut moves = self.root_moves(root, request);
        let lines = request.lines.max(1).min(moves.len());
        let mut trend = Trend {
            best: Move::NULL,
            value: moves.first().map_or(0, |first| first.value),
            stability: 0,
        };
        let mut finished = 0;
        while lines > 0 && finished < self.meter.budget.depth().min(DEEPEST) {
            self.root_depth = finished as i32 + 1;
            for line in 0..lines {
                self.aspire(root, &mut moves[line..], line == 0 && request.only.is_empty());
                if self.meter.is_spent() {
                    return self.report(root, &moves[..lines], finished);
                }
                moves[..=line].sort_by_key(|root_move| Reverse(root_move.value));
            }
            finished += 1;
            self.meter.end_grace();
            let report = self.report(root, &moves[..lines], finished);
            progress(&report);
            let effort = trend.effort(&moves[0], self.meter.nodes());
            if self.is_settled(request, &moves) || !self.meter.budget.allows_deepening(effort) {
                break;
            }
        }
        self.report(root, &moves[..lines], finished)
    }

    /// Deepens beside the leader, which gains by what this leaves in the transposition table.
    pub(super) fn help(&mut self, root: &G, request: &Request) {
        self.meter.end_grace();
        let mut moves = self.root_moves(root, request);
        while !moves.is_empty() && !self.meter.is_spent() && self.root_depth <= DEEPEST as i32 {
            self.aspire(root, &mut moves, request.only.is_empty());
            self.root_depth += 1;
        }
        self.meter.total_nodes();
    }

    /// Whether more depth would be wasted: the move is forced, or a mate is sure.
    fn is_settled(&self, request: &Request, moves: &[RootMove]) -> bool {
        let best = moves[0].value;
        let proven =
            is_decisive(best) && self.root_depth >= 2 * (MATE - best.abs()) + t::SURE_MATE_DEPTH;
        let forced =
            moves.len() == 1 && request.clock.is_some() && self.root_depth >= t::FORCED_MOVE_DEPTH;
        request.mate.is_some_and(|most| value::score(best).mates_within(most))
            || forced
            || (proven && request.depth.is_none() && request.lines <= 1)
    }

    pub(super) fn report(&mut self, root: &G, best: &[RootMove], depth: u32) -> Report {
        let value = match best.first() {
            Some(first) => first.value,
            None => self.value_without_moves(root),
        };
        Report {
            score: value::score(value),
            lines: best.iter().map(RootMove::line).collect(),
            depth,
            nodes: self.meter.total_nodes(),
            elapsed: self.meter.budget.elapsed(),
        }
    }
}

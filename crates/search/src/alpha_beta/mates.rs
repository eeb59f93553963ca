//! The mate solver beside the search.
//!
//! The selective search passes over quiet moves when the score looks settled, so it can miss a
//! problem's key. Short mates are therefore proven first. When a mate is asked for, the solver and the
//! search take turns, since the search often finds a long one sooner, and only the solver can refute.

use oddboard_game::{Duel, Move};

use crate::budget::Budget;
use crate::mate::{AnyDuel, MAX_MOVES, Proofs, Prover};
use crate::{Line, Report, Request, Score, tuning as t};

/// A search for the quickest mates, which can be taken up again.
pub(super) struct Mates<'a, G> {
    root: &'a G,
    request: &'a Request,
    budget: &'a Budget,
    proofs: Proofs,
    /// The first moves that are not known to mate.
    open: Vec<Move>,
    /// The length being tried, and how many of the open moves have failed at it.
    length: u32,
    failed: usize,
    longest: u32,
    /// The quickest first.
    found: Vec<Line>,
    wanted: usize,
}

impl<'a, G: Duel> Mates<'a, G> {
    pub(super) fn new(root: &'a G, request: &'a Request, budget: &'a Budget, prunes: bool) -> Self {
        let usual = match request.depth {
            _ if !prunes || budget.most_nodes() < t::MATE_PROOF_NODES => 0,
            Some(depth) if depth <= t::MATE_PROOF_DEPTH => {
                depth.div_ceil(2).min(t::MATE_PROOF_MOST_MOVES)
            }
            _ if request.lines > 1 => t::MATE_PROOF_MOST_MOVES,
            _ => t::MATE_PROOF_MOVES,
        };
        let open = request.root_moves(root).into_vec();
        Self {
            root,
            request,
            budget,
            proofs: Proofs::new(request.hash_mb),
            length: 1,
            failed: 0,
            longest: request.mate.map_or(usual, |moves| moves.min(MAX_MOVES)),
            found: Vec::new(),
            wanted: request.lines.min(open.len()).max(1),
            open,
        }
    }

    /// The report, if mates that are quickly proven fill all its lines.
    pub(super) fn prove(&mut self) -> Option<Report> {
        let nodes = self.advance(t::MATE_PROOF_STEPS);
        if self.found.len() < self.wanted {
            return None;
        }
        Some(Report {
            score: self.found[0].score,
            lines: self.found.clone(),
            // More depth could not change it.
            depth: self.request.depth.unwrap_or(2 * self.length - 1),
            nodes,
            elapsed: self.budget.elapsed(),
        })
    }

    /// Takes a turn after a depth of the search, and ends that once the question is answered.
    pub(super) fn take_turn(&mut self, report: &Report) {
        if !self.is_asked(report) {
            return;
        }
        let steps = self.advance(report.nodes.saturating_mul(t::MATE_STEPS_PER_NODE));
        self.budget.add_nodes(steps);
        // Without a mate, the search goes on until it has a fair move.
        let has_move = report.nodes >= t::MATE_PROOF_NODES && !self.request.is_limited();
        if self.is_done() && (has_move || !self.found.is_empty()) {
            self.budget.finish();
        }
    }

    /// Goes on alone after the search's last `report`, if that left the question open.
    pub(super) fn finish(&mut self, report: &Report) {
        let is_open = self.is_asked(report) && self.request.depth.is_none();
        while is_open && !self.is_done() && self.budget.allows_deepening(1.0) {
            let steps = self.advance(u64::MAX);
            self.budget.add_nodes(steps);
        }
    }

    /// `report` with the proven mates in its first lines.
    pub(super) fn merged(&self, mut report: Report) -> Report {
        if let Some(best) = self.found.first() {
            report.score = best.score;
            report.lines.retain(|line| self.open.contains(&line.moves[0]));
            report.lines.splice(..0, self.found.iter().cloned());
            report.lines.truncate(self.wanted);
        }
        report
    }

    /// Whether a mate is asked for, and the search has not found it.
    fn is_asked(&self, report: &Report) -> bool {
        self.request.mate.is_some_and(|most| !report.score.mates_within(most))
    }

    fn is_done(&self) -> bool {
        self.length > self.longest || self.found.len() >= self.wanted
    }

    /// Goes on for at most `steps`, and gives those taken.
    fn advance(&mut self, steps: u64) -> u64 {
        let budget = self.budget.aside(steps);
        let mut prover = Prover::<G, AnyDuel>::new(self.root, &budget, &mut self.proofs);
        prover.heeds_clock = true;
        while self.length <= self.longest && self.found.len() < self.wanted {
            let Some(&mv) = self.open.get(self.failed) else {
                self.length += 1;
                self.failed = 0;
                if self.length == 2 {
                    prover.order(self.root, &mut self.open);
                }
                continue;
            };
            let child = prover.after(self.root, mv);
            if prover.wins(&child, self.length - 1) {
                let moves = [vec![mv], prover.main_line(child, self.length - 1)].concat();
                self.found.push(Line { score: Score::Mate(self.length as i32), moves });
                self.open.remove(self.failed);
            } else if prover.meter.is_spent() {
                break;
            } else {
                self.failed += 1;
            }
        }
        prover.meter.total_nodes()
    }
}

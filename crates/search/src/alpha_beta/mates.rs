//! An exact search for short mates.
//!
//! The selective search passes over quiet moves when the score looks settled, so at small depths it
//! can miss a problem's key. This runs first, and costs no evaluation.

use oddboard_game::{Duel, Move};

use crate::budget::Budget;
use crate::tuning::{MATE_PROOF_DEPTH, MATE_PROOF_NODES, MATE_PROOF_STEPS};
use crate::{Line, Report, Request, Score};

/// The report of the shortest mate, if one is within what `request` makes worth proving.
pub(super) fn prove<G: Duel>(root: &G, request: &Request, budget: &Budget) -> Option<Report> {
    if request.lines > 1 || budget.nodes() < MATE_PROOF_NODES {
        return None;
    }
    let by_depth = request
        .depth
        .filter(|&depth| depth <= MATE_PROOF_DEPTH)
        .map_or(2, |depth| depth.div_ceil(2).min(3));
    let mut prover = Prover { budget, steps: 0, gave_up: false };
    let choices = request.root_moves(root);
    let (moves, line) =
        (1..=by_depth).find_map(|moves| Some((moves, prover.attack(root, &choices, moves)?)))?;
    let score = Score::Mate(moves as i32);
    Some(Report {
        score,
        lines: vec![Line { score, moves: line.into_iter().rev().collect() }],
        // More depth could not change it.
        depth: request.depth.unwrap_or(2 * moves - 1),
        nodes: prover.steps,
        elapsed: budget.elapsed(),
    })
}

/// Lines are built from the mate backwards.
struct Prover<'a> {
    budget: &'a Budget,
    steps: u64,
    gave_up: bool,
}

impl Prover<'_> {
    /// A line in which one of `choices` mates in at most `moves`.
    fn attack<G: Duel>(&mut self, position: &G, choices: &[Move], moves: u32) -> Option<Vec<Move>> {
        for &mv in choices {
            self.steps += 1;
            self.gave_up |= self.steps.is_multiple_of(128)
                && (self.steps > MATE_PROOF_STEPS || self.budget.is_spent(self.steps));
            if self.gave_up {
                break;
            }
            if let Some(mut line) = self.defend(&position.after(mv), moves - 1) {
                line.push(mv);
                return Some(line);
            }
        }
        None
    }

    /// The longest defence, if every one is mated within `moves`.
    fn defend<G: Duel>(&mut self, position: &G, moves: u32) -> Option<Vec<Move>> {
        if moves == 0 && !position.in_check() {
            return None;
        }
        if let Some(outcome) = position.outcome() {
            return outcome.winner.filter(|&winner| winner != position.turn()).map(|_| Vec::new());
        }
        let mut longest = Vec::new();
        for mv in Some(position).filter(|_| moves > 0)?.legal_moves() {
            let next = Some(position.after(mv)).filter(|next| next.quick_outcome().is_none())?;
            let mut line = self.attack(&next, &next.legal_moves(), moves)?;
            line.push(mv);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Some(longest)
    }
}

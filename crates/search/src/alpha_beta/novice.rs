//! The beginner, who errs as one does: by judging loosely, and by not asking what the reply is.

use std::cmp::Reverse;

use oddboard_game::{Duel, Evaluator};

use super::node::Expect;
use super::tuning::{NOVICE_CARELESSNESS, NOVICE_DOUBT};
use super::value::{INFINITY, is_decisive};
use super::worker::Worker;
use crate::{Report, Request};

impl<G: Duel, E: Evaluator<G>> Worker<'_, G, E> {
    pub(super) fn play_as_novice(
        &mut self,
        root: &G,
        request: &Request,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let mut rng = fastrand::Rng::with_seed(request.seed ^ !root.key());
        let careless = rng.f64() < NOVICE_CARELESSNESS;
        let mut moves = self.root_moves(root, request);
        for root_move in &mut moves {
            let child = root.after(root_move.mv);
            self.enter(root, &child, Some(root.facts(root_move.mv)));
            let reply = match careless && child.outcome().is_none() {
                true => self.evaluate(&child),
                false => self.quiesce(&child, Expect::Principal, -INFINITY, INFINITY),
            };
            self.leave();
            if self.stopped {
                break;
            }
            root_move.value =
                -reply + if is_decisive(reply) { 0 } else { rng.i32(-NOVICE_DOUBT..=NOVICE_DOUBT) };
        }
        moves.sort_by_key(|root_move| Reverse(root_move.value));
        moves.truncate(request.lines.max(1));
        let report = self.report(root, &moves, 1);
        progress(&report);
        report
    }
}

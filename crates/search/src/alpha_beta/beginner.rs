//! What the beginner sees of a duel.

use oddboard_game::{Duel, Evaluator};

use super::node::NodeKind;
use super::root::RootMove;
use super::value::INFINITY;
use super::worker::Worker;
use crate::beginner::Sight;
use crate::tablebase::Tablebase;
use crate::tuning::DUEL_BEGINNER;
use crate::{Report, Request};

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    pub(super) fn play_as_beginner(
        &mut self,
        root: &G,
        request: &Request,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let mut moves = self.root_moves(root, request);
        let judge = |root_move: &RootMove, sight| {
            let child = root.after(root_move.mv);
            self.enter(root, &child, Some(root.facts(root_move.mv)));
            let reply = if sight == Sight::OwnMove && child.outcome().is_none() {
                self.evaluate(&child)
            } else {
                self.quiesce(&child, NodeKind::Pv, -INFINITY, INFINITY)
            };
            self.leave();
            (!self.meter.is_spent()).then_some(-reply)
        };
        let values = DUEL_BEGINNER.rank(&mut moves, request.seed ^ !root.key(), judge);
        for (root_move, value) in moves.iter_mut().zip(values) {
            root_move.value = value;
        }
        moves.truncate(request.lines.max(1));
        let report = self.report(root, &moves, 1);
        progress(&report);
        report
    }
}

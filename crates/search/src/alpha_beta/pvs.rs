//! The search of one position to a depth: principal-variation search.

use std::cell::LazyCell;

use oddboard_cpu::accelerated;
use oddboard_game::{Duel, Evaluator, Move, MoveFacts};
use smallvec::SmallVec;

use super::history::{Context, Marked};
use super::node::{Candidate, Node, NodeKind};
use super::picker::{Clues, Picker};
use super::reductions::Extension;
use super::transposition::{Entry, UNEVALUATED};
use super::value::{INFINITY, MATE, is_decisive};
use super::worker::{Frame, Worker};
use crate::FIFTY_MOVES;
use crate::tablebase::Tablebase;
use crate::tuning::TRANSPOSITION_CLOCK_LIMIT;

impl<G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'_, G, E, T> {
    /// The value of `position`, or a bound on it if that lies outside the window.
    pub(super) fn search(
        &mut self,
        position: &G,
        kind: NodeKind,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if self.meter.is_spent() {
            return 0;
        }
        if depth <= 0 {
            return self.quiesce(position, kind, alpha, beta);
        }
        if let Some(value) = self.final_value(position) {
            return value;
        }
        // Mate-distance pruning: no line from here can beat a mate that is already nearer.
        let ply = self.ply as i32;
        let mut node = Node::new(kind, depth, alpha.max(ply - MATE), beta.min(MATE - ply));
        if node.alpha >= node.beta {
            return node.alpha;
        }
        if let Some(value) = self.lazy_cutoff(position, &node) {
            return value;
        }
        if let Some(value) = self.probe(position, &mut node) {
            if value >= node.beta {
                self.learn_from_entry(position, &node.entry, depth);
            }
            return value;
        }
        self.note_evaluation(&mut node);
        if self.shared.selective {
            if let (Some(now), Some(before)) = (node.evaluation, self.frame(-1).evaluation) {
                let swing = -now - before;
                self.learn_from_swing(position, swing);
                node.depth += self.hindsight(&node, swing);
            }
            if let Some(value) = self.prune_node(position, &node) {
                return value;
            }
            node.depth -= i32::from(node.needs_a_hash_move());
        }
        let value = self.search_moves(position, &mut node);
        if let Some(mate) = self.overlooked_mate(&node, value) {
            return mate;
        }
        if !self.meter.is_spent() {
            self.conclude(position, &node);
        }
        value
    }

    /// Fills in the node's transposition entry and evaluation, or gives a value that settles it.
    /// A guess already in the node spares a fresh evaluation.
    #[inline(always)]
    pub(super) fn probe(&mut self, position: &G, node: &mut Node) -> Option<i32> {
        let (place, found) = self.shared.table.probe(self.key(), self.ply);
        node.place = place;
        if let Some(entry) = found {
            node.entry = entry;
            if is_decisive(entry.value) && self.is_proof(position, &entry) {
                node.mate = Some(entry.value);
                let limit = if entry.value > 0 { node.alpha } else { node.beta };
                if !node.is_pv() && node.mate_beyond(limit).is_some() {
                    return node.mate;
                }
            }
            // Near the fifty-move draw, the same position is no longer worth the same.
            let usable = !node.is_pv()
                && entry.depth >= node.depth
                && position.reversible_plies() < TRANSPOSITION_CLOCK_LIMIT;
            if usable && entry.settles(node.beta) {
                return Some(entry.value);
            }
        }
        node.entry.was_pv |= node.is_pv();
        if !self.frame(0).in_check {
            if node.entry.evaluation == UNEVALUATED {
                if node.evaluation.is_some() {
                    return None;
                }
                node.entry.evaluation = self.evaluate(position);
                self.shared.table.store(place, self.key(), self.ply, node.entry);
            }
            self.correct(position, node);
        }
        None
    }

    /// Whether the mate of `entry` can be forced, however the game came here.
    #[cold]
    fn is_proof(&self, position: &G, entry: &Entry) -> bool {
        let plies = (MATE.abs_diff(entry.value.abs()) as usize).saturating_sub(self.ply);
        entry.settles(0)
            && position.reversible_plies() + plies <= FIFTY_MOVES
            && position.repetition_outcome().is_none_or(|outcome| outcome.winner.is_none())
    }

    /// A proven mate that the search, which gave `value`, was too shallow to find again. To forget it
    /// would let the winner go round in circles, with ever longer mates.
    #[inline(always)]
    pub(super) fn overlooked_mate(&mut self, node: &Node, value: i32) -> Option<i32> {
        let mate = node.mate_beyond(value)?;
        self.lines[self.ply].clear();
        Some(mate)
    }

    #[inline]
    pub(super) fn note_evaluation(&mut self, node: &mut Node) {
        let earlier = self.frame(-2).evaluation.or(self.frame(-4).evaluation);
        node.improving =
            node.evaluation.is_some_and(|now| earlier.is_none_or(|earlier| now > earlier));
        self.frame(0).evaluation = node.evaluation;
        self.frame(1).killer = Move::NULL;
        self.frame(2).cutoffs = 0;
    }

    pub(super) fn search_moves(&mut self, position: &G, node: &mut Node) -> i32 {
        accelerated(
            #[inline(always)]
            || self.try_each_move(position, node),
        )
    }

    #[inline(always)]
    fn try_each_move(&mut self, position: &G, node: &mut Node) -> i32 {
        let Frame { killer, ranking_start, .. } = *self.frame(0);
        let mut picker = Picker::new(node.entry.best, killer, ranking_start);
        let mut failures = SmallVec::<[Marked; 32]>::new();
        let context = self.context(position);
        let clues = Clues {
            context,
            gives_check: LazyCell::new(|| position.check_test()),
            is_threatened: LazyCell::new(|| position.threat_test()),
        };
        loop {
            if self.prunes_quiet_moves(node) {
                picker.only_checks_of_quiets();
            }
            let Some(mv) = self.next_move(&mut picker, position, &clues) else { break };
            if mv == node.excluded {
                continue;
            }
            self.prefetch_child(position, mv);
            node.moves_seen += 1;
            let facts = position.facts(mv);
            let is_threatened = |cell| !facts.is_noisy() && (clues.is_threatened)(cell);
            let candidate = self.candidate(context, mv, facts, &is_threatened);
            node.hash_move_is_noisy |= mv == node.entry.best && facts.is_noisy();
            if self.may_prune_moves(node)
                && !(clues.gives_check)(facts)
                && self.prunes_move(position, node, candidate, &mut picker)
            {
                continue;
            }
            let extension = match self.extension(position, node, mv) {
                Extension::Plies(plies) => plies,
                Extension::Cutoff(value) => {
                    node.best_value = value;
                    return value;
                }
            };
            self.frame(1).ranking_start = picker.end();
            let value = self.search_move(position, node, candidate, extension);
            if self.meter.is_spent() {
                return 0;
            }
            if node.consider(mv, value) && node.is_pv() {
                self.adopt_line(mv);
            }
            if value >= node.beta {
                self.learn_from_cutoff(context, node, candidate, &failures);
                break;
            }
            if failures.len() < failures.inline_size() {
                failures.push(candidate.marked);
            }
        }
        if node.moves_seen == 0 {
            node.best_value = if node.excluded == Move::NULL {
                self.value_without_moves(position)
            } else {
                node.alpha
            };
        }
        node.best_value
    }

    #[inline(always)]
    pub(super) fn candidate(
        &self,
        context: Context,
        mv: Move,
        facts: MoveFacts,
        is_threatened: &impl Fn(u8) -> bool,
    ) -> Candidate {
        let marked = Marked::new(facts, is_threatened);
        let history = match facts.is_noisy() {
            true => self.histories.noisy(context, facts),
            false => self.histories.quiet_rows(context).of(marked),
        };
        Candidate { mv, marked, history }
    }

    /// A move after the first has to beat alpha in a cheap search before it earns the full one.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        position: &G,
        node: &Node,
        candidate: Candidate,
        extension: i32,
    ) -> i32 {
        // `after` would copy the child a second time.
        let mut child = position.clone();
        child.play_unchecked(candidate.mv);
        self.enter(position, &child, Some(candidate.marked.facts));
        self.frame(-1).quiet_move = Some(candidate.marked).filter(|it| !it.facts.is_noisy());
        self.frame(0).double_extensions += u8::from(extension > 1);
        let alpha = node.alpha;
        let mut depth = node.depth - 1 + extension;
        let mut value = INFINITY;
        if node.moves_seen > 1 {
            let reduced = (depth - self.reduction(node, candidate)).max(1).min(depth);
            let kind =
                if reduced < depth || node.is_pv() { NodeKind::Cut } else { node.kind.child() };
            self.frame(0).reduction = depth - reduced;
            value = -self.search(&child, kind, reduced, -alpha - 1, -alpha);
            self.frame(0).reduction = 0;
            if value > alpha && reduced < depth {
                depth += self.second_thought(value - node.best_value);
                if reduced < depth {
                    let kind =
                        if node.kind == NodeKind::Cut { NodeKind::All } else { NodeKind::Cut };
                    value = -self.search(&child, kind, depth, -alpha - 1, -alpha);
                }
            }
        }
        if node.moves_seen == 1 || (node.is_pv() && value > alpha) {
            self.lines[self.ply].clear();
            value = -self.search(&child, node.kind.child(), depth, -node.beta, -alpha);
        }
        self.leave();
        value
    }
}

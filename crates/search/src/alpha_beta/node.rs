//! The search of one position to a depth.

use oddboard_cpu::accelerated;
use oddboard_game::{Duel, Evaluator, Move, MoveFacts};
use smallvec::SmallVec;

use super::history::Context;
use super::picker::Picker;
use super::selectivity::Extension;
use super::transposition::{Bound, Entry, Place, UNEVALUATED};
use super::value::{INFINITY, MATE, is_decisive};
use super::worker::{Frame, Worker};
use crate::tablebase::Tablebase;
use crate::tuning as t;

/// What a node is expected to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeKind {
    /// A PV node: on the principal variation, with an open window.
    Pv,
    /// Some move will reach beta.
    Cut,
    /// No move will.
    All,
}

impl NodeKind {
    /// What the first child is then expected to be.
    #[inline]
    pub(super) fn child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// A node while it is being searched.
pub(super) struct Node {
    pub kind: NodeKind,
    pub depth: i32,
    pub alpha: i32,
    pub beta: i32,
    /// The move left out to test whether it is singular.
    pub excluded: Move,
    pub entry: Entry,
    /// Where its entry belongs.
    pub place: Place,
    /// The corrected evaluation; `None` in check.
    pub evaluation: Option<i32>,
    /// Whether that is better than two plies ago.
    pub improving: bool,
    pub hash_move_is_noisy: bool,
    /// The legal moves met so far, pruned ones included.
    pub moves_seen: i32,
    pub best_value: i32,
    pub best: Move,
}

impl Node {
    #[inline]
    pub(super) fn new(kind: NodeKind, depth: i32, alpha: i32, beta: i32) -> Self {
        Self {
            kind,
            depth,
            alpha,
            beta,
            excluded: Move::NULL,
            entry: Entry::NONE,
            place: Place::default(),
            evaluation: None,
            improving: false,
            hash_move_is_noisy: false,
            moves_seen: 0,
            best_value: -INFINITY,
            best: Move::NULL,
        }
    }

    #[inline]
    pub(super) fn is_pv(&self) -> bool {
        self.kind == NodeKind::Pv
    }

    /// Takes note of a move's value, and says whether it raised alpha.
    #[inline]
    pub(super) fn consider(&mut self, mv: Move, value: i32) -> bool {
        self.best_value = self.best_value.max(value);
        let raises = value > self.alpha;
        if raises {
            self.alpha = value;
            self.best = mv;
        }
        raises
    }

    /// What the finished node leaves in the transposition table.
    #[inline]
    pub(super) fn conclusion(&self) -> Entry {
        let bound = match self.best {
            _ if self.best_value >= self.beta => Bound::Lower,
            Move::NULL => Bound::Upper,
            _ => Bound::Exact,
        };
        Entry { best: self.best, value: self.best_value, depth: self.depth, bound, ..self.entry }
    }
}

/// A move about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub facts: MoveFacts,
    pub history: i32,
}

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
            return value;
        }
        self.note_evaluation(&mut node);
        if self.shared.selective {
            if let Some(value) = self.prune_node(position, &node) {
                return value;
            }
            // Internal iterative reduction: without a hash move the ordering is poor, and a shallower
            // search will supply one.
            node.depth -= i32::from(
                depth >= t::INTERNAL_REDUCTION_DEPTH
                    && kind != NodeKind::All
                    && node.entry.best == Move::NULL,
            );
        }
        let value = self.search_moves(position, &mut node);
        if !self.meter.is_spent() {
            self.store(position, &node);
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
            // Near the fifty-move draw, the same position is no longer worth the same.
            let usable = !node.is_pv()
                && entry.depth >= node.depth
                && position.reversible_plies() < t::TRANSPOSITION_CLOCK_LIMIT;
            if usable && entry.settles(node.beta) {
                return Some(entry.value);
            }
            node.entry = entry;
        }
        node.entry.was_pv |= node.is_pv();
        if !position.in_check() {
            if node.entry.evaluation == UNEVALUATED {
                if node.evaluation.is_some() {
                    return None;
                }
                node.entry.evaluation = self.evaluate(position);
                self.shared.table.store(place, self.key(), self.ply, node.entry);
            }
            node.evaluation = Some(self.corrected(position, node.entry.evaluation));
        }
        None
    }

    #[inline]
    pub(super) fn note_evaluation(&mut self, node: &mut Node) {
        let earlier = self.frame(-2).evaluation;
        node.improving =
            node.evaluation.is_some_and(|now| earlier.is_none_or(|earlier| now > earlier));
        self.frame(0).evaluation = node.evaluation;
        self.frame(1).killer = Move::NULL;
    }

    pub(super) fn search_moves(&mut self, position: &G, node: &mut Node) -> i32 {
        accelerated(
            #[inline(always)]
            || self.try_each_move(position, node),
        )
    }

    #[inline(always)]
    fn try_each_move(&mut self, position: &G, node: &mut Node) -> i32 {
        let context = self.context(position);
        let Frame { killer, ranking_start, .. } = *self.frame(0);
        let mut picker = Picker::new(node.entry.best, killer, ranking_start);
        let mut failures = SmallVec::<[MoveFacts; 32]>::new();
        let gives_check = position.check_test();
        while let Some(mv) =
            picker.next(position, self.ranking, self.histories, context, &gives_check)
        {
            if mv == node.excluded {
                continue;
            }
            self.prefetch_child(position, mv);
            node.moves_seen += 1;
            let candidate = self.candidate(position, context, mv);
            node.hash_move_is_noisy |= mv == node.entry.best && candidate.facts.is_noisy();
            if !gives_check(candidate.facts)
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
                self.learn_from_cutoff(context, node.depth, candidate, &failures);
                break;
            }
            if failures.len() < failures.inline_size() {
                failures.push(candidate.facts);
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
    pub(super) fn candidate(&self, position: &G, context: Context, mv: Move) -> Candidate {
        let facts = position.facts(mv);
        let history = match facts.is_noisy() {
            true => self.histories.noisy(context, facts),
            false => self.histories.quiet_rows(context).of(facts),
        };
        Candidate { mv, facts, history }
    }

    /// Principal-variation search: a move after the first has to beat alpha in a cheap search
    /// before it earns the full one.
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
        self.enter(position, &child, Some(candidate.facts));
        self.frame(0).double_extensions += u8::from(extension > 1);
        let alpha = node.alpha;
        let mut depth = node.depth - 1 + extension;
        let mut value = INFINITY;
        if node.moves_seen > 1 {
            let reduced =
                (depth - self.reduction(node, candidate, child.in_check())).max(1).min(depth);
            let kind =
                if reduced < depth || node.is_pv() { NodeKind::Cut } else { node.kind.child() };
            value = -self.search(&child, kind, reduced, -alpha - 1, -alpha);
            if value > alpha && reduced < depth {
                depth += i32::from(
                    self.ply > 1
                        && value
                            > node.best_value + t::DEEPER_MARGIN + t::DEEPER_PLY_MARGIN * depth,
                );
                let kind = if node.kind == NodeKind::Cut { NodeKind::All } else { NodeKind::Cut };
                value = -self.search(&child, kind, depth, -alpha - 1, -alpha);
            }
        }
        if node.moves_seen == 1 || (node.is_pv() && value > alpha) {
            self.lines[self.ply].clear();
            value = -self.search(&child, node.kind.child(), depth, -node.beta, -alpha);
        }
        self.leave();
        value
    }

    fn learn_from_cutoff(
        &mut self,
        context: Context,
        depth: i32,
        best: Candidate,
        failures: &[MoveFacts],
    ) {
        let quiet = !best.facts.is_noisy();
        if quiet {
            self.frame(0).killer = best.mv;
        }
        self.histories.learn(context, best.facts, depth, true);
        for &facts in failures.iter().filter(|facts| quiet || facts.is_noisy()) {
            self.histories.learn(context, facts, depth, false);
        }
    }

    /// Stores a finished node, and corrects the evaluation by it where no capture explains the gap.
    fn store(&mut self, position: &G, node: &Node) {
        let entry = node.conclusion();
        self.shared.table.store(node.place, self.key(), self.ply, entry);
        if let Some(evaluation) = node.evaluation
            && entry.settles(evaluation)
            && !is_decisive(entry.value)
            && (node.best == Move::NULL || !position.facts(node.best).is_noisy())
        {
            let context = self.context(position);
            self.histories.correct(
                context,
                position.structure_key(),
                entry.value - evaluation,
                node.depth,
            );
        }
    }
}

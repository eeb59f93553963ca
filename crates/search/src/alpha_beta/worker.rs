//! One thread's state, and the bookkeeping of walking the tree.

use std::marker::PhantomData;

use oddboard_game::{Duel, Evaluator, Move, MoveFacts};

use super::correction::{Corrections, Likeness};
use super::history::{Arrival, Context, Histories, Marked};
use super::node::Node;
use super::ranking::Ranking;
use super::transposition::TranspositionTable;
use super::value::{self, MATE, MAX_EVALUATION, MAX_PLY};
use crate::FIFTY_MOVES;
use crate::budget::Budget;
use crate::meter::Meter;
use crate::tablebase::{Exact, Tablebase};
use crate::tuning::{FADE_CAP, ONE, Tuning};

const FRAMES: usize = 2 * MAX_PLY;

/// What one thread keeps from search to search.
pub(super) struct Seat<E> {
    histories: Histories,
    corrections: Corrections,
    ranking: Ranking,
    pub evaluator: E,
}

impl<E> Seat<E> {
    pub(super) fn new(evaluator: E) -> Self {
        let ranking = Ranking::default();
        Self { histories: Histories::new(), corrections: Corrections::new(), ranking, evaluator }
    }

    pub(super) fn forget(&mut self) {
        self.histories.clear();
        self.corrections.clear();
    }
}

/// What the threads of one search share.
pub(super) struct Shared<'a, T> {
    pub table: &'a TranspositionTable,
    pub tablebase: Option<&'a T>,
    pub budget: &'a Budget,
    pub selective: bool,
}

/// What is known about one ply of the current line.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The corrected evaluation; `None` in check.
    pub evaluation: Option<i32>,
    pub in_check: bool,
    pub likeness: Likeness,
    /// The plies by which this node's search was reduced.
    pub reduction: i32,
    /// How many of this node and its elder cousins have been cut off.
    pub cutoffs: u32,
    /// The move being searched from here.
    pub arrival: Arrival,
    /// What it wins at once.
    pub gain: i32,
    /// The same move, if it is a quiet one of the main search.
    pub quiet_move: Option<Marked>,
    pub killer: Move,
    pub double_extensions: u8,
    /// The plies since a null move, which no repetition reaches across.
    pub since_null: usize,
    /// Where this ply's moves begin in the ranking.
    pub ranking_start: usize,
}

pub(super) struct Worker<'a, G, E, T> {
    pub shared: &'a Shared<'a, T>,
    pub tuning: Tuning,
    pub histories: &'a mut Histories,
    pub corrections: &'a mut Corrections,
    pub ranking: &'a mut Ranking,
    evaluator: &'a mut E,
    /// The Zobrist keys of the game so far, and of the current line up to its last position.
    keys: Vec<u64>,
    /// A ring, so that no look-up needs a bounds check, even before the root.
    frames: [Frame; FRAMES],
    /// The best line from each ply.
    pub lines: Vec<Vec<Move>>,
    pub ply: usize,
    pub meter: Meter<'a>,
    /// The depth of the current iteration.
    pub root_depth: i32,
    game: PhantomData<G>,
}

impl<'a, G: Duel, E: Evaluator<G>, T: Tablebase<G>> Worker<'a, G, E, T> {
    pub(super) fn new(
        shared: &'a Shared<'a, T>,
        seat: &'a mut Seat<E>,
        tuning: Tuning,
        root: &G,
        history: &[u64],
    ) -> Self {
        let Seat { histories, corrections, ranking, evaluator } = seat;
        evaluator.reset(root);
        let recent = &history[history.len().saturating_sub(root.reversible_plies())..];
        let frame = Frame {
            evaluation: None,
            in_check: root.in_check(),
            likeness: Likeness::of(root, Arrival::NONE),
            reduction: 0,
            cutoffs: 0,
            arrival: Arrival::NONE,
            gain: 0,
            quiet_move: None,
            killer: Move::NULL,
            double_extensions: 0,
            since_null: recent.len(),
            ranking_start: 0,
        };
        Self {
            shared,
            tuning,
            histories,
            corrections,
            ranking,
            evaluator,
            keys: [recent, &[root.key()]].concat(),
            frames: [frame; FRAMES],
            lines: vec![Vec::new(); MAX_PLY + 2],
            ply: 0,
            meter: Meter::with_grace(shared.budget),
            root_depth: 1,
            game: PhantomData,
        }
    }

    /// The frame `offset` plies from the current one.
    #[inline]
    pub(super) fn frame(&mut self, offset: isize) -> &mut Frame {
        &mut self.frames[self.ply.wrapping_add_signed(offset) % FRAMES]
    }

    #[inline]
    pub(super) fn key(&self) -> u64 {
        self.keys[self.keys.len() - 1]
    }

    #[inline]
    pub(super) fn context(&mut self, position: &G) -> Context {
        Context { side: position.side(), earlier: [self.frame(-1).arrival, self.frame(-2).arrival] }
    }

    /// Sends for the hash entry of the position after `mv`, so that it comes while the move is made.
    #[inline(always)]
    pub(super) fn prefetch_child(&self, position: &G, mv: Move) {
        if let Some(key) = position.likely_key_after(mv) {
            self.shared.table.prefetch(key);
        }
    }

    /// Steps to `child`, by a move or, with `None`, by a null move.
    #[inline(always)]
    pub(super) fn enter(&mut self, parent: &G, child: &G, facts: Option<MoveFacts>) {
        let key = child.key();
        self.shared.table.prefetch(key);
        let arrival = facts.map_or(Arrival::NONE, Arrival::of);
        let likeness = Likeness::of(child, arrival);
        self.corrections.prefetch(likeness);
        self.keys.push(key);
        self.evaluator.push(parent, child);
        let here = self.frame(0);
        here.arrival = arrival;
        here.quiet_move = None;
        here.gain = facts.map_or(0, |facts| facts.gain);
        let since_null = if facts.is_some() { here.since_null + 1 } else { 0 };
        let double_extensions = here.double_extensions;
        self.ply += 1;
        let next = self.frame(0);
        next.in_check = child.in_check();
        next.likeness = likeness;
        next.since_null = since_null;
        next.double_extensions = double_extensions;
        self.lines[self.ply].clear();
        self.meter.count_node();
    }

    #[inline]
    pub(super) fn leave(&mut self) {
        self.ply -= 1;
        self.keys.pop();
        self.evaluator.pop();
    }

    /// Makes `mv`, and the line that its search found, the best line from here.
    pub(super) fn adopt_line(&mut self, mv: Move) {
        let (here, below) = self.lines[self.ply..].split_at_mut(1);
        here[0].clear();
        here[0].push(mv);
        here[0].extend_from_slice(&below[0]);
    }

    /// The value of a position where the line ends without a search.
    #[inline(always)]
    pub(super) fn final_value(&mut self, position: &G) -> Option<i32> {
        let mut outcome = position.quick_outcome();
        if outcome.is_none() && self.repeats(position) {
            outcome = position.repetition_outcome();
        }
        match outcome {
            Some(outcome) => Some(value::of_outcome(outcome, position.turn(), self.ply)),
            None if self.ply >= MAX_PLY => Some(self.evaluate(position)),
            None => self.exact_value(position),
        }
    }

    /// The value that the endgame tables give, unless the fifty-move rule may come first.
    #[inline]
    fn exact_value(&self, position: &G) -> Option<i32> {
        let mate = |plies: u32| MATE - self.ply as i32 - plies as i32;
        match self.shared.tablebase?.probe(position)? {
            exact if !exact.is_sure(position.reversible_plies()) => None,
            Exact::Win(plies) => Some(mate(plies)),
            Exact::Draw => Some(0),
            Exact::Loss(plies) => Some(-mate(plies)),
        }
    }

    /// The value of a position without a legal move.
    pub(super) fn value_without_moves(&self, position: &G) -> i32 {
        position
            .outcome()
            .map_or(0, |outcome| value::of_outcome(outcome, position.turn(), self.ply))
    }

    /// A position that repeats within the search can be repeated again, so once is enough there.
    #[inline]
    fn repeats(&mut self, position: &G) -> bool {
        let reach = position.reversible_plies().min(self.frame(0).since_null);
        let last = self.keys.len() - 1;
        let mut seen = false;
        for back in (4..reach + 1).step_by(2) {
            if self.keys[last - back] == self.keys[last] {
                if back < self.ply || seen {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    #[inline]
    pub(super) fn evaluate(&mut self, position: &G) -> i32 {
        self.evaluator.score(position, position.turn()).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Gives `node` the evaluation of its entry, less its known error, and fading as the fifty-move draw nears.
    #[inline(always)]
    pub(super) fn correct(&mut self, position: &G, node: &mut Node) {
        let mut evaluation = node.entry.evaluation;
        if self.shared.selective {
            let clock = position.reversible_plies().min(FIFTY_MOVES) as i32;
            let likeness = self.frame(0).likeness;
            let correction = self.corrections.of(likeness, position.side(), &self.tuning);
            let fading = evaluation.clamp(-FADE_CAP, FADE_CAP);
            evaluation -= fading * (clock * self.tuning.fade / FIFTY_MOVES as i32) / ONE;
            evaluation = (evaluation + correction).clamp(-MAX_EVALUATION, MAX_EVALUATION);
            node.doubt = correction.abs();
        }
        node.evaluation = Some(evaluation);
    }
}

//! The search below the root.
//!
//! Scores are for the side to move, where the searching player is one side and all the others are
//! the other. A side may move several times running, so the sign flips only when the side does.

use std::collections::HashMap;

use oddboard_game::{Evaluator, Move, Multi, Outcome, Player, scramble};

use super::order::{self, Candidate};
use super::rivals::{Opposition, Rivals};
use super::score::{self, INFINITE, UNDECIDED};
use super::transposition::{Bound, Entry};
use super::window::{Promise, Window};
use super::{ManyPlayer, Memory};
use crate::budget::Budget;
use crate::meter::Meter;
use crate::tablebase::{Exact, Tablebase};
use crate::tuning as t;
use crate::{Level, Request};

/// Repetitions are looked for only so far back, or each move of a long game would cost more.
const RECALLED_PLIES: usize = 300;

/// The state of one search.
pub(super) struct Tree<'a, G, E, T> {
    pub(super) root: &'a G,
    pub(super) meter: Meter<'a>,
    evaluator: &'a mut E,
    tablebase: Option<&'a T>,
    memory: &'a mut Memory,
    me: Player,
    opposition: Opposition,
    /// The searching player has nothing left to lose, and plays for the evaluation alone.
    was_out: bool,
    reduces: bool,
    /// Keeps apart the table's entries for different players and levels.
    salt: u64,
    /// How often each position stood before the root.
    earlier: HashMap<u64, usize>,
    /// The keys from the root to the parent of the node in hand.
    path: Vec<u64>,
    own_moves: i32,
    /// Buffers to use again, so that a node allocates nothing.
    spare_lines: Vec<Vec<Move>>,
}

impl<'a, G: Multi, E: Evaluator<G>, T: Tablebase<G>> Tree<'a, G, E, T> {
    pub(super) fn new(
        searcher: &'a mut ManyPlayer<E, T>,
        root: &'a G,
        history: &[u64],
        request: &Request,
        budget: &'a Budget,
        asks_tablebase: bool,
    ) -> Self {
        let ManyPlayer { evaluator, tablebase, rivals, memory } = searcher;
        // The classic levels look at everything within their depth.
        let reduces = request.level > Level::Hard;
        let rivals = if reduces { *rivals } else { Rivals::Paranoid };
        let meter = Meter::with_grace(budget);
        evaluator.reset(root);
        memory.table.resize(request.hash_mb);
        let mut earlier = HashMap::new();
        let recent = &history[history.len().saturating_sub(RECALLED_PLIES)..];
        recent.iter().for_each(|&key| *earlier.entry(key).or_default() += 1);
        let me = root.turn();
        Self {
            root,
            meter,
            evaluator,
            tablebase: asks_tablebase.then_some(tablebase),
            memory,
            me,
            opposition: Opposition::new(root, rivals),
            was_out: root.is_out(me),
            reduces,
            salt: scramble((request.level as u64) << 8 | me.index() as u64),
            earlier,
            path: vec![root.key()],
            own_moves: 0,
            spare_lines: Vec::new(),
        }
    }

    /// Whether a win that this search finds holds against every defence.
    pub(super) fn proves_wins(&self) -> bool {
        !self.memory.has_guessed
    }

    /// `line` up to its first idle move, which is nobody's best.
    pub(super) fn expected_play(&self, line: &[Move]) -> Vec<Move> {
        if !self.memory.has_guessed {
            return line.to_vec();
        }
        let mut position = self.root.clone();
        let is_chosen = |&&mv: &&Move| {
            let is_idle = self.opposition.is_bystander(&position) && position.count_moves() > 1;
            position.play_unchecked(mv);
            !is_idle
        };
        line.iter().take_while(is_chosen).copied().collect()
    }

    /// The evaluation of the end of the path, for the searching player.
    pub(super) fn evaluate(&mut self, position: &G) -> i32 {
        self.evaluator.score(position, self.me).clamp(-UNDECIDED, UNDECIDED)
    }

    /// The evaluation one move past the root, and how often that position has stood before.
    pub(super) fn glance(&mut self, mv: Move) -> (i32, usize) {
        let child = self.enter(self.root, mv);
        let score = self.evaluate(&child);
        self.evaluator.pop();
        (score, self.earlier.get(&child.key()).copied().unwrap_or(0))
    }

    /// The score of `mv` for the side that plays it. `line` becomes `mv` and the best play after it.
    pub(super) fn try_move(
        &mut self,
        position: &G,
        mv: Move,
        mut window: Window,
        promise: Promise,
        line: &mut Vec<Move>,
    ) -> i32 {
        let is_mine = position.turn() == self.me;
        let defers = std::mem::take(&mut window.deferring) == Some(mv);
        let opposition = self.opposition;
        self.opposition = opposition.after(position.turn(), defers);
        self.own_moves += i32::from(is_mine);
        let mut child = self.enter(position, mv);
        line.clear();
        line.push(mv);
        if window.depth > 0 || defers {
            self.pass_bystanders(&mut child, line);
        }
        // The reply is still to come, so it keeps its ply.
        window.depth += u32::from(defers && child.turn() != self.me);
        let entered = line.len();

        let score = match self.verdict(&child, is_mine && entered == 1) {
            Some(score) if is_mine => score,
            Some(score) => -score,
            None => {
                let mut search = |tree: &mut Self, window: Window| {
                    line.truncate(entered);
                    if (child.turn() == tree.me) == is_mine {
                        tree.node(&child, window, line)
                    } else {
                        -tree.node(&child, window.flipped(), line)
                    }
                };
                let refuted = promise
                    .scouts(window)
                    .map(|scout| search(self, scout))
                    .find(|&score| score <= window.alpha);
                refuted.unwrap_or_else(|| search(self, window))
            }
        };
        (0..entered).for_each(|_| self.evaluator.pop());
        self.own_moves -= i32::from(is_mine);
        self.opposition = opposition;
        score
    }

    fn enter(&mut self, position: &G, mv: Move) -> G {
        self.meter.count_node();
        let child = position.after(mv);
        self.evaluator.push(position, &child);
        child
    }

    /// Plays an idle move for each rival in turn whose choice does not matter.
    fn pass_bystanders(&mut self, position: &mut G, line: &mut Vec<Move>) {
        for _ in 1..position.players() {
            let is_over = || position.outcome().is_some() || self.is_put_out(position);
            if !self.opposition.is_bystander(position) || self.meter.is_spent() || is_over() {
                return;
            }
            let Some(mv) = self.opposition.idle_move(position) else { return };
            self.memory.has_guessed |= position.count_moves() > 1;
            *position = self.enter(position, mv);
            line.push(mv);
        }
    }

    fn is_put_out(&self, position: &G) -> bool {
        !self.was_out && position.is_out(self.me)
    }

    /// The searching player's score, if the game is over for them.
    fn verdict(&mut self, position: &G, by_own_move: bool) -> Option<i32> {
        let win = score::win(self.own_moves, by_own_move);
        if self.is_put_out(position) {
            return Some(-win);
        }
        let Some(outcome) = position.outcome().or_else(|| self.repetition(position)) else {
            return self.exact_score(position);
        };
        Some(match outcome.winner {
            Some(winner) if winner == self.me => win,
            _ if self.was_out => self.evaluate(position),
            Some(_) => -win,
            // A solitaire has nobody to draw with: whatever does not solve it fails.
            None if position.players() == 1 => -UNDECIDED,
            None => 0,
        })
    }

    /// The searching player's score, if the endgame tables have it.
    fn exact_score(&self, position: &G) -> Option<i32> {
        let is_mine = position.turn() == self.me;
        let win = |plies: u32| {
            let own_moves = if is_mine { plies.div_ceil(2) } else { plies / 2 };
            score::win(self.own_moves + own_moves as i32, is_mine == (plies % 2 == 1))
        };
        let for_mover = match self.tablebase?.probe(position)? {
            Exact::Win(plies) => win(plies),
            Exact::Draw => 0,
            Exact::Loss(plies) => -win(plies),
        };
        Some(if is_mine { for_mover } else { -for_mover })
    }

    /// A cycle within the search can be gone round again, so it counts as the third time.
    fn repetition(&self, position: &G) -> Option<Outcome> {
        let key = position.key();
        let is_third = self.earlier.get(&key).is_some_and(|&times| times >= 2);
        if is_third || self.path.contains(&key) { position.repetition_outcome() } else { None }
    }

    /// The score of a position in which the game goes on. Appends the best play to `line`.
    fn node(&mut self, position: &G, window: Window, line: &mut Vec<Move>) -> i32 {
        if self.meter.is_spent() {
            return 0;
        }
        self.path.push(position.key());
        let score = match window.depth {
            0 => self.captures(position, window, line),
            _ => self.all_moves(position, window, line),
        };
        self.path.pop();
        score
    }

    fn all_moves(&mut self, position: &G, window: Window, line: &mut Vec<Move>) -> i32 {
        let key = position.key() ^ self.salt;
        let known = self.memory.table.probe(key);
        let known = known.map(|it| Entry { score: score::delayed(it.score, self.own_moves), ..it });
        let Window { alpha, beta, depth, .. } = window;
        if let Some(entry) = known
            && window.is_narrow()
            && entry.settles(depth, alpha, beta)
        {
            return entry.score;
        }

        let candidates = order::ordered(position, known.map(|it| it.best), &self.memory.history);
        let deferring = self.opposition.deferring_move(position);
        let below = Window { depth: depth - 1, deferring, ..window };
        let (score, Some(best)) = self.best_of(position, &candidates, below, -INFINITE, line)
        else {
            return self.standing(position);
        };
        if self.meter.is_spent() {
            return 0;
        }
        let bound = if score >= beta {
            self.memory.history.learn(position, &candidates[..=best], depth);
            Bound::Lower
        } else if score > alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        let stored = score::delayed(score, -self.own_moves);
        self.memory
            .table
            .store(key, Entry { best: candidates[best].mv, score: stored, depth, bound });
        score
    }

    fn captures(&mut self, position: &G, window: Window, line: &mut Vec<Move>) -> i32 {
        let standing = self.standing(position);
        if standing >= window.beta || window.captures == 0 {
            return standing;
        }
        let below =
            Window { alpha: window.alpha.max(standing), captures: window.captures - 1, ..window };
        self.best_of(position, &order::gains(position), below, standing, line).0
    }

    /// The evaluation for the side to move.
    fn standing(&mut self, position: &G) -> i32 {
        if position.turn() == self.me { self.evaluate(position) } else { -self.evaluate(position) }
    }

    /// The best score from `floor` up, and the index of the candidate that has it.
    fn best_of(
        &mut self,
        position: &G,
        candidates: &[Candidate],
        mut window: Window,
        floor: i32,
        line: &mut Vec<Move>,
    ) -> (i32, Option<usize>) {
        let mut best = (floor, None);
        let start = line.len();
        let may_reduce = self.reduces && window.depth + 1 >= t::MULTI_LMR_DEPTH;
        let mut tried = self.spare_lines.pop().unwrap_or_default();
        for (index, candidate) in candidates.iter().enumerate() {
            let promise = match index {
                0 => Promise::High,
                _ if window.deferring == Some(candidate.mv) => Promise::Fair,
                t::MULTI_LMR_SPARED.. if may_reduce && candidate.gain <= 0 => Promise::Low,
                _ => Promise::Fair,
            };
            let score = self.try_move(position, candidate.mv, window, promise, &mut tried);
            if score > best.0 {
                best = (score, Some(index));
            }
            if score > window.alpha {
                window.alpha = score;
                line.truncate(start);
                line.extend_from_slice(&tried);
            }
            if score >= window.beta || self.meter.is_spent() {
                break;
            }
        }
        self.spare_lines.push(tried);
        best
    }
}

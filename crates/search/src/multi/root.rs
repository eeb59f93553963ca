//! Choosing among the first moves, one depth after another.

use std::cmp::Reverse;

use fastrand::Rng;
use oddboard_game::{Evaluator, Move, Multi, scramble};

use super::score::{self, INFINITE, UNDECIDED};
use super::tree::Tree;
use super::triage::{self, Fate};
use super::window::{Promise, Window};
use crate::tablebase::Tablebase;
use crate::tuning as t;
use crate::{Level, Line, Report, Request, Score};

const MAX_DEPTH: u32 = 64;

/// A first move, and what is known of it.
#[derive(Clone)]
struct Choice {
    fate: Fate,
    score: i32,
    /// What is taken off its score for going round in circles.
    boredom: i32,
    line: Vec<Move>,
}

pub(super) fn search<G: Multi, E: Evaluator<G>, T: Tablebase<G>>(
    mut tree: Tree<'_, G, E, T>,
    plies_played: usize,
    request: &Request,
    mut progress: impl FnMut(&Report),
) -> Report {
    let mut rng = Rng::with_seed(request.seed ^ tree.root.key() ^ scramble(plies_played as u64));
    let choices = first_look(&mut tree, request, &mut rng);
    tree.meter.end_grace();
    let mut root = Root { tree, choices, wanted: request.lines.max(1), depth: 0 };
    if root.choices.is_empty() {
        return root.report();
    }
    if request.level == Level::Beginner {
        root.choose_as_beginner(rng.u64(..));
        progress(&root.report());
        return root.report();
    }
    while root.depth < root.tree.meter.budget.depth().min(MAX_DEPTH) && root.deepen() {
        let report = root.report();
        progress(&report);
        if root.is_settled(&report, request) {
            break;
        }
    }
    root.report()
}

/// The first moves by their fate and evaluation, with equal ones in the seed's order.
fn first_look<G: Multi, E: Evaluator<G>, T: Tablebase<G>>(
    tree: &mut Tree<'_, G, E, T>,
    request: &Request,
    rng: &mut Rng,
) -> Vec<Choice> {
    let root = tree.root;
    let mut moves = request.root_moves(root);
    rng.shuffle(&mut moves);
    moves.sort_by_key(|&mv| Reverse(root.gain(mv)));
    let standing = tree.evaluate(root);
    let look = |&mv: &Move| {
        let is_late = tree.meter.is_spent();
        let fate = if is_late { Fate::Unknown } else { triage::fate(root, mv, &mut tree.meter) };
        let (glance, returns) = if is_late { (standing, 0) } else { tree.glance(mv) };
        let is_boring = returns > 0 && root.repetition_outcome().is_none();
        let boredom = if is_boring {
            t::MULTI_BOREDOM * returns.min(t::MULTI_MOST_RETURNS) as i32
        } else {
            0
        };
        let score = match fate {
            Fate::Wins => score::win(1, true),
            Fate::Loses => -score::win(1, true),
            _ => score::lessened(glance, boredom),
        };
        Choice { fate, score, boredom, line: vec![mv] }
    };
    let mut choices: Vec<_> = moves.iter().map(look).collect();
    sort(&mut choices);
    choices
}

fn sort(choices: &mut [Choice]) {
    choices.sort_by_key(|choice| (choice.fate, Reverse(choice.score)));
}

struct Root<'a, G, E, T> {
    tree: Tree<'a, G, E, T>,
    /// Best first. Only the scores of the first `wanted` are exact.
    choices: Vec<Choice>,
    wanted: usize,
    /// The last depth that was finished.
    depth: u32,
}

impl<G: Multi, E: Evaluator<G>, T: Tablebase<G>> Root<'_, G, E, T> {
    fn choose_as_beginner(&mut self, seed: u64) {
        let root = self.tree.root;
        let standing = self.tree.evaluate(root);
        // The evaluation knows what is attacked, so the beginner is shown only a little of it.
        let judge = |choice: &Choice, _| {
            if matches!(choice.fate, Fate::Wins | Fate::Loses) {
                return Some(choice.score);
            }
            let sense =
                (choice.score - standing).clamp(-t::MULTI_BEGINNER_SENSE, t::MULTI_BEGINNER_SENSE);
            Some(root.gain(choice.line[0]).saturating_add(sense).clamp(-UNDECIDED, UNDECIDED))
        };
        t::MULTI_BEGINNER.rank(&mut self.choices, seed, judge);
        self.depth = 1;
    }

    /// Searches one ply deeper, and tells whether it finished.
    fn deepen(&mut self) -> bool {
        let mut found: Vec<Choice> = Vec::with_capacity(self.choices.len());
        for choice in &self.choices {
            let to_beat = found.get(self.wanted - 1);
            let mut choice = choice.clone();
            if to_beat.is_some_and(|rival| rival.fate < choice.fate) {
                found.push(choice);
                continue;
            }
            let alpha = to_beat.map_or(-INFINITE, |rival| rival.score);
            let promise = if to_beat.is_some() { Promise::Fair } else { Promise::High };
            let root = self.tree.root;
            let mv = choice.line[0];
            let window = Window::above(score::lessened(alpha, -choice.boredom), self.depth);
            let score = self.tree.try_move(root, mv, window, promise, &mut choice.line);
            if self.tree.meter.is_spent() {
                break;
            }
            // A move that fails has only a bound, so it keeps its place among the others that do.
            choice.score = if score > window.alpha {
                score::lessened(score, choice.boredom)
            } else {
                -INFINITE
            };
            let rank = |it: &Choice| (it.fate, Reverse(it.score));
            let place = found.partition_point(|other| rank(other) <= rank(&choice));
            found.insert(place, choice);
        }
        self.tree.meter.total_nodes();
        let is_finished = found.len() == self.choices.len();
        // The old best moves came first, so what has beaten them in a part of a depth is better.
        if is_finished || found.len() >= self.wanted {
            self.choices = found;
        }
        self.depth += u32::from(is_finished);
        is_finished
    }

    /// Whether a deeper search would be wasted, or is not allowed.
    fn is_settled(&self, report: &Report, request: &Request) -> bool {
        let meter = &self.tree.meter;
        let is_forced = self.choices.len() == 1 && request.clock.is_some();
        let rounds = self.depth / self.tree.root.players() as u32;
        let is_answered =
            |most| report.score.mates_within(most) || (rounds > most && !request.is_limited());
        let is_seen_out =
            |it: &Choice| score::is_decided(it.score) && it.line.len() <= self.depth as usize;
        is_forced
            || request.mate.is_some_and(is_answered)
            || self.choices.iter().take(self.wanted).all(is_seen_out)
            || !meter.budget.allows_deepening(1.0)
    }

    fn report(&self) -> Report {
        let line = |choice: &Choice| {
            let is_proven = choice.fate == Fate::Wins || self.tree.proves_wins();
            let score = match choice.fate {
                Fate::Exposed => -score::win(1, false),
                _ if is_proven => choice.score,
                _ => choice.score.min(UNDECIDED),
            };
            Line { score: score::public(score), moves: self.tree.expected_play(&choice.line) }
        };
        let lines: Vec<_> = self.choices.iter().take(self.wanted).map(line).collect();
        let score = lines.first().map_or_else(|| self.final_score(), |line| line.score);
        let meter = &self.tree.meter;
        Report {
            score,
            lines,
            depth: self.depth,
            nodes: meter.nodes(),
            elapsed: meter.budget.elapsed(),
        }
    }

    /// The score of a root without moves.
    fn final_score(&self) -> Score {
        let root = self.tree.root;
        match root.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == root.turn() => Score::Centipawns(UNDECIDED),
            Some(_) => Score::Mate(0),
            None => Score::Centipawns(0),
        }
    }
}

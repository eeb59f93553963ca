//! Choosing a move from the tables.

use std::cmp::Reverse;
use std::collections::HashSet;

use oddboard_game::{Game, Move};

use super::{Exact, Tablebase};
use crate::budget::Budget;
use crate::tuning::TABLEBASE_REPETITION_PLIES;
use crate::{Line, Report, Request, Score};

/// What the tables say of a root.
pub(crate) enum Advice {
    /// No search is needed.
    Settled(Report),
    /// The fifty-move rule may come before the mate, unless a capture or pawn move resets the clock.
    /// These are the moves that keep the result, best first by the tables.
    Doubtful { moves: Vec<Move>, is_winning: bool },
}

/// A result, and whether the clock leaves it standing.
#[derive(Clone, Copy)]
struct Prospect {
    exact: Exact,
    is_sure: bool,
}

impl Prospect {
    /// The same for the player whose move led here.
    fn before(self) -> Self {
        let exact = match self.exact {
            Exact::Win(plies) => Exact::Loss(plies + 1),
            Exact::Draw => Exact::Draw,
            Exact::Loss(plies) => Exact::Win(plies + 1),
        };
        Self { exact, ..self }
    }

    /// Greater is better: the kind of result, and then its length.
    fn rank(self) -> (i32, i64) {
        let weight = 1 + i32::from(self.is_sure);
        match self.exact {
            Exact::Win(plies) => (weight, -i64::from(plies)),
            Exact::Draw => (0, 0),
            Exact::Loss(plies) => (-weight, i64::from(plies)),
        }
    }

    fn score(self) -> Score {
        match self.exact {
            Exact::Win(plies) if self.is_sure => Score::Mate(plies.div_ceil(2) as i32),
            Exact::Loss(plies) if self.is_sure => Score::Mate(-(plies.div_ceil(2) as i32)),
            _ => Score::Centipawns(self.rank().0),
        }
    }
}

/// The tables, with what they do not know: the game so far, and its clock.
pub(crate) struct Adviser<'a, G, T> {
    tablebase: &'a T,
    /// The plies on a position's fifty-move clock, if the game has one.
    clock: fn(&G) -> Option<usize>,
    /// The keys of the positions that have stood twice.
    repeated: HashSet<u64>,
}

impl<'a, G: Game, T: Tablebase<G>> Adviser<'a, G, T> {
    /// `None` unless the tables hold `root`, which follows `history`.
    pub(crate) fn new(
        tablebase: &'a T,
        root: &G,
        history: &[u64],
        clock: fn(&G) -> Option<usize>,
    ) -> Option<Self> {
        tablebase.probe(root)?;
        let mut seen = HashSet::from([root.key()]);
        let repeated = history.iter().copied().filter(|&key| !seen.insert(key)).collect();
        Some(Self { tablebase, clock, repeated })
    }

    /// `None` unless the result of each of `moves` is known. Equal ones keep their order.
    pub(crate) fn advise(
        &self,
        root: &G,
        moves: &[Move],
        request: &Request,
        budget: &Budget,
    ) -> Option<Advice> {
        let plies = if self.repeated.is_empty() { 0 } else { TABLEBASE_REPETITION_PLIES };
        let ranked = self.ranked(root, moves, plies)?;
        let &(_, best) = ranked.first()?;
        if !best.is_sure {
            let alike = ranked.iter().filter(|(_, it)| it.rank().0 == best.rank().0);
            let moves = alike.map(|&(mv, _)| mv).collect();
            return Some(Advice::Doubtful { moves, is_winning: best.rank().0 > 0 });
        }
        let line = |&(mv, prospect): &(Move, Prospect)| Line {
            score: prospect.score(),
            moves: self.best_play(root, mv, prospect, budget),
        };
        let lines: Vec<_> = ranked.iter().take(request.lines.max(1)).map(line).collect();
        Some(Advice::Settled(Report {
            score: best.score(),
            // More depth could not change it.
            depth: request.depth.unwrap_or(lines[0].moves.len() as u32),
            lines,
            nodes: moves.len() as u64,
            elapsed: budget.elapsed(),
        }))
    }

    /// `first`, and then the best moves to the mate, as far as there is time to list them.
    fn best_play(&self, root: &G, first: Move, prospect: Prospect, budget: &Budget) -> Vec<Move> {
        let mut line = vec![first];
        let (Exact::Win(plies) | Exact::Loss(plies)) = prospect.exact else { return line };
        let mut position = root.after(first);
        while line.len() < plies as usize && !budget.is_late() {
            let ranked = self.ranked(&position, &position.legal_moves(), 0).unwrap_or_default();
            let Some(&(mv, _)) = ranked.first() else { break };
            position.play_unchecked(mv);
            line.push(mv);
        }
        line
    }

    /// `moves` with their prospects for the mover, best first.
    fn ranked(&self, position: &G, moves: &[Move], plies: u32) -> Option<Vec<(Move, Prospect)>> {
        let rate = |&mv: &Move| Some((mv, self.prospect(&position.after(mv), plies)?.before()));
        let mut ranked: Vec<_> = moves.iter().map(rate).collect::<Option<_>>()?;
        ranked.sort_by_key(|(_, prospect)| Reverse(prospect.rank()));
        Some(ranked)
    }

    /// The prospect of the player to move, with `plies` more played out to see a repetition coming.
    fn prospect(&self, position: &G, plies: u32) -> Option<Prospect> {
        let mut outcome = position.outcome();
        if outcome.is_none() && self.repeated.contains(&position.key()) {
            outcome = position.repetition_outcome();
        }
        if let Some(outcome) = outcome {
            let exact = match outcome.winner {
                None => Exact::Draw,
                Some(winner) if winner == position.turn() => Exact::Win(0),
                Some(_) => Exact::Loss(0),
            };
            return Some(Prospect { exact, is_sure: true });
        }
        if plies > 0
            && let Some(ranked) = self.ranked(position, &position.legal_moves(), plies - 1)
        {
            return ranked.first().map(|&(_, prospect)| prospect);
        }
        let exact = self.tablebase.probe(position)?;
        let is_sure = (self.clock)(position).is_none_or(|clock| exact.is_sure(clock));
        Some(Prospect { exact, is_sure })
    }
}

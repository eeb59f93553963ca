//! Making a move.

use oddboard_game::{Move, MoveList};
use smallvec::SmallVec;

use super::{Budget, Code, State, View};
use crate::rules::{NOWHERE, Piece, Rules};

pub(crate) type Taken = SmallVec<[Piece; 2]>;

impl State {
    /// Plays `mv` and tests the goals.
    pub(crate) fn play(&mut self, rules: &Rules, mv: Move) {
        let taken = self.perform(rules, &Budget::default(), mv);
        self.judge(rules, &taken);
    }

    /// Changes the pieces and the turn, and gives what was captured.
    pub(crate) fn perform(&mut self, rules: &Rules, budget: &Budget, mv: Move) -> Taken {
        let mut taken = Taken::new();
        if let Code::Plain { from, to, change } = Code::of(mv) {
            if !self.at(to).is_none() {
                taken.push(self.at(to));
            }
            self.put(rules, to, change.apply(rules, self.at(from)));
            self.put(rules, from, Piece::NONE);
            self.last = [from, to];
            self.partial = None;
        } else {
            let delta = View::new(rules, self, budget).delta(mv);
            delta.changes.iter().for_each(|&(cell, piece)| self.put(rules, cell, piece));
            delta.drawn.iter().for_each(|&piece| self.change_store(piece, -1));
            self.last = delta.legs.first().map_or([NOWHERE; 2], |leg| [leg.from, leg.to]);
            taken = delta.taken;
            self.partial = delta.partial;
        }
        if rules.options.recycle_captures {
            taken.iter().for_each(|&piece| self.change_store(piece, 1));
        }
        self.mover = rules.order.turns[usize::from(self.turn)].seat;
        if !self.goes_on(rules, budget) {
            self.partial = None;
            self.turn = self.turn_after(rules, self.turn);
        }
        taken
    }

    /// Whether a partial move is under way, and its piece has a further move.
    pub(crate) fn goes_on(&self, rules: &Rules, budget: &Budget) -> bool {
        self.partial.is_some_and(|partial| {
            let mut moves = MoveList::new();
            View::new(rules, self, budget).generate(
                self.acting(rules),
                Some(partial.cell),
                &mut moves,
            );
            !moves.is_empty()
        })
    }
}

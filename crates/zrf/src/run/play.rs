//! Making a move.

use oddboard_game::{Move, MoveList};
use smallvec::SmallVec;

use super::{Budget, Code, MoveDelta, Scope, State, View};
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
        let Code::Plain { from, to, change } = Code::of(mv) else {
            let delta = View::new(rules, self, budget).delta(mv);
            self.apply(rules, budget, &delta);
            return delta.taken;
        };
        let mut taken = Taken::new();
        if !self.at(to).is_none() {
            taken.push(self.at(to));
        }
        self.put(rules, to, change.apply(rules, self.at(from)));
        self.put(rules, from, Piece::NONE);
        self.last = [from, to];
        self.partial = None;
        self.finish_move(rules, budget, &taken);
        taken
    }

    /// Changes the pieces and the turn as `delta` says.
    pub(crate) fn apply(&mut self, rules: &Rules, budget: &Budget, delta: &MoveDelta) {
        delta.changes.iter().for_each(|&(cell, piece)| self.put(rules, cell, piece));
        delta.drawn.iter().for_each(|&piece| self.change_store(piece, -1));
        self.last = delta.legs.first().map_or([NOWHERE; 2], |leg| [leg.from, leg.to]);
        self.partial = delta.partial;
        self.finish_move(rules, budget, &delta.taken);
    }

    #[inline]
    fn finish_move(&mut self, rules: &Rules, budget: &Budget, taken: &[Piece]) {
        if rules.options.recycle_captures {
            taken.iter().for_each(|&piece| self.change_store(piece, 1));
        }
        self.mover = rules.order.turns[usize::from(self.turn)].seat;
        if !self.goes_on(rules, budget) {
            self.partial = None;
            self.turn = self.turn_after(rules, self.turn);
        }
    }

    /// Whether a partial move is under way, and its piece has a further move.
    pub(crate) fn goes_on(&self, rules: &Rules, budget: &Budget) -> bool {
        self.partial.is_some_and(|partial| {
            let mut moves = MoveList::new();
            let scope = Scope::Piece(partial.cell);
            View::new(rules, self, budget).generate(self.acting(rules), scope, &mut moves);
            !moves.is_empty()
        })
    }
}

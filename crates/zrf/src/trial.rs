//! Trying one piece on a board that is made up, for diagrams and for estimates of its worth.

use oddboard_game::MoveList;

use crate::Position;
use crate::rules::{ANY_TYPE, Cell, Piece, Turn};
use crate::run::{Budget, MoveDelta, Scope, State, View};

pub(crate) struct Trial {
    pub state: State,
    pub deltas: Vec<MoveDelta>,
    /// What it has cost, and the cells that interpreted blocks have read.
    pub budget: Budget,
}

impl Position {
    /// The moves that `mover` would have from `cell` among just `others`, whatever the turn order,
    /// check and the priorities say.
    pub(crate) fn trial(&self, mover: Piece, cell: Cell, others: &[(Cell, Piece)]) -> Trial {
        let rules = &*self.rules;
        let mut state = State::empty(rules);
        for &(cell, piece) in others.iter().chain([&(cell, mover)]) {
            state.put(rules, cell, piece);
        }
        let owner = mover.owner;
        let budget = Budget::default();
        let mut deltas = Vec::new();
        if let Some(turn) = rules.order.turns.iter().position(|turn| turn.owner == owner) {
            state.turn = turn as u16;
            let view = View::new(rules, &state, &budget);
            let mut moves = MoveList::new();
            let turn = Turn { seat: owner, owner, types: ANY_TYPE };
            view.generate(turn, Scope::Piece(cell), &mut moves);
            deltas.extend(moves.iter().map(|&mv| view.delta(mv)));
        }
        Trial { state, deltas, budget }
    }
}

//! The position of any loaded game.

use std::fmt;
use std::sync::Arc;

use oddboard_game::{Game, Move, MoveList, Multi, Notation, Outcome, Player, Reason};

use crate::Error;
use crate::rules::Rules;
use crate::run::{Budget, MoveDelta, State, View};

/// A position of a game from a rules file, with that game's compiled rules.
#[derive(Clone)]
pub struct Position {
    pub(crate) rules: Arc<Rules>,
    pub(crate) state: State,
}

impl Position {
    pub(crate) fn start(rules: Rules) -> Self {
        Self { state: State::start(&rules), rules: Arc::new(rules) }
    }

    pub(crate) fn with_state(&self, state: State) -> Self {
        Self { rules: self.rules.clone(), state }
    }

    /// Asks one question of the rules, with a full budget of steps.
    #[inline]
    pub(crate) fn ask<T>(&self, question: impl FnOnce(View) -> T) -> T {
        question(View::new(&self.rules, &self.state, &Budget::default()))
    }

    pub(crate) fn delta(&self, mv: Move) -> MoveDelta {
        self.ask(|view| view.delta(mv))
    }

    /// The game's title.
    pub fn title(&self) -> &str {
        &self.rules.title
    }

    /// Whether the player to move could lose a piece that `checkmated` names.
    pub fn in_check(&self) -> bool {
        self.ask(|view| view.is_checked(self.state.turn))
    }

    /// The result, if a goal has ended the game. Unlike [`Game::outcome`] it generates no moves,
    /// and so misses checkmate and stalemate.
    #[doc(hidden)]
    pub fn verdict(&self) -> Option<Outcome> {
        self.state.verdict
    }

    /// The error of a move block that runs past a limit here. Such a position has no legal moves,
    /// and is drawn by adjudication.
    pub fn overrun(&self) -> Option<Error> {
        let fault = self.ask(|view| {
            view.legal_moves(&mut MoveList::new());
            view.budget.fault()
        });
        fault.map(|fault| self.rules.sources.explain(fault))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.title()).field(&self.position_text()).finish()
    }
}

impl Game for Position {
    fn players(&self) -> usize {
        self.rules.order.players
    }

    fn seats(&self) -> usize {
        self.rules.order.contestants
    }

    fn turn(&self) -> Player {
        Player::new(self.state.acting(&self.rules).seat.into())
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        if moves.is_empty() {
            self.ask(|view| view.legal_moves(moves));
        } else {
            moves.extend_from_slice(&self.legal_moves());
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        self.state.play(&self.rules, mv);
    }

    fn key(&self) -> u64 {
        self.state.key()
    }

    fn outcome(&self) -> Option<Outcome> {
        let stuck = |view: View| {
            let mut moves = MoveList::new();
            view.legal_moves(&mut moves);
            if view.budget.has_failed() {
                return Some(Outcome::draw(Reason::Adjudication));
            }
            let (ending, reason) = moves.is_empty().then(|| view.stuck_ending())?;
            let seat = self.state.acting(&self.rules).seat;
            Some(self.state.outcome_for(&self.rules, seat, ending, reason))
        };
        self.state.verdict.or_else(|| self.ask(stuck))
    }

    fn after_null(&self) -> Option<Self> {
        if self.state.partial.is_some() || self.state.verdict.is_some() || self.in_check() {
            return None;
        }
        let mut next = self.clone();
        next.state.perform(&self.rules, &Budget::default(), crate::run::Code::Pass.pack());
        Some(next)
    }

    fn repetition_outcome(&self) -> Option<Outcome> {
        Some(self.state.repetition_outcome(&self.rules))
    }
}

impl Multi for Position {
    /// The rules give pieces no values, so each that is taken counts as a pawn.
    fn gain(&self, mv: Move) -> i32 {
        100 * self.delta(mv).taken.len() as i32
    }
}

//! The position of any loaded game.

use std::fmt;
use std::sync::{Arc, OnceLock};

use oddboard_game::{Game, Move, MoveList, Multi, Notation, Outcome, Player, Reason};

use crate::Error;
use crate::rules::{Cell, Rules};
use crate::run::{Budget, MoveDelta, State, View};

/// A position of a game from a rules file, with that game's compiled rules.
pub struct Position {
    pub(crate) rules: Arc<Rules>,
    pub(crate) state: State,
    /// The legal moves, sorted by the cell that they reach. Writing a move needs its fellows there.
    moves_by_end: OnceLock<Box<[(Cell, Move)]>>,
}

impl Clone for Position {
    #[inline(always)]
    fn clone(&self) -> Self {
        self.with_state(self.state.clone())
    }
}

impl Position {
    pub(crate) fn start(rules: Rules) -> Self {
        let state = State::start(&rules);
        Self { rules: Arc::new(rules), state, moves_by_end: OnceLock::new() }
    }

    #[inline(always)]
    pub(crate) fn with_state(&self, state: State) -> Self {
        Self { rules: self.rules.clone(), state, moves_by_end: OnceLock::new() }
    }

    /// Asks one question of the rules, with a full budget of steps.
    #[inline]
    pub(crate) fn ask<T>(&self, question: impl FnOnce(View) -> T) -> T {
        question(View::new(&self.rules, &self.state, &Budget::default()))
    }

    pub(crate) fn delta(&self, mv: Move) -> MoveDelta {
        self.ask(|view| view.delta(mv))
    }

    /// The legal moves whose first leg ends on `end`, in their order. A pass ends nowhere.
    pub(crate) fn moves_to(&self, end: Cell) -> impl Iterator<Item = Move> {
        let moves = self.moves_by_end.get_or_init(|| {
            let with_end = |mv| (self.delta(mv).end(), mv);
            let mut moves: Box<[_]> = self.legal_moves().into_iter().map(with_end).collect();
            moves.sort_by_key(|&(end, _)| end);
            moves
        });
        let first = moves.partition_point(|it| it.0 < end);
        moves[first..].iter().take_while(move |it| it.0 == end).map(|it| it.1)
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
    #[inline]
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

    #[inline]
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
        self.moves_by_end.take();
    }

    #[inline]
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

//! Positions and moves as people see them.

mod diagram;
mod fen;
mod guide;
mod illegal;
mod lessons;
mod picture;
mod rights;
mod san;
mod words;

use oddboard_game::{
    Dialect, Frame, Gesture, Guide, Matcher, Move, Notation, Outcome, PositionError, Reason, Scene,
};

pub(crate) use self::diagram::Diagram;
use crate::Position;
use crate::ending::Goal;
use crate::man::{Effect, MoveBits};

impl<const WORDS: usize> Notation for Position<WORDS> {
    fn read_position(&self, text: &str, dialect: Dialect) -> Result<Self, PositionError> {
        Self::from_fen(self.tables, text, dialect)
    }

    fn write_position(&self, dialect: Dialect) -> String {
        self.fen(dialect)
    }

    fn write_move(&self, mv: Move, dialect: Dialect) -> String {
        let name = |cell| self.tables.board.name(cell, dialect);
        let mut text = name(mv.origin()) + &name(self.written_target(mv));
        match mv.effect() {
            Effect::Promotion(kind) => {
                text.push(self.tables.piece(kind).letter.to_ascii_lowercase())
            }
            Effect::TurnOver => text.push('+'),
            _ => {}
        }
        text
    }

    fn short_move(&self, mv: Move) -> String {
        self.san(mv)
    }

    fn spell(&self, mv: Move, matcher: &mut Matcher<'_>) {
        self.offer_spellings(mv, matcher);
    }

    fn why_illegal(&self, typed: &str) -> Option<String> {
        self.explain(typed)
    }

    fn undefended(&self) -> Option<Vec<String>> {
        let mut squares = self.occupied_squares();
        squares.retain(|&square| {
            self.piece_on(square).is_some_and(|(side, _)| self.attackers(square, side).is_empty())
        });
        Some(squares.iter().map(ToString::to_string).collect())
    }

    fn scene(&self) -> Scene {
        self.picture()
    }

    fn gesture(&self, mv: Move) -> Gesture {
        let [from, to] = [mv.origin(), self.written_target(mv)].map(|cell| self.name(cell));
        let becomes = self.promoted_kind(mv).map(|kind| self.tables.piece(kind).name.as_str());
        // A piece that need not promote is offered beside those that it could become.
        let may_promote = |mv: Move| self.tables.role(self.man(mv.origin())).promotes_in.any();
        let stays = may_promote(mv) && self.has_twin(mv);
        Gesture::new(from, to).with_choice(becomes.or(stays.then_some("stay")))
    }

    fn guide(&self) -> Guide {
        guide::guide(self.tables)
    }

    fn move_number(&self) -> Option<u32> {
        Some(self.move_number)
    }

    fn frame(&self) -> Option<Frame> {
        Some(picture::frame(self.tables))
    }

    fn outcome_text(&self, outcome: Outcome) -> String {
        let idle_moves = self.tables.rules.goals.idle_moves;
        let phrase = match (outcome.reason, self.reached_goal()) {
            (Reason::Goal, Some((Goal::Extinction, _))) => "by extinction".to_owned(),
            (Reason::Goal, Some((Goal::Flag, _))) => "by reaching the goal".to_owned(),
            (Reason::Goal, Some((Goal::Checks, _))) => "with the last check".to_owned(),
            (Reason::FiftyMoves, _) if idle_moves != 50 => format!("by the {idle_moves}-move rule"),
            (reason, _) => reason.phrase().to_owned(),
        };
        match outcome.winner {
            Some(winner) => format!("{} wins {phrase}", self.player_name(winner)),
            None => format!("Draw {phrase}"),
        }
    }
}

impl<const WORDS: usize> Position<WORDS> {
    fn name(&self, cell: crate::board::Cell) -> String {
        self.tables.board.name(cell, Dialect::Standard)
    }
}

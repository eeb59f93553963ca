use oddboard_game::{Game, Move, MoveError, Notation};
use oddboard_referee::Position;

use crate::Fault;

/// How the null move is written.
pub(crate) const NULL_TEXT: &str = "--";

/// A position that moves along a line, and numbers its moves.
///
/// A number lasts for one round of the players.
#[derive(Clone, Debug)]
pub struct Cursor {
    position: Position,
    number: u32,
    opens_round: bool,
}

impl Cursor {
    /// A cursor before the first move from `start`.
    pub fn new(start: Position) -> Self {
        let number = start.move_number().unwrap_or(1);
        Self { number, opens_round: start.turn().index() == 0, position: start }
    }

    /// The position that it has reached.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn into_position(self) -> Position {
        self.position
    }

    /// Whether the next move is the first with its number.
    pub fn opens_round(&self) -> bool {
        self.opens_round
    }

    /// The next move's number: `12.` if it opens the round, else `12...`.
    pub fn label(&self) -> String {
        format!("{}{}", self.number, if self.opens_round { "." } else { "..." })
    }

    /// The short text of `mv`, which is legal here or [`Move::NULL`].
    pub fn short_move(&self, mv: Move) -> String {
        if mv == Move::NULL { NULL_TEXT.to_owned() } else { self.position.short_move(mv) }
    }

    /// Plays `mv`, which is legal here or [`Move::NULL`].
    #[inline]
    pub fn step(&mut self, mv: Move) {
        let mover = self.position.turn();
        if mv != Move::NULL {
            self.position.play_unchecked(mv);
        } else if let Some(next) = self.position.after_null() {
            self.position = next;
        }
        let next = self.position.turn();
        self.opens_round = next < mover || (next == mover && self.position.players() == 1);
        self.number = self.number.saturating_add(u32::from(self.opens_round));
    }

    /// The null move, written as `text`, if it can be made here.
    pub(crate) fn null_move(&self, text: &str) -> Result<Move, MoveError> {
        self.position.after_null().map(|_| Move::NULL).ok_or_else(|| MoveError::Illegal {
            text: text.to_owned(),
            reason: Some("the turn cannot be handed over in this position".to_owned()),
        })
    }

    pub(crate) fn fault(&self, cause: MoveError) -> Fault {
        Fault::Move { number: self.label(), cause }
    }
}

//! The moves of a game, as a scoresheet lists them.

use oddboard_game::{Move, printable};
use oddboard_record::Cursor;
use oddboard_referee::Referee;

/// Moves in their short texts, one round to an item: `1. e4 e5`.
pub(crate) struct Scoresheet {
    cursor: Cursor,
    rounds: Vec<String>,
}

impl Scoresheet {
    /// An empty sheet, which begins at `cursor`.
    pub fn new(cursor: Cursor) -> Self {
        Self { cursor, rounds: Vec::new() }
    }

    /// The sheet of all the moves of `game`.
    pub fn of(game: &Referee) -> Self {
        let mut sheet = Self::new(Cursor::new(game.start().clone()));
        game.moves().iter().for_each(|&mv| sheet.add(mv));
        sheet
    }

    pub fn add(&mut self, mv: Move) {
        let text = printable(&self.cursor.short_move(mv));
        match self.rounds.last_mut().filter(|_| !self.cursor.opens_round()) {
            Some(round) => round.extend([" ", &text]),
            None => self.rounds.push(format!("{} {text}", self.cursor.label())),
        }
        self.cursor.step(mv);
    }

    pub fn rounds(&self) -> &[String] {
        &self.rounds
    }

    /// Where the next move is played.
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }
}

//! The moves of a game, as a scoresheet lists them.

use oddboard_game::{Game, Move, printable};
use oddboard_record::Cursor;
use oddboard_referee::Referee;

use crate::layout;
use crate::material::Material;

/// A game's moves and captures. It grows with the game, so that no turn goes over the earlier ones.
pub(crate) struct Scoresheet {
    /// Where the next move is played.
    pub cursor: Cursor,
    /// The short texts, one round to an item: `1. e4 e5`.
    pub rounds: Vec<String>,
    pub material: Material,
}

impl Scoresheet {
    pub(crate) fn of(game: &Referee) -> Self {
        let cursor = Cursor::new(game.start().clone());
        let mut sheet = Self { cursor, rounds: Vec::new(), material: Material::new(game.start()) };
        game.moves().iter().for_each(|&mv| sheet.add(mv));
        sheet
    }

    pub(crate) fn add(&mut self, mv: Move) {
        let mover = self.cursor.position().turn();
        write(mv, &mut self.cursor, &mut self.rounds);
        self.material.follow(mover, self.cursor.position());
    }
}

/// As many whole rounds of `moves` from `cursor` as fit in `width`, and at least one.
pub(crate) fn listed(cursor: &Cursor, moves: impl Iterator<Item = Move>, width: usize) -> String {
    let mut cursor = cursor.clone();
    let mut rounds = Vec::new();
    moves.for_each(|mv| write(mv, &mut cursor, &mut rounds));
    layout::fill(rounds, " ", width).into_iter().next().unwrap_or_default()
}

fn write(mv: Move, cursor: &mut Cursor, rounds: &mut Vec<String>) {
    let text = printable(&cursor.short_move(mv));
    match rounds.last_mut().filter(|_| !cursor.opens_round()) {
        Some(round) => round.extend([" ", &text]),
        None => rounds.push(format!("{} {text}", cursor.label())),
    }
    cursor.step(mv);
}

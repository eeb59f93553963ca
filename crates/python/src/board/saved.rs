//! A board as it is pickled. It holds only text, so it outlives any change to a move's bits.

use oddboard_game::Notation;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::Board;
use crate::errors::{Error, raise};
use crate::moves::Move;

const VERSION: u32 = 1;

/// A `dict` in Python.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub(super) struct Saved {
    version: u32,
    variant: String,
    game: Option<String>,
    players: Option<usize>,
    /// With these, the board opens where its rules file is not.
    rules: Option<String>,
    seed: u64,
    start: String,
    moves: Vec<String>,
    roll: Option<String>,
}

impl Saved {
    pub(super) fn of(board: &Board) -> Self {
        let choice = board.variant.choice();
        let is_rolled_by_hand = !board.game.is_roll_seeded();
        Self {
            version: VERSION,
            variant: choice.name.clone(),
            game: choice.game.clone(),
            players: choice.players,
            rules: board.variant.rules().map(|text| text.to_string()),
            seed: board.game.seed(),
            start: board.game.start().position_text(),
            moves: board.move_stack().iter().map(Move::uci).collect(),
            roll: board.roll().filter(|_| is_rolled_by_hand).map(str::to_owned),
        }
    }
}

pub(super) fn restore(state: &Bound<'_, PyAny>) -> PyResult<Board> {
    let version: u32 = state.get_item("version")?.extract()?;
    if version != VERSION {
        let cause = format!("this board was pickled in version {version}, by a later oddboard");
        return Err(raise::<Error>(cause));
    }
    let Saved { variant, game, players, rules, seed, start, moves, roll, .. } = state.extract()?;
    let mut board =
        Board::new(variant.into(), Some(&start), game, players, rules.as_deref(), Some(seed))?;
    for text in moves {
        board.push(&PyString::new(state.py(), &text))?;
    }
    if let Some(roll) = roll {
        board.set_roll(&roll)?;
    }
    Ok(board)
}

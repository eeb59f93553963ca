//! Results that are plain data. Their classes are in `python/oddboard/_values.py`.

use oddboard_game::{Figure, Game, Notation, Outcome, Player};
use oddboard_referee::Position;
use oddboard_search::Score;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::errors::{Error, raise};

pub(crate) type Value<'py> = PyResult<Bound<'py, PyAny>>;

pub(crate) fn make<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> Value<'py> {
    static VALUES: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let values = VALUES.get_or_try_init(py, || py.import("oddboard._values").map(Bound::unbind))?;
    values.bind(py).call_method1(class, fields)
}

/// A player, as the program's JSON names one: `white`, `black`, or a number from 1.
#[derive(PartialEq, FromPyObject, IntoPyObject)]
pub(crate) enum Seat {
    Side(String),
    Number(usize),
}

impl Seat {
    pub(crate) fn of(position: &Position, player: Player) -> Self {
        position
            .side_id(player)
            .map_or(Self::Number(player.number()), |it| Self::Side(it.to_owned()))
    }

    pub(crate) fn player(&self, position: &Position) -> PyResult<Player> {
        let count = position.players();
        let is_named = |player: &Player| {
            *self == Self::of(position, *player) || *self == Self::Number(player.number())
        };
        let unknown = || raise::<Error>(format!("there is no such player among the {count}"));
        (0..count).map(Player::new).find(is_named).ok_or_else(unknown)
    }
}

pub(crate) fn outcome<'py>(py: Python<'py>, position: &Position, outcome: Outcome) -> Value<'py> {
    let winner = outcome.winner.map(|winner| Seat::of(position, winner));
    make(py, "Outcome", (winner, outcome.reason.id(), position.outcome_text(outcome)))
}

pub(crate) fn piece<'py>(py: Python<'py>, position: &Position, figure: &Figure) -> Value<'py> {
    let owner = Seat::of(position, figure.owner);
    make(py, "Piece", (owner, figure.letter, &figure.name, figure.count))
}

pub(crate) fn score(py: Python<'_>, score: Score) -> Value<'_> {
    let cp = if let Score::Centipawns(cp) = score { Some(cp) } else { None };
    let mate = if let Score::Mate(moves) = score { Some(moves) } else { None };
    make(py, "Score", (cp, mate, score.win_chance(), score.to_string()))
}

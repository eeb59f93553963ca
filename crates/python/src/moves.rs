//! Moves that know their position.

use std::sync::Arc;

use oddboard_game::{Dialect, Game, Gesture, MoveError, Notation};
use oddboard_referee::{Position, Referee, Variant};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::board::Board;
use crate::errors::bad_move;

type Bits = oddboard_game::Move;

/// A position and its game, which all of its moves share.
pub(crate) struct Place {
    pub(crate) variant: Arc<Variant>,
    pub(crate) position: Position,
}

impl Place {
    pub(crate) fn new(variant: &Arc<Variant>, position: Position) -> Arc<Self> {
        Arc::new(Self { variant: variant.clone(), position })
    }

    /// `bits` is legal here, or a null move.
    pub(crate) fn bind(self: &Arc<Self>, bits: Bits) -> Move {
        Move { place: self.clone(), bits }
    }

    /// Moves that follow one another from here, for as long as they are legal.
    pub(crate) fn line(self: &Arc<Self>, moves: impl IntoIterator<Item = Bits>) -> Vec<Move> {
        let mut place = self.clone();
        let step = |bits| {
            let next = Self::new(&self.variant, after(&place.position, bits)?);
            Some(std::mem::replace(&mut place, next).bind(bits))
        };
        moves.into_iter().map_while(step).collect()
    }
}

pub(crate) fn after(position: &Position, bits: Bits) -> Option<Position> {
    if bits == Bits::NULL {
        return position.after_null();
    }
    position.is_legal(bits).then(|| position.after(bits))
}

/// The move of `position` that a `Move` or any text of one names. `read` reads a text.
pub(crate) fn resolve(
    given: &Bound<'_, PyAny>,
    variant: &Arc<Variant>,
    position: &Position,
    read: impl Fn(&str) -> Result<Bits, MoveError>,
) -> PyResult<Bits> {
    let text = if let Ok(given) = given.cast::<Move>() {
        let Move { place, bits } = given.get();
        let is_here =
            Arc::ptr_eq(&place.variant, variant) && place.position.key() == position.key();
        if is_here && position.is_legal(*bits) {
            return Ok(*bits);
        }
        given.get().uci()
    } else if let Ok(text) = given.extract::<String>() {
        text
    } else {
        let kind = given.get_type().name()?;
        return Err(PyTypeError::new_err(format!("a move is a Move or a str, not {kind}")));
    };
    read(&text).map_err(bad_move)
}

/// A move of some position. `str` gives its long text, and it equals that text.
#[pyclass(frozen, module = "oddboard")]
#[derive(Clone)]
pub(crate) struct Move {
    place: Arc<Place>,
    bits: Bits,
}

impl Move {
    fn write(&self, null: &str, write: impl Fn(&Position, Bits) -> String) -> String {
        if self.bits == Bits::NULL {
            null.to_owned()
        } else {
            write(&self.place.position, self.bits)
        }
    }

    fn gesture(&self) -> Gesture {
        if self.bits == Bits::NULL {
            Gesture::default()
        } else {
            self.place.position.gesture(self.bits)
        }
    }
}

#[pymethods]
impl Move {
    /// Its long text, such as `g1f3`.
    pub(crate) fn uci(&self) -> String {
        self.place.position.long_move_or_null(self.bits)
    }

    /// Its short text, such as `Nf3`.
    pub(crate) fn san(&self) -> String {
        self.write("--", Position::short_move)
    }

    /// Its text in the XBoard protocol.
    fn xboard(&self) -> String {
        self.write("@@@@", |position, bits| position.write_move(bits, Dialect::XBoard))
    }

    /// The name of the square, or the attack board's pin, that it leaves.
    #[getter(from_square)]
    fn origin(&self) -> Option<String> {
        self.gesture().from
    }

    /// The name of the square, or the pin, that it reaches.
    #[getter(to_square)]
    fn destination(&self) -> Option<String> {
        self.gesture().to
    }

    /// What tells it from other moves between the same squares, such as the piece of a promotion.
    #[getter]
    fn choice(&self) -> Option<String> {
        self.gesture().choice
    }

    /// The roll on which it is played, in a game with a die.
    #[getter]
    fn roll(&self) -> Option<&'static str> {
        if self.bits == Bits::NULL {
            return None;
        }
        self.place.position.face(self.bits).map(|face| face.name)
    }

    fn __str__(&self) -> String {
        self.uci()
    }

    fn __repr__(&self) -> String {
        format!("<Move {}>", self.uci())
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> bool {
        match other.cast::<Self>() {
            Ok(other) => self.uci() == other.get().uci(),
            Err(_) => other.extract::<&str>().is_ok_and(|text| self.uci() == text),
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyString::new(py, &self.uci()).hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Board, String))> {
        let Place { variant, position } = &*self.place;
        let board = Board::of(Referee::from_position(variant, position.clone(), 0));
        Ok((py.get_type::<Board>().getattr("parse_move")?, (board, self.uci())))
    }
}

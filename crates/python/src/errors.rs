//! Our messages, as Python's exceptions.

use std::fmt::Display;

use oddboard_game::{MoveError, printable};
use pyo3::prelude::*;
use pyo3::{PyTypeInfo, import_exception};

import_exception!(oddboard._errors, AmbiguousMoveError);
import_exception!(oddboard._errors, Error);
import_exception!(oddboard._errors, IllegalMoveError);
import_exception!(oddboard._errors, PositionError);
import_exception!(oddboard._errors, RecordError);
import_exception!(oddboard._errors, VariantError);

/// The exception `E`, with `cause` and what led to it as its message.
pub(crate) fn raise<E: PyTypeInfo>(cause: impl Display) -> PyErr {
    PyErr::new::<E, _>(printable(&format!("{cause:#}")))
}

pub(crate) fn bad_move(cause: MoveError) -> PyErr {
    match cause {
        MoveError::Ambiguous { .. } => raise::<AmbiguousMoveError>(cause),
        _ => raise::<IllegalMoveError>(cause),
    }
}

//! A place in the tree of a record.

use std::sync::{Arc, Mutex};

use oddboard_record::{Format, Nag, Path, Ply, Record};
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::{RecordError, raise};
use crate::interrupt::lock;
use crate::moves::{Move, Place, after, resolve};

/// The start of a recorded game, or a move of it with its comment and what can follow.
#[pyclass(frozen, subclass, module = "oddboard.pgn")]
#[derive(Clone)]
pub(crate) struct GameNode {
    record: Arc<Mutex<Record>>,
    path: Path,
    place: Arc<Place>,
    last: Option<Move>,
}

impl GameNode {
    pub(crate) fn root(record: Record) -> Self {
        let place = Place::new(&Arc::new(record.variant().clone()), record.start().clone());
        Self { record: Arc::new(Mutex::new(record)), path: Path::default(), place, last: None }
    }

    fn child(&self, bits: oddboard_game::Move, path: Path) -> Self {
        let position = after(&self.place.position, bits).expect("a record's moves are legal");
        Self {
            record: self.record.clone(),
            path,
            place: Place::new(&self.place.variant, position),
            last: Some(self.place.bind(bits)),
        }
    }

    fn descendants(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.next(), Self::next)
    }
}

#[pymethods]
impl GameNode {
    /// `oddboard.pgn.Game` is made from a board, or from the root that a reader gives.
    #[new]
    fn new(source: &Bound<'_, PyAny>) -> PyResult<Self> {
        match source.cast::<Self>() {
            Ok(node) => Ok(node.get().clone()),
            Err(_) => {
                Ok(Self::root(Record::from_game(&source.cast::<Board>()?.try_borrow()?.game)))
            }
        }
    }

    /// The move that leads here; `None` at the start.
    #[getter(r#move)]
    fn last_move(&self) -> Option<Move> {
        self.last.clone()
    }

    /// The comment after the move, or before the first one.
    #[getter]
    fn comment(&self) -> String {
        let record = lock(&self.record);
        record.ply_at(&self.path).map_or(record.main_line().comment(), Ply::comment).to_owned()
    }

    #[setter]
    fn set_comment(&self, text: &str) -> PyResult<()> {
        lock(&self.record).set_comment_at(&self.path, text).map_err(raise::<RecordError>)
    }

    /// The numbers of the move's annotation glyphs, such as 2 for `?`.
    #[getter]
    fn nags(&self) -> Vec<u32> {
        let record = lock(&self.record);
        let nags = record.ply_at(&self.path).map(Ply::nags).unwrap_or_default();
        nags.iter().map(|nag| nag.0.into()).collect()
    }

    #[setter]
    fn set_nags(&self, numbers: Vec<u8>) -> PyResult<()> {
        let nags: Vec<_> = numbers.into_iter().map(Nag).collect();
        lock(&self.record).set_nags_at(&self.path, &nags).map_err(raise::<RecordError>)
    }

    /// The nodes that can follow, with the main one first.
    #[getter]
    fn variations(&self) -> Vec<Self> {
        let continuations = lock(&self.record).continuations(&self.path);
        continuations.into_iter().map(|(bits, path)| self.child(bits, path)).collect()
    }

    /// The main node that follows, if any.
    fn next(&self) -> Option<Self> {
        self.variations().into_iter().next()
    }

    /// The last node of the main line from here.
    fn end(&self) -> Self {
        self.descendants().last().unwrap_or_else(|| self.clone())
    }

    /// The nodes of the main line after this one.
    fn mainline(&self) -> Vec<Self> {
        self.descendants().collect()
    }

    /// The moves of the main line after this node.
    fn mainline_moves(&self) -> Vec<Move> {
        self.descendants().filter_map(|node| node.last).collect()
    }

    /// Adds a move, or any text of one, after those that follow already. It returns its node.
    fn add_variation(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let Place { variant, position } = &*self.place;
        let bits = resolve(r#move, variant, position, |text| position.parse_move_or_null(text))?;
        let path = lock(&self.record).add_move(&self.path, bits).map_err(raise::<RecordError>)?;
        Ok(self.child(bits, path))
    }

    /// A board with the moves that lead here.
    fn board(&self) -> PyResult<Board> {
        let game = lock(&self.record).game_along(&self.path).map_err(raise::<RecordError>)?;
        Ok(Board { variant: self.place.variant.clone(), game })
    }

    fn _tags(&self) -> Vec<(String, String)> {
        lock(&self.record).tags().map(|(name, value)| (name.into(), value.into())).collect()
    }

    fn _set_tag(&self, name: &str, value: Option<&str>) {
        match value {
            Some(value) => lock(&self.record).set_tag(name, value),
            None => lock(&self.record).remove_tag(name),
        }
    }

    fn _write(&self, as_json: bool) -> PyResult<String> {
        let format = if as_json { Format::Json } else { Format::Pgn };
        format.try_write(&lock(&self.record)).map_err(raise::<RecordError>)
    }
}

//! Records, read one after another.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::Builder;

use oddboard_catalog::{Games, Nearby, Preferring};
use oddboard_record::Record;
use oddboard_search::STACK_BYTES;
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::{RecordError, raise};
use crate::interrupt::{lock, receive};
use crate::node::GameNode;

/// How many games are read before they are asked for.
const READ_AHEAD: usize = 16;

/// The games of a file or of bytes, which a thread of its own reads.
#[pyclass(frozen, module = "oddboard._core")]
pub(crate) struct Reader(Mutex<Receiver<Result<Record, String>>>);

#[pymethods]
impl Reader {
    /// Reads `data`, or else the file at `path`. A game that names no variant is of `board`'s.
    #[new]
    fn new(path: PathBuf, data: Option<&[u8]>, board: &Board) -> PyResult<Self> {
        let source: Box<dyn Read + Send> = match data {
            Some(data) => Box::new(Cursor::new(data.to_vec())),
            None => Box::new(File::open(&path)?),
        };
        let variant = board.game.variant().clone();
        let (sender, games) = sync_channel(READ_AHEAD);
        Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let given = Some(variant.choice());
            let others = Nearby { catalog: &Games::with_rules_files(), record: &path, given };
            let catalog = Preferring { variant: &variant, others: &others };
            let mut reader = oddboard_record::Reader::new(source, &catalog, given.cloned());
            reader.try_for_each(|game| sender.send(game.map_err(|it| it.to_string())).ok())
        })?;
        Ok(Self(Mutex::new(games)))
    }

    fn read(&self, py: Python<'_>) -> PyResult<Option<GameNode>> {
        let game = py.detach(|| receive(&lock(&self.0)))?;
        Ok(game.transpose().map_err(raise::<RecordError>)?.map(GameNode::root))
    }
}

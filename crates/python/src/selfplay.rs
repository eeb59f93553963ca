//! Self-play in parts: its shard on one machine, and each game on any.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use oddboard_search::Signal;
use oddboard_trainer::{Subject, Task, Weights, run_task, shard_line};
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::{Error, raise};
use crate::interrupt;

/// The attributes of an `oddboard.cluster.SelfPlay`.
#[derive(FromPyObject)]
pub(crate) struct Terms<'py> {
    board: PyRef<'py, Board>,
    seed: u64,
    nodes: u64,
    tables: Option<PathBuf>,
    network: Option<PathBuf>,
    alone: bool,
}

impl Terms<'_> {
    /// The name by which shards know the game, and the line of each game with these numbers.
    fn play(&self, numbers: Range<u64>) -> PyResult<(String, Vec<String>)> {
        let weights = Weights {
            tables: self.tables.clone(),
            network: self.network.clone(),
            alone: self.alone,
        };
        let signal = Signal::default();
        let batch = Batch { weights, seed: self.seed, nodes: self.nodes, numbers, signal };
        let variant = self.board.game.variant();
        let played = interrupt::run(self.board.py(), &batch.signal, || run_task(variant, &batch))?;
        played.map_err(raise::<Error>)
    }
}

struct Batch {
    weights: Weights,
    seed: u64,
    nodes: u64,
    numbers: Range<u64>,
    signal: Signal,
}

impl Task for Batch {
    type Output = (String, Vec<String>);

    fn run(&self, name: &str, subject: &impl Subject) -> Result<Self::Output> {
        let start = subject.start();
        let mut engine = self.weights.engine(subject)?;
        let numbers = self.numbers.clone().take_while(|_| !self.signal.is_stopped());
        let lines = numbers.map(|it| shard_line(&start, &mut engine, self.seed, it, self.nodes));
        Ok((name.to_owned(), lines.collect::<Result<_>>()?))
    }
}

/// The shard's line for each game from number `start` up to `stop`.
#[pyfunction]
pub(crate) fn play_games(terms: Terms<'_>, start: u64, stop: u64) -> PyResult<Vec<String>> {
    Ok(terms.play(start..stop)?.1)
}

/// A shard that is being added to.
#[pyclass(module = "oddboard._core")]
pub(crate) struct Shard(oddboard_trainer::Shard);

#[pymethods]
impl Shard {
    /// It fails, before the file is touched, if the game or its weights cannot be used.
    #[new]
    fn new(terms: Terms<'_>, path: PathBuf) -> PyResult<Self> {
        let (name, _) = terms.play(0..0)?;
        oddboard_trainer::Shard::open(&path, &name).map(Self).map_err(raise::<Error>)
    }

    #[getter]
    fn games(&self) -> u64 {
        self.0.games()
    }

    fn append(&mut self, line: &str) -> PyResult<()> {
        self.0.append(line).map_err(raise::<Error>)
    }
}

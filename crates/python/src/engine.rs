//! The search, under `oddboard.Engine`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use oddboard_catalog::Games;
use oddboard_referee::{Catalog, Engine, Variant, VariantError};
use oddboard_search::{Report, Request};
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::{self, Error, raise};
use crate::interrupt::{self, lock};
use crate::values::{self, Value};

/// The attributes of an `oddboard.Limit`.
#[derive(FromPyObject)]
pub(crate) struct Limit {
    time: Option<f64>,
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
}

impl Limit {
    pub(crate) fn time(&self) -> PyResult<Option<Duration>> {
        self.time.map(Duration::try_from_secs_f64).transpose().map_err(raise::<Error>)
    }
}

/// An engine for the game that it was last asked about.
#[pyclass(frozen, module = "oddboard._core")]
pub(crate) struct Searcher {
    request: Request,
    tables: Option<PathBuf>,
    network: Option<Arc<[u8]>>,
    kept: Mutex<Option<(Arc<Variant>, Engine)>>,
}

#[pymethods]
impl Searcher {
    #[new]
    fn new(
        level: &str,
        threads: usize,
        hash_mb: usize,
        tables: Option<PathBuf>,
        network: Option<&[u8]>,
    ) -> PyResult<Self> {
        let mut request = Request::at(level.parse().map_err(raise::<Error>)?);
        request.threads = threads;
        request.hash_mb = hash_mb;
        Ok(Self { request, tables, network: network.map(Arc::from), kept: Mutex::default() })
    }

    fn search<'py>(
        &self,
        board: &Bound<'py, Board>,
        limit: Limit,
        multipv: usize,
        seed: u64,
        after_roll: bool,
    ) -> Value<'py> {
        let py = board.py();
        // With a copy, other threads may play on meanwhile.
        let board = board.try_borrow()?.clone();
        let mut request = self.request.clone().with_new_signal();
        request.time = limit.time()?;
        request.depth = limit.depth;
        request.nodes = limit.nodes;
        request.lines = multipv;
        request.seed = seed;
        let search = || {
            self.with_engine(&board.variant, |engine| match after_roll {
                true => engine.choose(&board.game, &request),
                false => engine.analyse(&board.game, &request, |_| {}),
            })
        };
        let report = interrupt::run(py, &request.signal, search)?;
        analysis(py, &board, &report.map_err(raise::<errors::VariantError>)?)
    }

    fn forget(&self, py: Python<'_>) {
        py.detach(|| *lock(&self.kept) = None);
    }
}

impl Searcher {
    fn with_engine(
        &self,
        variant: &Arc<Variant>,
        search: impl FnOnce(&mut Engine) -> Report,
    ) -> Result<Report, VariantError> {
        let mut kept = lock(&self.kept);
        let mut engine = match kept.take() {
            Some((known, engine)) if known.is_same_game(variant) => engine,
            _ => self.equipped(variant)?.engine(),
        };
        let report = search(&mut engine);
        *kept = Some((variant.clone(), engine));
        Ok(report)
    }

    /// The same game, with the user's network and endgame tables.
    fn equipped(&self, variant: &Variant) -> Result<Variant, VariantError> {
        let mut variant = variant.clone();
        if self.network.is_some() {
            let mut choice = variant.choice().clone();
            choice.rules = variant.rules().cloned();
            choice.network.clone_from(&self.network);
            variant = Games::builtin().find(&choice)?;
        }
        match &self.tables {
            Some(folder) => variant.with_tablebase(folder),
            None => Ok(variant),
        }
    }
}

fn analysis<'py>(py: Python<'py>, board: &Board, report: &Report) -> Value<'py> {
    let place = board.place();
    let mut lines = Vec::new();
    for line in &report.lines {
        let moves = place.line(line.moves.iter().copied());
        lines.push(values::make(py, "Line", (values::score(py, line.score)?, moves))?);
    }
    let score = values::score(py, report.score)?;
    let seconds = report.elapsed.as_secs_f64();
    values::make(py, "Analysis", (score, lines, report.depth, report.nodes, seconds))
}

//! A match in parts: its openings and standings on one machine, and each pair of games on any.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Mutex;

use oddboard_files::{Appender, Output};
use oddboard_protocol::{Match, Sprt, Standings, Summary};
use oddboard_record::Format;
use oddboard_referee::Referee;
use oddboard_search::Signal;
use pyo3::prelude::*;

use crate::board::Board;
use crate::engine::Limit;
use crate::errors::{Error, raise};
use crate::interrupt::{self, lock};
use crate::values::{self, Value};

/// The game that other programs play unless they are told of another.
const STANDARD: &str = "chess";

/// The attributes of an `oddboard.cluster.Match`.
#[derive(FromPyObject)]
pub(crate) struct Terms<'py> {
    board: PyRef<'py, Board>,
    first: String,
    second: String,
    games: usize,
    limit: Limit,
    clock: Option<String>,
    seed: u64,
    sprt: Option<String>,
    opening_plies: u8,
    opening_balance: u32,
    resign: Option<String>,
    draw: Option<String>,
    max_plies: usize,
}

impl Terms<'_> {
    fn plan(&self) -> PyResult<Match> {
        let entrants = [parse(&self.first)?, parse(&self.second)?];
        let mut plan = Match::new(self.board.game.clone(), entrants);
        plan.is_standard = self.board.variant.name() == STANDARD;
        plan.pairs = self.games.div_ceil(2);
        plan.seed = self.seed;
        plan.sprt = self.sprt.as_deref().map(parse).transpose()?;
        plan.limits.clock = self.clock.as_deref().map(parse).transpose()?;
        plan.limits.time = self.limit.time()?;
        plan.limits.nodes = self.limit.nodes;
        plan.limits.depth = self.limit.depth;
        plan.openings.plies = self.opening_plies.into();
        plan.openings.balance = self.opening_balance;
        plan.adjudication.resign = self.resign.as_deref().map(parse).transpose()?;
        plan.adjudication.draw = self.draw.as_deref().map(parse).transpose()?;
        plan.adjudication.max_plies = self.max_plies;
        Ok(plan)
    }
}

fn parse<T: FromStr<Err: std::fmt::Display>>(text: &str) -> PyResult<T> {
    text.parse().map_err(raise::<Error>)
}

/// Plays one pair of games, and gives the PGN and the summary of each.
#[pyfunction]
pub(crate) fn play_pair(
    py: Python<'_>,
    terms: Terms<'_>,
    pair: usize,
    opening: &Board,
) -> PyResult<Vec<(String, String)>> {
    let plan = terms.plan()?;
    let play = || -> anyhow::Result<_> {
        let mut games = Vec::new();
        for game in plan.play_pair(pair, opening.game.clone())? {
            let summary = serde_json::to_string(&game.summary())?;
            games.push((Format::Pgn.try_write(&game.record())?, summary));
        }
        Ok(games)
    };
    interrupt::run(py, &Signal::default(), play)?.map_err(raise::<Error>)
}

/// The openings that are still to be played, and the games that have been.
#[pyclass(module = "oddboard._core")]
pub(crate) struct Contest {
    openings: Mutex<Box<dyn Iterator<Item = Referee> + Send>>,
    planned: usize,
    sprt: Option<Sprt>,
    /// The engines' names come with their first game.
    standings: Option<Standings>,
    pgn: Option<Appender>,
}

#[pymethods]
impl Contest {
    #[new]
    fn new(terms: Terms<'_>, pgn: Option<PathBuf>) -> PyResult<Self> {
        let plan = terms.plan()?;
        let openings = Box::new(plan.pair_openings().map_err(raise::<Error>)?);
        let rules = plan.start.variant().name();
        let open = |path: PathBuf| Output::new(&path, Format::Pgn.kind()).sparing(rules).appender();
        Ok(Self {
            openings: Mutex::new(openings),
            planned: 2 * plan.pairs,
            sprt: plan.sprt,
            standings: None,
            pgn: pgn.map(open).transpose().map_err(raise::<Error>)?,
        })
    }

    fn next_opening(&self, py: Python<'_>) -> PyResult<Option<Board>> {
        let openings = &self.openings;
        Ok(interrupt::run(py, &Signal::default(), || lock(openings).next())?.map(Board::of))
    }

    /// Counts a game that [`play_pair`] gave, and returns the standings.
    fn add<'py>(&mut self, py: Python<'py>, pgn: &str, summary: &str) -> Value<'py> {
        let summary: Summary = serde_json::from_str(summary).map_err(raise::<Error>)?;
        if let Some(file) = &mut self.pgn {
            file.append(pgn).map_err(raise::<Error>)?;
        }
        let fresh = || Standings::new(summary.names.clone(), self.planned, self.sprt);
        let standings = self.standings.get_or_insert_with(fresh);
        standings.add(&summary);
        let pairs = standings.pairs();
        let fields = (
            standings.games(),
            standings.points(),
            <(_, _, _, _, _)>::from(pairs.0),
            pairs.elo().map(|elo| (elo.low, elo.estimate, elo.high)),
            self.sprt.and_then(|sprt| sprt.verdict(&pairs)),
            standings.progress(),
            standings.to_string(),
        );
        values::make(py, "Standings", fields)
    }
}

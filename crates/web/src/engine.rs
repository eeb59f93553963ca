//! The search, under the package's `Engine`.

use std::time::Duration;

use oddboard_catalog::networks;
use oddboard_game::{Game, Move, Notation};
use oddboard_referee::{Engine, Position, Variant};
use oddboard_search::{Line, Request};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::values::{self, Thrown, error, to_js};

/// How long a search takes that is given no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
const MOST_HASH_MB: usize = 1024;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Options {
    level: Option<String>,
    hash_mb: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Limits {
    time_ms: Option<u32>,
    depth: Option<u32>,
    nodes: Option<u64>,
    multipv: Option<usize>,
    seed: Option<u64>,
}

/// The name of the network that has to be supplied before this board can be searched.
#[wasm_bindgen(js_name = missingNetwork)]
pub fn missing_network(board: &Board) -> Option<String> {
    networks::missing_for(board.game.variant().name()).map(str::to_owned)
}

/// Hands over the contents of `networks/NAME.nnue`.
#[wasm_bindgen(js_name = supplyNetwork)]
pub fn supply_network(name: &str, bytes: Vec<u8>) -> Thrown<()> {
    networks::supply(name, bytes).map_err(error)
}

/// An engine for the game that it was last asked about.
#[wasm_bindgen]
pub struct Searcher {
    request: Request,
    kept: Option<(Variant, Engine)>,
}

#[wasm_bindgen]
impl Searcher {
    /// It takes the package's `EngineOptions`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Thrown<Searcher> {
        let options: Options = values::options(options)?;
        let level = options.level.map(|name| name.parse()).transpose().map_err(error)?;
        let mut request = Request::at(level.unwrap_or_default());
        request.hash_mb = options.hash_mb.unwrap_or(request.hash_mb);
        if !(1..=MOST_HASH_MB).contains(&request.hash_mb) {
            return Err(error(format!("hashMb is from 1 to {MOST_HASH_MB}")));
        }
        Ok(Self { request, kept: None })
    }

    /// It takes the package's `Limits`, and gives its `Analysis`.
    pub fn search(&mut self, board: &Board, limits: &JsValue, after_roll: bool) -> Thrown<JsValue> {
        let request = self.request(&values::options(limits)?);
        let game = &board.game;
        self.kept.take_if(|(known, _)| !known.is_same_game(game.variant()));
        let fresh = || (game.variant().clone(), game.variant().engine());
        let (_, engine) = self.kept.get_or_insert_with(fresh);
        let report = match after_roll {
            true => engine.choose(game, &request),
            false => engine.analyse(game, &request, |_| {}),
        };
        let pv = |line: &Line| long_moves(game.position(), &line.moves);
        let lines = report.lines.iter().map(|line| json!({ "score": line.score, "pv": pv(line) }));
        Ok(to_js(&json!({
            "best": report.best().map(|mv| game.position().long_move(mv)),
            "score": report.score,
            "depth": report.depth,
            "nodes": report.nodes,
            "pv": report.lines.first().map(pv).unwrap_or_default(),
            "lines": lines.collect::<Vec<_>>(),
        })))
    }
}

impl Searcher {
    fn request(&self, limits: &Limits) -> Request {
        let mut request = self.request.clone().with_new_signal();
        request.time = limits.time_ms.map(|time| Duration::from_millis(time.into()));
        if limits.depth.is_none() && limits.nodes.is_none() {
            request.time.get_or_insert(DEFAULT_TIME);
        }
        request.depth = limits.depth;
        request.nodes = limits.nodes;
        request.lines = limits.multipv.unwrap_or(1).max(1);
        request.seed = limits.seed.unwrap_or(0);
        request
    }
}

fn long_moves(root: &Position, moves: &[Move]) -> Vec<String> {
    let mut position = root.clone();
    let step = |&mv: &Move| {
        let before = position.clone();
        position.play(mv).ok()?;
        Some(before.long_move(mv))
    };
    moves.iter().map_while(step).collect()
}

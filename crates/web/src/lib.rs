//! The WebAssembly of the npm package, in `npm`, and of the site without a server, in `site`.
//! `cargo xtask web` builds both, and `docs/javascript.md` is their manual.
//!
//! ```js
//! import { Board, Engine } from 'oddboard';
//!
//! const board = new Board('omega');
//! board.push('f4');
//! board.push(await new Engine({ level: 'hard' }).play(board));
//! console.log(board.fen());
//! ```

#![cfg(feature = "module")]

mod board;
mod engine;
mod game;
mod site;
mod values;

use oddboard_catalog::{Games, networks};
use oddboard_referee::Catalog;
use wasm_bindgen::prelude::*;

pub use self::engine::{missing_network, supply_network};

/// The names of the built-in games.
#[wasm_bindgen]
pub fn variants() -> Vec<String> {
    Games::builtin().list().iter().map(|variant| variant.name().to_owned()).collect()
}

/// Runs when the module is loaded.
#[wasm_bindgen(start, skip_typescript)]
pub fn start() {
    env!("NETWORKS").split_whitespace().for_each(networks::announce);
    // A panic would otherwise say only `unreachable`.
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

//! The compiled part of the Python package, `oddboard._core`. Its stubs are in
//! `python/oddboard/_core.pyi`, and `docs/python.md` is its manual.
//!
//! ```python
//! import oddboard
//!
//! board = oddboard.Board("omega")
//! board.push("f4")
//! board.push(oddboard.Engine("hard").play(board))
//! assert board.turn == oddboard.WHITE
//! ```

#![cfg(feature = "module")]

mod board;
mod contest;
mod engine;
mod errors;
mod interrupt;
mod moves;
mod node;
mod reader;
mod selfplay;
mod values;

#[pyo3::pymodule(name = "_core")]
mod module {
    use oddboard_catalog::Games;
    use oddboard_referee::Catalog;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        board::Board,
        contest::{Contest, play_pair},
        engine::Searcher,
        moves::Move,
        node::GameNode,
        reader::Reader,
        selfplay::{Shard, play_games},
    };

    /// The names of the built-in games.
    #[pyfunction]
    fn variants() -> Vec<String> {
        Games::builtin().list().iter().map(|variant| variant.name().to_owned()).collect()
    }

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}

//! The searches on a toy game.

mod limits;
mod nim;
mod tablebase;

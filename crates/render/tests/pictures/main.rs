//! Pictures of made-up scenes. Those of the real games are snapshots of the program.

mod scenes;
mod svg;
mod text;

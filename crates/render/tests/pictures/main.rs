//! Pictures of made-up scenes. Those of the real games are snapshots of the program.

mod fitting;
#[cfg(feature = "png")]
mod png;
mod scenes;
mod svg;
mod text;

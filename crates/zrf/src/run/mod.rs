//! Running a compiled game: generating, checking and playing its moves.
//!
//! [`machine`] interprets a block. [`plan`] runs it on imagined boards, to find the blocks that are
//! plain leaps and rides and put them in tables, and [`chart`] turns those into bitboards. All else
//! asks a [`View`] of one [`State`].

mod chart;
mod code;
mod delta;
mod generate;
mod judge;
mod legal;
mod machine;
mod plan;
mod play;
mod reach;
mod state;
mod threat;
mod view;

pub(crate) use chart::Charts;
pub(crate) use code::Code;
pub(crate) use delta::{Leg, MoveDelta};
pub(crate) use generate::Scope;
pub use legal::Checks;
pub(crate) use plan::Plans;
pub(crate) use state::{Partial, State};
pub(crate) use view::{Budget, View};

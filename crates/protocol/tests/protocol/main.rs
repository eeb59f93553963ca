//! Both protocols from the GUI's side, and matches against engines that misbehave.

mod matches;
mod mock;
mod sequences;
mod support;
mod uci;
mod xboard;

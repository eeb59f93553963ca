//! Both protocols from the GUI's side, and matches against engines that misbehave.

mod matches;
mod mock;
mod support;
mod uci;
mod xboard;

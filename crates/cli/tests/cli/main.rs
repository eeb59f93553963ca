//! The program, run as a user runs it.

mod casual;
mod commands;
mod declared;
mod manual;
mod play;
mod playtest;
mod portable;
mod protocols;
mod replay;
#[cfg(all(unix, feature = "server"))]
mod serve;
mod solve;
mod support;
mod tablebase;
mod trid;
mod wheel;
mod zrf;

//! The program, run as a user runs it.

mod casual;
mod commands;
mod manual;
mod play;
mod portable;
mod protocols;
mod replay;
mod solve;
mod support;
mod trid;
mod wheel;
mod zrf;

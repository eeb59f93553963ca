//! Portable Game Notation, in and out.

mod lexer;
mod loose;
mod movetext;
mod parser;
mod writer;

pub(crate) use parser::Parser;

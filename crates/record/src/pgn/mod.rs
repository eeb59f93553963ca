//! Portable Game Notation, in and out.

mod comment;
mod header;
mod lexer;
mod movetext;
mod parser;
mod tag;
mod writer;

pub(crate) use header::title_length;
pub(crate) use lexer::begins_game;
pub(crate) use parser::Parser;
pub(crate) use writer::{Page, tag_line};

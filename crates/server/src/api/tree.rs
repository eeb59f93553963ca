//! A record's moves as JSON, with all that hangs on them.

use oddboard_game::{Game, Player};
use oddboard_record::{Cursor, Line, Nag, Path, Record};
use serde::Serialize;

/// The main line, or a variation.
#[derive(Serialize)]
pub(super) struct Branch {
    comment: String,
    moves: Vec<Node>,
}

#[derive(Serialize)]
struct Node {
    path: Path,
    seat: Player,
    /// Such as `12.` or `12...`.
    label: String,
    text: String,
    /// Each mark's number, and its sign if it has one.
    marks: Vec<(u8, Option<&'static str>)>,
    comment: String,
    variations: Vec<Branch>,
}

impl Branch {
    pub(super) fn main(record: &Record) -> Self {
        Self::of(record.main_line(), Cursor::new(record.start().clone()), Path::main_line(1))
    }

    /// `path` is where the first move of `line` leads.
    fn of(line: &Line, mut cursor: Cursor, mut path: Path) -> Self {
        let mut moves = Vec::new();
        for ply in line.plies() {
            let variation = |(index, line)| Self::of(line, cursor.clone(), path.variation(index));
            moves.push(Node {
                path: path.clone(),
                seat: cursor.position().turn(),
                label: cursor.label(),
                text: cursor.short_move(ply.mv()),
                marks: ply.nags().iter().map(|&nag: &Nag| (nag.0, nag.sign())).collect(),
                comment: ply.comment().to_owned(),
                variations: ply.variations().iter().enumerate().map(variation).collect(),
            });
            cursor.step(ply.mv());
            path = path.next();
        }
        Self { comment: line.comment().to_owned(), moves }
    }
}

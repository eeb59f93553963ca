//! Records of every game, read and written.

mod faults;
mod misread;
mod notations;
mod reading;
mod round_trip;
mod saving;
mod tree;

use oddboard_catalog::Games;
use oddboard_record::{Reader, Record, RecordError};

const ANNOTATED: &str = include_str!("../../../../fixtures/records/annotated.pgn");

fn read_all(text: impl AsRef<[u8]>, variant: Option<&str>) -> Vec<Result<Record, RecordError>> {
    Reader::new(text.as_ref(), &Games::builtin(), variant.map(Into::into)).collect()
}

fn read_good(text: impl AsRef<[u8]>) -> Vec<Record> {
    read_all(text, None).into_iter().map(Result::unwrap).collect()
}

fn read_one(text: &str, variant: &str) -> Record {
    let [record] = <[_; 1]>::try_from(read_all(text, Some(variant))).unwrap();
    record.unwrap()
}

/// The moves of `record` as they are written, on one line.
fn movetext(record: &Record) -> String {
    record.to_pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

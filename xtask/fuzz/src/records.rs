//! Game records, and the file of a Wheel table.

use oddboard_catalog::Games;
use oddboard_record::{Reader, Record};
use oddboard_wheel_table::Table;

const GAMES: Games = Games::builtin();

pub fn records(input: &[u8]) {
    for game in Reader::new(input, &GAMES, None).take(20) {
        match game {
            Ok(record) => {
                record.outcome();
                assert_stable(&record, Record::to_pgn);
                assert_stable(&record, Record::to_json);
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
}

pub fn json(input: &[u8]) {
    if input.starts_with(b"{") {
        records(input);
    }
    if let Ok(table) = Table::from_json(&oddboard_files::decode(input)) {
        let text = table.to_json();
        assert_eq!(Table::from_json(&text).expect("a written table reads").to_json(), text);
    }
}

/// What is written reads as one game, with the same moves and result.
fn assert_stable(record: &Record, write: fn(&Record) -> String) {
    let text = write(record);
    let games: Result<Vec<_>, _> = Reader::new(text.as_bytes(), &GAMES, None).collect();
    let games = games.unwrap_or_else(|error| panic!("{text}: {error}"));
    let gist = |it: &Record| (it.to_game().moves().to_vec(), it.result().to_owned());
    assert_eq!(games.iter().map(gist).collect::<Vec<_>>(), [gist(record)], "{text}");
}

//! The forms in which records are kept.

use oddboard_files::Kind;
use oddboard_game::{Dialect, Game, Notation, excerpt};

use crate::transcript::Writer;
use crate::{Fault, Record, Transcript, json, pgn};

/// A form in which records are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Portable Game Notation.
    #[default]
    Pgn,
    /// One JSON object for each game.
    Json,
    /// PGN with XBoard's names for squares, and the tags that it needs for a game that it was taught.
    XBoard,
}

impl Format {
    /// Files of records in any form: what a new file of records may replace.
    pub const ANY_KIND: Kind = Kind::new("a file of game records", |text| {
        json::begins_record(text.trim_start_matches(['[', ' ', '\n'])) || Self::begins_pgn(text)
    });

    /// The form that a file's name asks for: JSON for `.json` and `.jsonl`, and else PGN.
    pub fn of(path: &std::path::Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "json" || extension == "jsonl" { Self::Json } else { Self::Pgn }
    }

    /// Files to which records in this form can be added.
    pub const fn kind(self) -> Kind {
        match self {
            Self::Json => Kind::new("a file of JSON records", json::begins_record),
            _ => Kind::new("a PGN file", Self::begins_pgn),
        }
    }

    fn begins_pgn(text: &str) -> bool {
        !json::opens_object(text) && pgn::begins_game(text)
    }

    /// `record` in this form. Such texts, one after another, make a file.
    pub fn write(self, record: &Record) -> String {
        let mut text = String::new();
        let mut writer = Writer::begin(self, record, &mut text);
        record.main_line().plies().iter().for_each(|ply| writer.add(ply, &mut text));
        writer.end(record, &mut text);
        text
    }

    /// As [`write`](Self::write), but it refuses a record that could not be read back, since it is
    /// past a limit, or is of a game that XBoard cannot show.
    pub fn try_write(self, record: &Record) -> Result<String, Fault> {
        Transcript::new(self).update(record).map(str::to_owned)
    }

    pub(crate) fn dialect(self) -> Dialect {
        if self == Self::XBoard { Dialect::XBoard } else { Dialect::Standard }
    }

    pub(crate) fn check_game(self, record: &Record) -> Result<(), Fault> {
        let start = record.variant().start();
        let has_die = || start.legal_moves().iter().any(|&mv| start.face(mv).is_some());
        if self == Self::XBoard && (start.frame().is_none() || has_die()) {
            let name = excerpt(record.variant().name());
            return Err(Fault::syntax(format!("XBoard cannot show a game of {name}")));
        }
        Ok(())
    }
}

//! A game as rows, and back.

use oddboard_session::Refusal;
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::api::game::Opening;
use crate::api::{Failure, token};

/// Adds a game.
pub(super) fn open(to: &Connection, game: &str, opening: &Opening) -> rusqlite::Result<()> {
    let hash = opening.rules.as_deref().map(token::sha256);
    if let Some(text) = opening.rules.as_deref() {
        to.execute("INSERT OR IGNORE INTO rules VALUES (?, ?)", params![hash, text])?;
    }
    let mut insert = to.prepare_cached("INSERT INTO games VALUES (?, ?, ?)")?;
    insert.execute(params![game, hash, opening.head]).map(drop)
}

/// Adds an event.
pub(super) fn insert(to: &Connection, game: &str, number: u32, json: &str) -> rusqlite::Result<()> {
    let mut insert = to.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?;
    insert.execute(params![game, number, json]).map(drop)
}

/// All the rows of one game.
pub(crate) struct Stored {
    pub opening: Opening,
    pub events: Vec<String>,
}

impl Stored {
    pub(super) fn read(connection: &Connection, id: String) -> Result<Self, Failure> {
        const GAME: &str =
            "SELECT json, text FROM games LEFT JOIN rules ON hash = rules WHERE id = ?";
        const EVENTS: &str = "SELECT json FROM events WHERE game = ? ORDER BY number";
        const UNCONVERTED: &str = "SELECT 1 FROM unconverted WHERE game = ?";
        let opening = |row: &Row<'_>| Ok(Opening { head: row.get(0)?, rules: row.get(1)? });
        let read = || -> rusqlite::Result<_> {
            let opening = connection.query_row(GAME, [&id], opening).optional()?;
            let mut select = connection.prepare_cached(EVENTS)?;
            let events: Result<Vec<_>, _> = select.query_map([&id], |row| row.get(0))?.collect();
            Ok((opening, events?, connection.prepare_cached(UNCONVERTED)?.exists([&id])?))
        };
        match read().map_err(Failure::failed)? {
            (Some(opening), events, _) => Ok(Self { opening, events }),
            (None, _, true) => Err(Refusal::invalid(
                "this server does not offer the rules that this game was played by",
            )
            .into()),
            (None, _, false) => Err(Failure::Missing("game")),
        }
    }
}

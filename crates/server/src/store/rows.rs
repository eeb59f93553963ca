//! A game as rows, and back.

use std::fmt::Display;
use std::sync::Arc;

use oddboard_catalog::Shelf;
use oddboard_game::Game;
use oddboard_referee::{Catalog, Choice, Variant};
use oddboard_session::{Session, Setup, StoredSetup};
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use crate::error::Refusal;
use crate::{offer, token};

/// The JSON of a game's own row.
#[derive(Serialize, Deserialize)]
struct Head {
    name: String,
    title: Option<String>,
    players: usize,
    setup: StoredSetup,
}

/// What is stored when a game begins.
pub(crate) struct Opening {
    head: String,
    /// The text of its rules file, which may be edited later.
    rules: Option<Arc<str>>,
}

impl Opening {
    pub(crate) fn of(setup: &Setup) -> Result<Self, Refusal> {
        let variant = setup.record.variant();
        let head = Head {
            name: variant.name().to_owned(),
            title: variant.choice().game.clone(),
            players: variant.start().players(),
            setup: setup.into(),
        };
        let head = serde_json::to_string(&head).map_err(Refusal::failed)?;
        Ok(Self { head, rules: variant.rules().cloned() })
    }

    pub(super) fn insert(&self, connection: &Connection, game: &str) -> rusqlite::Result<()> {
        let hash = self.rules.as_deref().map(token::sha256);
        if let Some(text) = self.rules.as_deref() {
            connection.execute("INSERT OR IGNORE INTO rules VALUES (?, ?)", params![hash, text])?;
        }
        let mut insert = connection.prepare_cached("INSERT INTO games VALUES (?, ?, ?)")?;
        insert.execute(params![game, hash, self.head]).map(drop)
    }
}

/// Adds an event.
pub(super) fn insert(to: &Connection, game: &str, number: u32, json: &str) -> rusqlite::Result<()> {
    let mut insert = to.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?;
    insert.execute(params![game, number, json]).map(drop)
}

/// All the rows of one game.
pub(crate) struct Stored {
    id: String,
    opening: Opening,
    events: Vec<String>,
}

impl Stored {
    pub(super) fn read(connection: &Connection, id: String) -> Result<Self, Refusal> {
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
        match read().map_err(Refusal::failed)? {
            (Some(opening), events, _) => Ok(Self { id, opening, events }),
            (None, _, true) => Err(Refusal::invalid(
                "this server does not offer the rules that this game was played by",
            )),
            (None, _, false) => Err(Refusal::Missing("game")),
        }
    }

    pub(crate) fn restore(self, shelf: &Shelf) -> Result<Session, Refusal> {
        let damaged = |number: usize, cause: &dyn Display| {
            Refusal::failed(format!("game {}, entry {number}: {cause}", self.id))
        };
        let head: Head = serde_json::from_str(&self.opening.head).map_err(|it| damaged(0, &it))?;
        let variant = find(shelf, &head, self.opening.rules.as_ref())?;
        let setup = head.setup.restore(&variant);
        let mut session = setup.and_then(Session::new).map_err(|cause| damaged(0, &cause))?;
        for (number, json) in (1..).zip(&self.events) {
            let event = serde_json::from_str(json).map_err(|cause| damaged(number, &cause))?;
            session = session.replay(&event).map_err(|cause| damaged(number, &cause))?;
        }
        Ok(session)
    }
}

/// The game on offer, unless this one began with other rules.
fn find(shelf: &Shelf, head: &Head, rules: Option<&Arc<str>>) -> Result<Variant, Refusal> {
    let mut choice = Choice::from(head.name.as_str());
    choice.game.clone_from(&head.title);
    let offered = offer::get_for(shelf, &choice.id(), head.players);
    if rules.is_none() || offered.as_ref().is_ok_and(|variant| variant.rules() == rules) {
        return offered;
    }
    choice.rules = rules.cloned();
    shelf.find(&choice).map_err(Refusal::failed)
}

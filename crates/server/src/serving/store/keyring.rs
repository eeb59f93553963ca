//! The seats that each browser's key holds.

use rusqlite::{Connection, Row, params};

/// A token that only the key can open.
pub(crate) struct Sealed {
    pub game: String,
    /// The token's hash, which the game's own rows have too.
    pub salt: String,
    pub token: Vec<u8>,
}

pub(super) fn insert(to: &Connection, holder: &str, seats: &[Sealed]) -> rusqlite::Result<()> {
    let mut insert = to.prepare_cached("INSERT OR IGNORE INTO keyrings VALUES (?, ?, ?, ?)")?;
    seats
        .iter()
        .try_for_each(|it| insert.execute(params![holder, it.game, it.salt, it.token]).map(drop))
}

pub(super) fn read(from: &Connection, holder: &str) -> rusqlite::Result<Vec<Sealed>> {
    let sealed =
        |row: &Row<'_>| Ok(Sealed { game: row.get(0)?, salt: row.get(1)?, token: row.get(2)? });
    let mut select =
        from.prepare_cached("SELECT game, salt, token FROM keyrings WHERE holder = ?")?;
    select.query_map([holder], sealed)?.collect()
}

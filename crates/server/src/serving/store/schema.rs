//! Opening the file, and bringing its tables up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OptionalExtension};

const VERSION: i32 = 3;
/// `oddb`, which tells our files from other programs' databases.
const APPLICATION_ID: i32 = 0x6f64_6462;

/// What takes a database from each version to the next, from an empty one.
const UPGRADES: [&str; VERSION as usize] = [
    "CREATE TABLE entries (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) STRICT, WITHOUT ROWID;",
    "ALTER TABLE entries RENAME TO unconverted;
    CREATE TABLE rules (hash TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT;
    CREATE TABLE games (id TEXT PRIMARY KEY, rules TEXT REFERENCES rules, json TEXT NOT NULL) STRICT;
    CREATE TABLE events (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) STRICT, WITHOUT ROWID;",
    "CREATE TABLE keyrings (
        holder TEXT NOT NULL,
        game TEXT NOT NULL,
        salt TEXT NOT NULL,
        token BLOB NOT NULL,
        PRIMARY KEY (holder, game, salt)
    ) STRICT, WITHOUT ROWID;",
];

#[derive(Debug, thiserror::Error)]
pub(super) enum OpenError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("it is another program's database")]
    Foreign,
    #[error("its schema is version {0}, and this oddboard reads versions up to {VERSION}")]
    Version(i32),
}

impl OpenError {
    pub(super) fn explain(&self) -> String {
        match self {
            Self::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                "another server is using it".to_owned()
            }
            _ => self.to_string(),
        }
    }
}

pub(super) fn connect(path: &Path) -> Result<Connection, OpenError> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_millis(500))?;
    // Games are cached in memory, so a second server on the same file would go astray.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let first_table = connection.query_row("SELECT 1 FROM sqlite_schema", [], |_| Ok(()));
    let is_new = first_table.optional()?.is_none();
    let version = match (pragma("application_id")?, pragma("user_version")?) {
        (APPLICATION_ID, version @ 1..=VERSION) => version,
        (APPLICATION_ID, version) => return Err(OpenError::Version(version)),
        (0, 0) if is_new => 0,
        _ => return Err(OpenError::Foreign),
    };
    connection.pragma_update(None, "synchronous", "FULL")?;
    // Without this, macOS leaves what is flushed in the drive's cache.
    connection.pragma_update(None, "fullfsync", true)?;
    let upgrades = UPGRADES[version as usize..].concat();
    connection.execute_batch(&format!(
        "BEGIN IMMEDIATE; {upgrades} PRAGMA application_id = {APPLICATION_ID};
         PRAGMA user_version = {VERSION}; COMMIT;"
    ))?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.execute_batch("BEGIN IMMEDIATE; COMMIT;")?;
    Ok(connection)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_commit_reaches_the_platter_on_every_system() {
        let folder = tempfile::tempdir().unwrap();
        let connection = super::connect(&folder.path().join("games.db")).unwrap();
        let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        assert_eq!(["synchronous", "fullfsync"].map(|name| pragma(name).unwrap()), [2, 1]);
    }
}

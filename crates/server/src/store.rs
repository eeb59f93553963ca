//! The database: each game's setup and its events, as JSON.
//!
//! One thread owns the connection. It commits all the writes that are waiting at once, so that many
//! games share one flush to the disk.

use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use tokio::sync::oneshot;

use crate::error::{Refusal, StartError};

const SCHEMA_VERSION: i32 = 1;
/// `oddb`, which tells our files from other programs' databases.
const APPLICATION_ID: i32 = 0x6f64_6462;
const SCHEMA: &str = "
    CREATE TABLE entries (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) STRICT, WITHOUT ROWID;";

/// One row of a game. Number 0 is its setup; the rest are its events.
pub(crate) struct Entry {
    pub number: u32,
    /// Seconds since 1970.
    pub time: i64,
    pub json: String,
}

type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

enum Job {
    Append(Append),
    Read(String, Reply<Vec<Entry>>),
}

struct Append {
    game: String,
    entry: Entry,
    reply: Reply<()>,
}

pub(crate) struct Store {
    jobs: mpsc::Sender<Job>,
}

impl Store {
    /// The thread ends, and lets go of the file, once the store is dropped.
    pub(crate) fn open(path: &Path) -> Result<(Self, JoinHandle<()>), StartError> {
        let connection = connect(path)
            .map_err(|cause| StartError::Data { path: path.to_owned(), cause: cause.explain() })?;
        let (jobs, queue) = mpsc::channel();
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || work(connection, &queue))?;
        Ok((Self { jobs }, thread))
    }

    /// Returns once the entry is on the disk.
    pub(crate) async fn append(&self, game: &str, entry: Entry) -> Result<(), Refusal> {
        self.ask(|reply| Job::Append(Append { game: game.to_owned(), entry, reply })).await
    }

    /// A game's entries in order; none if there is no such game.
    pub(crate) async fn read(&self, game: &str) -> Result<Vec<Entry>, Refusal> {
        self.ask(|reply| Job::Read(game.to_owned(), reply)).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(Refusal::failed)?;
        answer.await.map_err(Refusal::failed)?
    }
}

#[derive(Debug, thiserror::Error)]
enum OpenError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("it is another program's database")]
    Foreign,
    #[error("its schema is version {0}, and this oddboard reads version {SCHEMA_VERSION}")]
    Version(i32),
}

impl OpenError {
    fn explain(&self) -> String {
        match self {
            Self::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                "another server is using it".to_owned()
            }
            _ => self.to_string(),
        }
    }
}

fn connect(path: &Path) -> Result<Connection, OpenError> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(std::time::Duration::from_millis(500))?;
    // Games are cached in memory, so a second server on the same file would go astray.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let first_table = connection.query_row("SELECT 1 FROM sqlite_schema", [], |_| Ok(()));
    let is_new = first_table.optional()?.is_none();
    match (pragma("application_id")?, pragma("user_version")?) {
        (APPLICATION_ID, SCHEMA_VERSION) => {}
        (APPLICATION_ID, version) => return Err(OpenError::Version(version)),
        (0, 0) if is_new => connection.execute_batch(&format!(
            "BEGIN; {SCHEMA} PRAGMA application_id = {APPLICATION_ID};
             PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;"
        ))?,
        _ => return Err(OpenError::Foreign),
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    connection.execute_batch("BEGIN IMMEDIATE; COMMIT;")?;
    Ok(connection)
}

fn work(mut connection: Connection, queue: &mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let mut appends = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter()).collect::<Vec<_>>() {
            match job {
                Job::Append(append) => appends.push(append),
                Job::Read(game, reply) => {
                    let _ = reply.send(read(&connection, &game).map_err(Refusal::failed));
                }
            }
        }
        let result = write(&mut connection, &appends).map_err(Refusal::failed);
        for append in appends {
            let _ = append.reply.send(result.clone());
        }
    }
}

fn write(connection: &mut Connection, appends: &[Append]) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    for Append { game, entry, .. } in appends {
        let mut insert = transaction.prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?)")?;
        insert.execute(params![game, entry.number, entry.time, entry.json])?;
    }
    transaction.commit()
}

fn read(connection: &Connection, game: &str) -> rusqlite::Result<Vec<Entry>> {
    let mut select = connection
        .prepare_cached("SELECT number, time, json FROM entries WHERE game = ? ORDER BY number")?;
    let entry = |row: &rusqlite::Row<'_>| {
        Ok(Entry { number: row.get(0)?, time: row.get(1)?, json: row.get(2)? })
    };
    select.query_map([game], entry)?.collect()
}

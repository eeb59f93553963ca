//! The database: each game's setup and its events, as JSON.
//!
//! One thread owns the connection. It commits all the writes that are waiting at once, so that many
//! games share one flush to the disk.

mod rows;
mod schema;
mod version_1;

use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use oddboard_catalog::Shelf;
use oddboard_session::Event;
pub(crate) use rows::{Opening, Stored};
use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::error::{Refusal, StartError};

type Reply<T> = oneshot::Sender<Result<T, Refusal>>;
type Write = Box<dyn Fn(&Connection) -> rusqlite::Result<()> + Send>;

enum Job {
    Write(Write, Reply<()>),
    Read(String, Reply<Stored>),
}

pub(crate) struct Store {
    jobs: mpsc::Sender<Job>,
}

impl Store {
    /// The thread ends, and leaves one whole file, once the store is dropped.
    pub(crate) fn open(path: &Path, shelf: &Shelf) -> Result<(Self, JoinHandle<()>), StartError> {
        let opened = schema::connect(path).and_then(|mut connection| {
            version_1::convert_all(&mut connection, shelf)?;
            Ok(connection)
        });
        let connection = opened
            .map_err(|cause| StartError::Data { path: path.to_owned(), cause: cause.explain() })?;
        let (jobs, queue) = mpsc::channel();
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || work(connection, &queue))?;
        Ok((Self { jobs }, thread))
    }

    /// Returns once the new game is on the disk.
    pub(crate) async fn create(&self, game: &str, opening: Opening) -> Result<(), Refusal> {
        let game = game.to_owned();
        let write = Box::new(move |connection: &Connection| opening.insert(connection, &game));
        self.ask(|reply| Job::Write(write, reply)).await
    }

    /// Returns once the event is on the disk.
    pub(crate) async fn append(
        &self,
        game: &str,
        number: u32,
        event: &Event,
    ) -> Result<(), Refusal> {
        let game = game.to_owned();
        let json = serde_json::to_string(event).map_err(Refusal::failed)?;
        let write = Box::new(move |it: &Connection| rows::insert(it, &game, number, &json));
        self.ask(|reply| Job::Write(write, reply)).await
    }

    pub(crate) async fn read(&self, game: &str) -> Result<Stored, Refusal> {
        self.ask(|reply| Job::Read(game.to_owned(), reply)).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(Refusal::failed)?;
        answer.await.map_err(Refusal::failed)?
    }
}

fn work(mut connection: Connection, queue: &mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let mut writes = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter()).collect::<Vec<_>>() {
            match job {
                Job::Write(write, reply) => writes.push((write, reply)),
                Job::Read(game, reply) => drop(reply.send(Stored::read(&connection, game))),
            }
        }
        let result = connection.transaction().and_then(|transaction| {
            writes.iter().try_for_each(|(write, _)| write(&transaction))?;
            transaction.commit()
        });
        let result = result.map_err(Refusal::failed);
        for (_, reply) in writes {
            let _ = reply.send(result.clone());
        }
    }
}

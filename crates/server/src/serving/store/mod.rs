//! The database: each game's setup and its events, as JSON.
//!
//! One thread owns the connection. It commits all the writes that are waiting at once, so that many
//! games share one flush to the disk.

mod keyring;
mod rows;
mod schema;
mod version_1;

use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

pub(crate) use keyring::Sealed;
use rows::Stored;
use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::StartError;
use crate::api::Failure;
use crate::api::game::Opening;
use crate::api::offer::Offer;

type Reply<T> = oneshot::Sender<Result<T, Failure>>;
type Write = Box<dyn Fn(&Connection) -> rusqlite::Result<()> + Send>;

enum Job {
    Write(Write, Reply<()>),
    Read(Box<dyn FnOnce(&Connection) + Send>),
}

pub(crate) struct Store {
    jobs: mpsc::Sender<Job>,
}

impl Store {
    /// The thread ends, and leaves one whole file, once the store is dropped.
    pub(crate) fn open(path: &Path, offer: &Offer) -> Result<(Self, JoinHandle<()>), StartError> {
        let opened = schema::connect(path).and_then(|mut connection| {
            version_1::convert_all(&mut connection, offer)?;
            Ok(connection)
        });
        let connection = opened
            .map_err(|cause| StartError::Data { path: path.to_owned(), cause: cause.explain() })?;
        let (jobs, queue) = mpsc::channel();
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || work(connection, &queue))?;
        Ok((Self { jobs }, thread))
    }

    /// Returns once the new game is on the disk. Says whether it is new: if not, nothing is written.
    pub(crate) async fn create(&self, game: &str, opening: Opening) -> Result<bool, Failure> {
        match self.read(game).await {
            Err(Failure::Missing(_)) => {}
            found => return found.map(|_| false),
        }
        let game = game.to_owned();
        self.write(move |connection| rows::open(connection, &game, &opening)).await?;
        Ok(true)
    }

    /// Returns once the event is on the disk.
    pub(crate) async fn append(
        &self,
        game: &str,
        number: u32,
        json: String,
    ) -> Result<(), Failure> {
        let game = game.to_owned();
        self.write(move |connection| rows::insert(connection, &game, number, &json)).await
    }

    pub(crate) async fn read(&self, game: &str) -> Result<Stored, Failure> {
        let game = game.to_owned();
        self.look(move |connection| Stored::read(connection, game)).await
    }

    pub(crate) async fn add_seats(
        &self,
        holder: String,
        seats: Vec<Sealed>,
    ) -> Result<(), Failure> {
        self.write(move |connection| keyring::insert(connection, &holder, &seats)).await
    }

    pub(crate) async fn seats(&self, holder: String) -> Result<Vec<Sealed>, Failure> {
        self.look(move |connection| keyring::read(connection, &holder).map_err(Failure::failed))
            .await
    }

    async fn write(
        &self,
        write: impl Fn(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Result<(), Failure> {
        self.ask(|reply| Job::Write(Box::new(write), reply)).await
    }

    async fn look<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Connection) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        self.ask(|reply| Job::Read(Box::new(|connection| drop(reply.send(look(connection)))))).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, Failure> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(Failure::failed)?;
        answer.await.map_err(Failure::failed)?
    }
}

fn work(mut connection: Connection, queue: &mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let mut writes = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter()).collect::<Vec<_>>() {
            match job {
                Job::Write(write, reply) => writes.push((write, reply)),
                Job::Read(read) => read(&connection),
            }
        }
        let result = connection.transaction().and_then(|transaction| {
            writes.iter().try_for_each(|(write, _)| write(&transaction))?;
            transaction.commit()
        });
        let result = result.map_err(Failure::failed);
        for (_, reply) in writes {
            let _ = reply.send(result.clone());
        }
    }
}

//! The server, as its clients meet it.

mod client;
mod clocks;
mod games;
mod guards;
mod people;
mod records;
mod repeats;
mod storage;
mod study;
mod table;
mod upgrade;

use std::path::Path;
use std::time::Duration;

use client::{Answer, Client, Seat};
use oddboard_catalog::Games;
use oddboard_referee::{Catalog, Choice, Variant};
use oddboard_server::{Server, Settings};
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

fn settings(folder: &Path) -> Settings {
    let mut settings = Settings::new(folder.join("games.db"));
    settings.address.set_port(0);
    settings.engine_pause = Duration::ZERO;
    settings.search_time = Duration::from_millis(50);
    settings
}

/// A server on a free port of loopback, with a database of its own.
struct Site {
    server: Server,
    folder: TempDir,
}

impl Site {
    fn new() -> Self {
        Self::with(|_| {})
    }

    fn with(adjust: impl FnOnce(&mut Settings)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut settings = settings(folder.path());
        adjust(&mut settings);
        Self { server: Server::start(settings).unwrap(), folder }
    }

    fn restart(self) -> Self {
        self.restart_with(|_| {})
    }

    fn restart_with(self, adjust: impl FnOnce(&mut Settings)) -> Self {
        drop(self.server);
        let mut settings = settings(self.folder.path());
        adjust(&mut settings);
        Self { server: Server::start(settings).unwrap(), folder: self.folder }
    }

    /// Does something to the database while no server runs.
    fn restart_after(self, change: impl FnOnce(&Connection)) -> Self {
        self.restart_with(|settings| change(&Connection::open(&settings.data).unwrap()))
    }

    /// A new connection: the server closes one whose request it did not read to the end.
    fn client(&self) -> Client {
        Client::new(self.server.address())
    }

    fn act(&self, seat: &Seat, action: Value) -> Answer {
        self.client().try_act(seat, &action).unwrap()
    }

    fn view(&self, seat: &Seat) -> Value {
        self.client().get(&seat.path).ok()
    }
}

fn rules_file(text: &str, title: &str) -> Variant {
    rules_file_named("rules.zrf", text, title)
}

fn rules_file_named(name: &str, text: &str, title: &str) -> Variant {
    let mut choice = Choice::from(name);
    choice.game = Some(title.to_owned());
    choice.rules = Some(text.into());
    Games::builtin().find(&choice).unwrap()
}

#[track_caller]
fn assert_refused(answer: Answer, status: u16, cause: &str) {
    assert!(answer.status == status && answer.text.contains(cause), "{answer:?}");
}

fn history(view: &Value) -> Vec<&str> {
    view["history"].as_array().unwrap().iter().map(|step| step["text"].as_str().unwrap()).collect()
}

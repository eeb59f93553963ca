//! What all requests share, and the games that are in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use crate::error::Refusal;
use crate::offer::Offer;
use crate::play::{Play, Setup};
use crate::pool::Pool;
use crate::room::Room;
use crate::store::{Entry, Store};
use crate::{Settings, StartError, token};

/// Past this many games in memory, the unused one that was asked for longest ago is dropped.
const ROOMS_KEPT: usize = 512;

type Rooms = HashMap<String, (Arc<Room>, Instant)>;

pub(crate) struct App {
    pub offer: Offer,
    pub store: Store,
    pub pool: Pool,
    pub engine_pause: Duration,
    rooms: Mutex<Rooms>,
    /// Held while a game is read from the store, so that no game ever has two rooms.
    loading: tokio::sync::Mutex<()>,
}

impl App {
    pub(crate) fn new(settings: &Settings, store: Store) -> Result<Self, StartError> {
        Ok(Self {
            offer: Offer::new(&settings.more_variants)?,
            store,
            pool: Pool::new(settings.engine_threads, settings.search_time)?,
            engine_pause: settings.engine_pause,
            rooms: Mutex::default(),
            loading: tokio::sync::Mutex::default(),
        })
    }

    /// Stores a new game, and opens its room.
    pub(crate) async fn create(self: &Arc<Self>, setup: Setup) -> Result<Arc<Room>, Refusal> {
        let (id, time, app) = (token::game_id()?, now(), Arc::clone(self));
        let json = serde_json::to_string(&setup).map_err(Refusal::failed)?;
        let room =
            off_thread(move || Room::new(id, Play::new(&setup, time, &app.offer)?, 0)).await?;
        self.store.append(room.id(), Entry { number: 0, time, json }).await?;
        let room = self.keep(room);
        room.wake_engine(self).await;
        Ok(room)
    }

    /// The room of a game, which is read from the store if need be.
    pub(crate) async fn room(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Refusal> {
        if let Some(room) = self.kept(id) {
            return Ok(room);
        }
        let _loading = self.loading.lock().await;
        if let Some(room) = self.kept(id) {
            return Ok(room);
        }
        let entries = self.store.read(id).await?;
        let (id, app) = (id.to_owned(), Arc::clone(self));
        Ok(self.keep(off_thread(move || restore(id, &entries, &app.offer)).await?))
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn kept(&self, id: &str) -> Option<Arc<Room>> {
        let mut rooms = self.rooms();
        let (room, used) = rooms.get_mut(id)?;
        *used = Instant::now();
        Some(Arc::clone(room))
    }

    fn keep(&self, room: Room) -> Arc<Room> {
        let (room, mut rooms) = (Arc::new(room), self.rooms());
        while rooms.len() >= ROOMS_KEPT {
            let unused = rooms.iter().filter(|(_, (room, _))| Arc::strong_count(room) == 1);
            let Some((id, _)) = unused.min_by_key(|(_, (_, used))| *used) else { break };
            let id = id.clone();
            rooms.remove(&id);
        }
        rooms.insert(room.id().to_owned(), (Arc::clone(&room), Instant::now()));
        room
    }
}

fn restore(id: String, entries: &[Entry], offer: &Offer) -> Result<Room, Refusal> {
    let (first, events) = entries.split_first().ok_or(Refusal::Missing("game"))?;
    let damaged = |entry: &Entry, cause: &dyn std::fmt::Display| {
        Refusal::failed(format!("game {id}, entry {}: {cause}", entry.number))
    };
    let setup = serde_json::from_str(&first.json).map_err(|cause| damaged(first, &cause))?;
    let mut play = Play::new(&setup, first.time, offer)?;
    for entry in events {
        let event = serde_json::from_str(&entry.json).map_err(|cause| damaged(entry, &cause))?;
        play.apply(&event, entry.time).map_err(|cause| damaged(entry, &cause))?;
    }
    Room::new(id, play, events.last().map_or(0, |entry| entry.number))
}

/// Runs a game's rules away from the threads that answer requests: a rules file may be slow.
pub(crate) async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(Refusal::failed)?
}

/// Seconds since 1970.
pub(crate) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}

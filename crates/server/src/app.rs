//! What all requests share, and the games that are in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use oddboard_catalog::Shelf;
use oddboard_session::{Session, Setup};

use crate::error::Refusal;
use crate::room::Room;
use crate::services::{Services, off_thread};
use crate::store::Opening;
use crate::token;

/// Past this many games in memory, the unused one that was asked for longest ago is dropped.
const ROOMS_KEPT: usize = 512;

type Rooms = HashMap<String, (Arc<Room>, Instant)>;

pub(crate) struct App {
    pub shelf: Shelf,
    pub services: Arc<Services>,
    rooms: Mutex<Rooms>,
    /// Held while a game is read from the store, so that no game ever has two rooms.
    loading: tokio::sync::Mutex<()>,
}

impl App {
    pub(crate) fn new(shelf: Shelf, services: Services) -> Self {
        Self {
            shelf,
            services: Arc::new(services),
            rooms: Mutex::default(),
            loading: Default::default(),
        }
    }

    /// Stores a new game, and opens its room.
    pub(crate) async fn create(&self, setup: Setup) -> Result<Arc<Room>, Refusal> {
        let id = token::game_id()?;
        let opened = off_thread(move || Ok((Opening::of(&setup)?, Session::new(setup)?)));
        let (opening, session) = opened.await?;
        self.services.store.create(&id, opening).await?;
        Ok(self.keep(Room::open(id, session, &self.services).await?))
    }

    /// The room of a game, which is read from the store if need be.
    pub(crate) async fn room(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Refusal> {
        if let Some(room) = self.kept(id) {
            return Ok(room);
        }
        // In a task of its own, since opening a room may store an event.
        let task = tokio::spawn(Arc::clone(self).load(id.to_owned()));
        task.await?
    }

    async fn load(self: Arc<Self>, id: String) -> Result<Arc<Room>, Refusal> {
        let _loading = self.loading.lock().await;
        if let Some(room) = self.kept(&id) {
            return Ok(room);
        }
        let stored = self.services.store.read(&id).await?;
        let app = Arc::clone(&self);
        let session = off_thread(move || stored.restore(&app.shelf)).await?;
        Ok(self.keep(Room::open(id, session, &self.services).await?))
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

    fn keep(&self, room: Arc<Room>) -> Arc<Room> {
        let mut rooms = self.rooms();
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

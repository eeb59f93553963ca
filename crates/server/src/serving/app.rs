//! What all requests share, and the games that are in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use oddboard_referee::{Engine, Referee};
use oddboard_search::Request;
use oddboard_session::{Moment, Setup};

use super::room::Room;
use super::services::{Services, now, off_thread};
use crate::api::game::{Entry, Game};
use crate::api::offer::Offer;
use crate::api::shown::Shown;
use crate::api::{Failure, Host};

/// Past this many games in memory, the unused one that was asked for longest ago is dropped.
const ROOMS_KEPT: usize = 512;

type Rooms = HashMap<String, (Arc<Room>, Instant)>;

pub(crate) struct App {
    offer: Arc<Offer>,
    pub services: Arc<Services>,
    rooms: Mutex<Rooms>,
    /// Held while a game is created or read from the store, so that no game ever has two rooms.
    loading: tokio::sync::Mutex<()>,
}

impl App {
    pub(crate) fn new(offer: Arc<Offer>, services: Services) -> Self {
        Self {
            offer,
            services: Arc::new(services),
            rooms: Mutex::default(),
            loading: Default::default(),
        }
    }

    async fn create(self: Arc<Self>, id: String, setup: Setup) -> Result<(), Failure> {
        let (game, opening) = off_thread(move || Game::begin(id, setup)).await?;
        let _loading = self.loading.lock().await;
        if self.services.store.create(&game.id, opening).await? {
            self.keep(Room::open(game, &self.services).await?);
        }
        Ok(())
    }

    /// The room of a game, which is read from the store if need be.
    pub(crate) async fn room(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Failure> {
        if let Some(room) = self.kept(id) {
            return Ok(room);
        }
        // In a task of its own, since opening a room may store an event.
        let task = tokio::spawn(Arc::clone(self).load(id.to_owned()));
        task.await?
    }

    async fn load(self: Arc<Self>, id: String) -> Result<Arc<Room>, Failure> {
        let _loading = self.loading.lock().await;
        if let Some(room) = self.kept(&id) {
            return Ok(room);
        }
        let stored = self.services.store.read(&id).await?;
        let restore =
            move |offer: &Offer| Game::restore(id, &stored.opening, &stored.events, offer);
        let game = self.consult(restore).await?;
        Ok(self.keep(Room::open(game, &self.services).await?))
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

impl Host for Arc<App> {
    fn now(&self) -> Moment {
        now()
    }

    fn random(&self) -> Result<[u8; 32], Failure> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(Failure::failed)?;
        Ok(bytes)
    }

    async fn consult<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Offer) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let offer = Arc::clone(&self.offer);
        off_thread(move || work(&offer)).await
    }

    async fn open(&self, id: &str, setup: Setup) -> Result<(), Failure> {
        tokio::spawn(Arc::clone(self).create(id.to_owned(), setup)).await?
    }

    async fn shown(&self, id: &str) -> Result<Shown, Failure> {
        Ok(self.room(id).await?.shown())
    }

    async fn read<T: Send + 'static>(
        &self,
        id: &str,
        look: impl FnOnce(&Game) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        self.room(id).await?.read(look).await
    }

    async fn change(
        &self,
        id: &str,
        decide: impl FnOnce(&Game, Moment) -> Result<Option<Entry>, Failure> + Send + 'static,
    ) -> Result<Shown, Failure> {
        self.room(id).await?.change(decide).await
    }

    async fn think<T: Send + 'static>(
        &self,
        game: Referee,
        request: Request,
        job: impl FnOnce(&mut Engine, &Referee, &Request) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        if self.services.pool.is_crowded() {
            return Err(Failure::Busy);
        }
        self.services.pool.run(game, request, job).await
    }
}

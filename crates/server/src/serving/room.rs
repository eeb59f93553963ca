//! A game in memory: it takes one change at a time, stores it, and only then shows it.

use std::sync::{Arc, Weak};
use std::time::Duration;

use oddboard_referee::Engine;
use oddboard_search::Request;
use oddboard_session::Moment;
use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use tokio::time::{sleep, timeout};

use crate::api::Failure;
use crate::api::game::{Entry, Game, Next};
use crate::api::shown::Shown;
use crate::serving::services::{Services, now, off_thread};

/// How long after a failure, such as a full disk, the room tries again.
const RETRY: Duration = Duration::from_secs(1);

pub(crate) struct Room {
    id: String,
    services: Arc<Services>,
    game: Arc<Mutex<Game>>,
    shown: watch::Sender<Shown>,
}

impl Room {
    /// The room of a game that is stored. From now on it goes on by itself where no person is to act.
    pub(crate) async fn open(game: Game, services: &Arc<Services>) -> Result<Arc<Self>, Failure> {
        let services = Arc::clone(services);
        let room = off_thread(move || {
            let shown = watch::Sender::new(Shown::new(&game, 0)?);
            let id = game.id.clone();
            Ok(Arc::new(Self { id, services, game: Arc::new(Mutex::new(game)), shown }))
        });
        let room = room.await?;
        // A flag may have fallen while nobody was here. If this fails, `keep_going` tries again.
        let _ = room.carry_out_due().await;
        tokio::spawn(keep_going(Arc::downgrade(&room), room.watch()));
        Ok(room)
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn watch(&self) -> watch::Receiver<Shown> {
        self.shown.subscribe()
    }

    pub(crate) fn shown(&self) -> Shown {
        self.shown.borrow().clone()
    }

    /// What `look` finds in the game as it stands.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Game) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let game = Arc::clone(&self.game).lock_owned().await;
        off_thread(move || look(&game)).await
    }

    /// Carries out what `decide` makes of the game as it stands.
    pub(crate) async fn change(
        self: &Arc<Self>,
        decide: impl FnOnce(&Game, Moment) -> Result<Option<Entry>, Failure> + Send + 'static,
    ) -> Result<Shown, Failure> {
        let room = Arc::clone(self);
        // In a task of its own, since a caller that hangs up must not part memory from the store.
        let task = tokio::spawn(async move {
            let game = Arc::clone(&room.game).lock_owned().await;
            match off_thread(move || Ok((decide(&game, now())?, game))).await? {
                (Some(entry), game) => room.commit(entry, game).await,
                (None, _) => Ok(room.shown()),
            }
        });
        task.await?
    }

    async fn commit(
        self: Arc<Self>,
        entry: Entry,
        mut game: OwnedMutexGuard<Game>,
    ) -> Result<Shown, Failure> {
        self.services.store.append(&self.id, game.session.version() + 1, entry.to_json()?).await?;
        off_thread(move || {
            let shown = game.apply(entry)?;
            self.shown.send_replace(shown.clone());
            Ok(shown)
        })
        .await
    }

    async fn carry_out_due(self: &Arc<Self>) -> Result<Shown, Failure> {
        self.change(|game, now| Ok(game.due(now))).await
    }

    async fn ask_engine(
        self: &Arc<Self>,
        version: u32,
        request: Request,
    ) -> Result<Shown, Failure> {
        let pause = sleep(self.services.engine_pause.min(longest_pause(&request)));
        let game = self.read(|game| Ok(game.session.game().clone())).await?;
        let report = self.services.pool.run(game, request, Engine::choose).await?;
        pause.await;
        self.change(move |game, now| {
            if game.session.version() != version {
                return Ok(None);
            }
            Ok(Some(game.follow_engine(report, now)?))
        })
        .await
    }
}

/// An engine does not lose on time for the sake of being easy to follow.
fn longest_pause(request: &Request) -> Duration {
    request.clock.map_or(Duration::MAX, |clock| clock.remaining / 50)
}

/// Does what no person has to, until the room is dropped. Each change makes it think afresh.
async fn keep_going(room: Weak<Room>, mut changes: watch::Receiver<Shown>) {
    loop {
        changes.mark_unchanged();
        let pause = tokio::select! {
            pause = take_step(&room) => pause,
            changed = changes.changed() => changed.map_or(None, |()| Some(Duration::ZERO)),
        };
        let Some(pause) = pause else { return };
        let _ = timeout(pause, changes.changed()).await;
    }
}

/// Makes the engine's move, or chance's. Gives how long to wait for a change before looking again.
async fn take_step(room: &Weak<Room>) -> Option<Duration> {
    let room = room.upgrade()?;
    let (next, version) =
        room.read(|game| Ok((game.next(now()), game.session.version()))).await.ok()?;
    let step = match next {
        Next::Due => room.carry_out_due().await,
        Next::Search(request) => room.ask_engine(version, request).await,
        Next::Rest(time) => return Some(time.unwrap_or(Duration::MAX)),
    };
    Some(if step.is_ok() { Duration::ZERO } else { RETRY })
}

//! A game in memory: it takes one change at a time, stores it, and only then shows it.

use std::sync::{Arc, Weak};
use std::time::Duration;

use oddboard_search::Request;
use oddboard_session::{Decision, Moment, Ruling, Session, Waiting};
use tokio::sync::{Mutex, OwnedMutexGuard, watch};
use tokio::time::{sleep, timeout};

use crate::error::Refusal;
use crate::services::{Services, now, off_thread};
use crate::shown::Shown;

/// How long after a failure, such as a full disk, the room tries again.
const RETRY: Duration = Duration::from_secs(1);

pub(crate) struct Room {
    id: String,
    services: Arc<Services>,
    session: Arc<Mutex<Session>>,
    shown: watch::Sender<Shown>,
}

impl Room {
    /// The room of a game that is stored. From now on it goes on by itself where no person is to act.
    pub(crate) async fn open(
        id: String,
        session: Session,
        services: &Arc<Services>,
    ) -> Result<Arc<Self>, Refusal> {
        let services = Arc::clone(services);
        let room = off_thread(move || {
            let shown = watch::Sender::new(Shown::new(&id, &session, 0)?);
            Ok(Arc::new(Self { id, services, session: Arc::new(Mutex::new(session)), shown }))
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

    /// What `look` finds in the game as it stands.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Session) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let session = Arc::clone(&self.session).lock_owned().await;
        off_thread(move || look(&session)).await
    }

    /// Carries out what `decide` makes of the game as it stands.
    pub(crate) async fn change(
        self: &Arc<Self>,
        decide: impl FnOnce(&Session, Moment) -> Result<Decision, Refusal> + Send + 'static,
    ) -> Result<Shown, Refusal> {
        let room = Arc::clone(self);
        // In a task of its own, since a caller that hangs up must not part memory from the store.
        let task = tokio::spawn(async move {
            let session = Arc::clone(&room.session).lock_owned().await;
            let decided = off_thread(move || Ok((decide(&session, now())?, session)));
            let (decision, session) = decided.await?;
            room.commit(decision, session).await
        });
        task.await?
    }

    async fn commit(
        self: Arc<Self>,
        decision: Decision,
        mut session: OwnedMutexGuard<Session>,
    ) -> Result<Shown, Refusal> {
        self.services.store.append(&self.id, session.version() + 1, decision.event()).await?;
        off_thread(move || {
            let earlier_plies = session.history().len();
            session.apply(decision);
            let shown = Shown::new(&self.id, &session, earlier_plies)?;
            self.shown.send_replace(shown.clone());
            Ok(shown)
        })
        .await
    }

    async fn carry_out_due(self: &Arc<Self>) -> Result<Shown, Refusal> {
        let nothing = || Refusal::conflict("nothing is due");
        self.change(move |session, now| session.due(now).ok_or_else(nothing)).await
    }

    async fn ask_engine(
        self: &Arc<Self>,
        version: u32,
        request: Request,
    ) -> Result<Shown, Refusal> {
        let pause = sleep(self.services.engine_pause.min(longest_pause(&request)));
        let game = self.read(|session| Ok(session.game().clone())).await?;
        let report = self.services.pool.search(game, request).await?;
        pause.await;
        self.change(move |session, now| {
            if session.version() != version {
                return Err(Refusal::conflict("the game went on meanwhile"));
            }
            Ok(session.rule(Ruling::Engine(report), now)?)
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
    let look = |session: &Session| Ok((session.waiting(), session.deadline(), session.version()));
    let (waiting, deadline, version) = room.read(look).await.ok()?;
    let until_flag = deadline.map(|last| (last + Duration::from_millis(1)).since(now()));
    let step = match waiting {
        _ if until_flag == Some(Duration::ZERO) => room.carry_out_due().await,
        Waiting::Due => room.carry_out_due().await,
        Waiting::Engine { request, .. } => room.ask_engine(version, request).await,
        _ => return Some(until_flag.unwrap_or(Duration::MAX)),
    };
    Some(if step.is_ok() { Duration::ZERO } else { RETRY })
}

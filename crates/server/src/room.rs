//! A game in memory: it takes one change at a time, stores it, and only then shows it.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use oddboard_game::Notation;
use oddboard_referee::Referee;
use oddboard_search::{Level, Request};
use tokio::sync::{Mutex, watch};
use tokio::task::JoinHandle;

use crate::app::{App, now, off_thread};
use crate::error::Refusal;
use crate::play::{Event, Play};
use crate::store::Entry;
use crate::token;

/// The most events in one game.
const MOST_EVENTS: u32 = 20_000;

pub(crate) struct Room {
    id: String,
    state: Mutex<State>,
    /// The game as JSON. It is the same for players and spectators, and holds no secret.
    view: watch::Sender<Utf8Bytes>,
}

struct State {
    play: Arc<Play>,
    /// The number of the last event.
    version: u32,
    thinking: Option<JoinHandle<()>>,
}

impl Room {
    pub(crate) fn new(id: String, play: Play, version: u32) -> Result<Self, Refusal> {
        let view = watch::Sender::new(view_json(&play, &id, version)?);
        let state = Mutex::new(State { play: Arc::new(play), version, thinking: None });
        Ok(Self { id, state, view })
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn view(&self) -> Utf8Bytes {
        self.view.borrow().clone()
    }

    pub(crate) fn watch(&self) -> watch::Receiver<Utf8Bytes> {
        self.view.subscribe()
    }

    /// What `look` finds in the game as it stands.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Play) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let play = Arc::clone(&self.state.lock().await.play);
        off_thread(move || look(&play)).await
    }

    /// Carries out the event that `decide` makes of the game as it stands, and gives the new view.
    pub(crate) async fn change(
        self: &Arc<Self>,
        app: &Arc<App>,
        decide: impl FnOnce(&Play) -> Result<Event, Refusal> + Send + 'static,
    ) -> Result<Utf8Bytes, Refusal> {
        let (room, app) = (Arc::clone(self), Arc::clone(app));
        // In a task of its own, since a caller that hangs up must not part memory from the store.
        let task = tokio::spawn(async move {
            let mut state = room.state.lock().await;
            room.commit(&app, &mut state, decide).await
        });
        task.await.map_err(Refusal::failed)?
    }

    async fn commit(
        self: &Arc<Self>,
        app: &Arc<App>,
        state: &mut State,
        decide: impl FnOnce(&Play) -> Result<Event, Refusal> + Send + 'static,
    ) -> Result<Utf8Bytes, Refusal> {
        let (before, id) = (Arc::clone(&state.play), self.id.clone());
        let (number, time) = (state.version + 1, now());
        if number > MOST_EVENTS {
            return Err(Refusal::Conflict(format!("a game ends after {MOST_EVENTS} actions")));
        }
        let (event, play, view) = off_thread(move || {
            let (event, mut play) = (decide(&before)?, Play::clone(&before));
            play.apply(&event, time)?;
            let view = view_json(&play, &id, number)?;
            Ok((event, play, view))
        })
        .await?;
        let json = serde_json::to_string(&event).map_err(Refusal::failed)?;
        app.store.append(&self.id, Entry { number, time, json }).await?;

        (state.play, state.version) = (Arc::new(play), number);
        self.view.send_replace(view.clone());
        if let Some(outdated) = state.thinking.take() {
            outdated.abort();
        }
        self.start_engine(app, state);
        Ok(view)
    }

    /// Sets an engine going whose turn it is, as after a restart.
    pub(crate) async fn wake_engine(self: &Arc<Self>, app: &Arc<App>) {
        let mut state = self.state.lock().await;
        if state.thinking.as_ref().is_none_or(JoinHandle::is_finished) {
            self.start_engine(app, &mut state);
        }
    }

    fn start_engine(self: &Arc<Self>, app: &Arc<App>, state: &mut State) {
        let Some(level) = state.play.engine_to_move() else { return };
        let (room, app, play) = (Arc::clone(self), Arc::clone(app), Arc::clone(&state.play));
        state.thinking = Some(tokio::spawn(async move {
            let Ok(event) = think(&app, play.game().into_owned(), level).await else { return };
            let decide = move |now: &Play| match std::ptr::eq(now, &*play) {
                true => Ok(event),
                false => Err(Refusal::conflict("the game went on meanwhile")),
            };
            let _ = room.change(&app, decide).await;
        }));
    }
}

async fn think(app: &App, game: Referee, level: Level) -> Result<Event, Refusal> {
    let pause = tokio::time::sleep(app.engine_pause);
    let position = game.position().clone();
    let mut request = Request::at(level);
    request.seed = token::seed()?;
    let best = app.pool.search(game, request).await?.best();
    let best = best.ok_or_else(|| Refusal::failed("an engine found no move"))?;
    pause.await;
    Ok(Event::Move { text: position.long_move(best) })
}

fn view_json(play: &Play, id: &str, version: u32) -> Result<Utf8Bytes, Refusal> {
    serde_json::to_string(&play.view(id, version)).map(Into::into).map_err(Refusal::failed)
}

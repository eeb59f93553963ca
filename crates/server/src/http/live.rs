//! The WebSocket that sends a game whenever it changes.
//!
//! Each message is the whole game, so a client that was away or slow needs only the newest.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::sync::Semaphore;
use tokio::time::{Instant, interval_at, timeout};

use super::connections::PATIENCE;
use super::extract::InRoom;
use crate::app::App;
use crate::error::Refusal;
use crate::room::Room;

const MOST_WATCHERS: usize = 2048;
/// An empty message goes out this often. Proxies then keep the line, and pages can tell a dead one.
const HEARTBEAT: Duration = Duration::from_secs(20);
/// Clients have nothing to say on this line.
const MOST_INCOMING_BYTES: usize = 256;

#[derive(Clone)]
pub(super) struct Places(Arc<Semaphore>);

impl Places {
    pub(super) fn new() -> Self {
        Self(Arc::new(Semaphore::new(MOST_WATCHERS)))
    }
}

pub(super) async fn follow(
    State(app): State<Arc<App>>,
    Extension(Places(places)): Extension<Places>,
    InRoom(room): InRoom,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    let place = places.try_acquire_owned().map_err(|_| Refusal::Busy)?;
    room.wake_engine(&app).await;
    let upgrade = upgrade
        .read_buffer_size(MOST_INCOMING_BYTES)
        .max_frame_size(MOST_INCOMING_BYTES)
        .max_message_size(MOST_INCOMING_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        send_changes(socket, &room).await;
        drop(place);
    }))
}

async fn send_changes(mut socket: WebSocket, room: &Room) {
    let mut views = room.watch();
    views.mark_changed();
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    loop {
        let text = tokio::select! {
            Ok(()) = views.changed() => views.borrow_and_update().clone(),
            _ = heartbeat.tick() => "".into(),
            incoming = socket.recv() => match incoming {
                Some(Ok(_)) => continue,
                _ => return,
            },
        };
        if !matches!(timeout(PATIENCE, socket.send(Message::Text(text))).await, Ok(Ok(()))) {
            return;
        }
    }
}

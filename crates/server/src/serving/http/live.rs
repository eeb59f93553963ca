//! The WebSocket that sends a game whenever it changes.
//!
//! A message is the whole game unless the client has asked for changes and has the version before.
//! So one that was away or slow needs only the newest.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use oddboard_session::Refusal;
use tokio::sync::Semaphore;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::connections::PATIENCE;
use crate::api::Failure;
use crate::serving::app::App;
use crate::serving::room::Room;

const MOST_WATCHERS: usize = 2048;
/// An empty message goes out this often. Proxies then keep the line, and pages can tell a dead one.
const HEARTBEAT: Duration = Duration::from_secs(20);
/// Clients have nothing to say on this line.
const MOST_INCOMING_BYTES: usize = 256;
/// A message goes out in fragments, since each socket keeps a copy of the one that it is sending.
const FRAGMENT_BYTES: usize = 16 << 10;

type Socket = WebSocketStream<TokioIo<Upgraded>>;

#[derive(Clone)]
pub(super) struct Places(Arc<Semaphore>);

impl Places {
    pub(super) fn new() -> Self {
        Self(Arc::new(Semaphore::new(MOST_WATCHERS)))
    }
}

pub(super) async fn follow(
    Extension(Places(places)): Extension<Places>,
    State(app): State<Arc<App>>,
    id: Result<Path<String>, PathRejection>,
    request: Request,
) -> Result<Response, Failure> {
    let room = app.room(&id.map_err(|_| Failure::Missing("game"))?).await?;
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|cause| Refusal::Invalid(format!("this route takes a WebSocket: {cause}")))?;
    let place = places.try_acquire_owned().map_err(|_| Failure::Busy)?;
    let wants_changes = request.uri().query() == Some("changes");
    let config = WebSocketConfig::default()
        .read_buffer_size(MOST_INCOMING_BYTES)
        .max_frame_size(Some(MOST_INCOMING_BYTES))
        .max_message_size(Some(MOST_INCOMING_BYTES));
    tokio::spawn(async move {
        if let Ok(line) = hyper::upgrade::on(request).await {
            let socket = Socket::from_raw_socket(TokioIo::new(line), Role::Server, Some(config));
            send_versions(socket.await, &room, wants_changes).await;
        }
        drop(place);
    });
    Ok(response)
}

async fn send_versions(mut socket: Socket, room: &Room, wants_changes: bool) {
    let mut versions = room.watch();
    versions.mark_changed();
    let mut next_version = None;
    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    loop {
        let text = tokio::select! {
            Ok(()) = versions.changed() => {
                let shown = versions.borrow_and_update().clone();
                let follows = next_version.replace(shown.version + 1) == Some(shown.version);
                if wants_changes && follows { shown.change } else { shown.whole }
            }
            _ = heartbeat.tick() => Bytes::new(),
            incoming = socket.next() => match incoming {
                Some(Ok(_)) => continue,
                _ => return,
            },
        };
        if !matches!(timeout(PATIENCE, send(&mut socket, text)).await, Ok(Ok(()))) {
            return;
        }
    }
}

async fn send(socket: &mut Socket, mut text: Bytes) -> Result<(), Error> {
    let mut kind = Data::Text;
    loop {
        let fragment = text.split_to(text.len().min(FRAGMENT_BYTES));
        let frame = Frame::message(fragment, OpCode::Data(kind), text.is_empty());
        socket.send(Message::Frame(frame)).await?;
        if text.is_empty() {
            return Ok(());
        }
        kind = Data::Continue;
    }
}

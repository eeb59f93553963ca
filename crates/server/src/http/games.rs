//! The routes that start, show and change games.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use oddboard_game::{Guide, Notation};
use serde::{Deserialize, Serialize};

use super::extract::{Bearer, InRoom, Ply, Sent, read_body};
use super::reply::json_text;
use crate::app::{App, off_thread};
use crate::error::Refusal;
use crate::offer::{Card, Offer};
use crate::play::{Action, Frame, Import, NewGame, Setup};
use crate::room::Room;
use crate::token::{self, Key};

const MOST_PGN_KIB: usize = 1024;

type Shared = State<Arc<App>>;

/// The answer to whoever sits down. The token is told only this once.
#[derive(Serialize)]
struct Seated {
    id: String,
    token: String,
    seats: Vec<usize>,
}

pub(super) async fn variants(State(app): Shared) -> Result<Json<Vec<Card>>, Refusal> {
    off_thread(move || Ok(Json(app.offer.cards()))).await
}

pub(super) async fn guide(
    State(app): Shared,
    Path(id): Path<String>,
) -> Result<Json<Guide>, Refusal> {
    off_thread(move || Ok(Json(app.offer.get(&id)?.start().guide()))).await
}

pub(super) async fn create(
    State(app): Shared,
    Sent(new): Sent<NewGame>,
) -> Result<Response, Refusal> {
    open(app, |key, offer| new.into_setup(key, offer)).await
}

pub(super) async fn import(
    State(app): Shared,
    query: Result<Query<Import>, QueryRejection>,
    body: Body,
) -> Result<Response, Refusal> {
    let pgn = read_body(body, MOST_PGN_KIB).await?;
    let Query(import) = query.map_err(Refusal::invalid)?;
    open(app, move |key, offer| import.into_setup(&pgn, key, offer)).await
}

async fn open(
    app: Arc<App>,
    set_up: impl FnOnce(&Key, &Offer) -> Result<Setup, Refusal> + Send + 'static,
) -> Result<Response, Refusal> {
    let token = token::seat_token()?;
    let (key, shared) = (Key::of(&token), Arc::clone(&app));
    let setup = off_thread(move || set_up(&key, &shared.offer)).await?;
    let room = app.create(setup).await?;
    seated(&room, token).await
}

async fn seated(room: &Room, token: String) -> Result<Response, Refusal> {
    let key = Key::of(&token);
    let seats = room.read(move |play| play.seats().held_by(&key)).await?;
    let seated = Seated { id: room.id().to_owned(), token, seats };
    Ok((StatusCode::CREATED, Json(seated)).into_response())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Sitter {
    seat: Option<usize>,
    #[serde(default)]
    name: String,
}

pub(super) async fn sit(
    State(app): Shared,
    InRoom(room): InRoom,
    Sent(Sitter { seat, name }): Sent<Sitter>,
) -> Result<Response, Refusal> {
    let token = token::seat_token()?;
    let key = Key::of(&token);
    room.change(&app, move |play| play.decide_seat(seat, &name, key)).await?;
    seated(&room, token).await
}

/// The seats that a token holds, for a player who comes from another device.
pub(super) async fn seats(InRoom(room): InRoom, Bearer(key): Bearer) -> Result<Response, Refusal> {
    let seats = room.read(move |play| play.seats().held_by(&key)).await?;
    Ok(Json(serde_json::json!({ "seats": seats })).into_response())
}

pub(super) async fn act(
    State(app): Shared,
    InRoom(room): InRoom,
    Bearer(key): Bearer,
    Sent(action): Sent<Action>,
) -> Result<Response, Refusal> {
    room.change(&app, move |play| play.decide(&key, action)).await.map(json_text)
}

pub(super) async fn view(State(app): Shared, InRoom(room): InRoom) -> Response {
    room.wake_engine(&app).await;
    json_text(room.view())
}

pub(super) async fn frame(InRoom(room): InRoom, Ply(ply): Ply) -> Result<Json<Frame>, Refusal> {
    room.read(move |play| play.frame_at(ply).map(Json)).await
}

pub(super) async fn pgn(InRoom(room): InRoom) -> Result<Response, Refusal> {
    let pgn = room.read(|play| play.pgn()).await?;
    Ok(([(header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], pgn).into_response())
}

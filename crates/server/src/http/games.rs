//! The routes that start, show and change games.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use oddboard_catalog::Shelf;
use oddboard_game::{Guide, Notation, Player};
use oddboard_referee::Catalog;
use oddboard_session::{Action, Frame, Participant, Session, Setup};
use serde::{Deserialize, Serialize};

use super::extract::{Bearer, InRoom, Ply, Sent, read_body};
use super::reply::json_text;
use crate::app::App;
use crate::command::{Command, seats_of};
use crate::error::Refusal;
use crate::offer::{self, Card};
use crate::opening::{Import, NewGame};
use crate::room::Room;
use crate::services::{now, off_thread};
use crate::token::{self, bearer_of};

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
    off_thread(move || Ok(Json(app.shelf.list().iter().map(Card::of).collect()))).await
}

pub(super) async fn guide(
    State(app): Shared,
    id: Result<Path<String>, PathRejection>,
) -> Result<Json<Guide>, Refusal> {
    let Path(id) = id.map_err(Refusal::invalid)?;
    off_thread(move || Ok(Json(offer::get(&app.shelf, &id)?.start().guide()))).await
}

pub(super) async fn create(
    State(app): Shared,
    Sent(new): Sent<NewGame>,
) -> Result<Response, Refusal> {
    open(app, |me, shelf| new.into_setup(me, shelf, now())).await
}

pub(super) async fn import(
    State(app): Shared,
    query: Result<Query<Import>, QueryRejection>,
    body: Body,
) -> Result<Response, Refusal> {
    let file = read_body(body, MOST_PGN_KIB).await?;
    let Query(import) = query.map_err(Refusal::invalid)?;
    open(app, move |me, shelf| import.into_setup(&file, me, shelf, now())).await
}

async fn open(
    app: Arc<App>,
    set_up: impl FnOnce(&Participant, &Shelf) -> Result<Setup, Refusal> + Send + 'static,
) -> Result<Response, Refusal> {
    let token = token::seat_token()?;
    let me = bearer_of(&token);
    let shared = Arc::clone(&app);
    let setup = off_thread(move || set_up(&me, &shared.shelf)).await?;
    let room = app.create(setup).await?;
    seated(&room, token).await
}

async fn seated(room: &Room, token: String) -> Result<Response, Refusal> {
    let me = bearer_of(&token);
    let seats = room.read(move |session| seats_of(session, &me)).await?;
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

pub(super) async fn sit(InRoom(room): InRoom, Sent(it): Sent<Sitter>) -> Result<Response, Refusal> {
    let token = token::seat_token()?;
    let me = bearer_of(&token);
    let seat = it.seat.map(|index| Player::new(index.min(u8::MAX.into())));
    let action = Action::Sit { seat, name: it.name };
    room.change(move |session, now| Ok(session.decide(&me, action, now)?)).await?;
    seated(&room, token).await
}

/// The seats that a token holds, for a player who comes from another device.
pub(super) async fn seats(InRoom(room): InRoom, Bearer(me): Bearer) -> Result<Response, Refusal> {
    let seats = room.read(move |session| seats_of(session, &me)).await?;
    Ok(Json(serde_json::json!({ "seats": seats })).into_response())
}

pub(super) async fn act(
    InRoom(room): InRoom,
    Bearer(me): Bearer,
    Sent(command): Sent<Command>,
) -> Result<Response, Refusal> {
    let shown = room.change(move |session, now| command.decide(session, &me, now)).await?;
    Ok(json_text(shown.whole))
}

pub(super) async fn view(InRoom(room): InRoom) -> Response {
    json_text(room.watch().borrow().whole.clone())
}

pub(super) async fn frame(InRoom(room): InRoom, Ply(ply): Ply) -> Result<Json<Frame>, Refusal> {
    room.read(move |session| session.frame_at(ply).map(Json).ok_or(Refusal::Missing("ply"))).await
}

pub(super) async fn pgn(InRoom(room): InRoom) -> Result<Response, Refusal> {
    let write = |session: &Session| {
        if session.is_table() {
            return Err(Refusal::invalid("PGN cannot tell of players who come and go"));
        }
        Ok(session.public_record().to_pgn())
    };
    let pgn = room.read(write).await?;
    Ok(([(header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], pgn).into_response())
}

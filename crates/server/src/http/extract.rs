//! The parts of a request, read within limits.

use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use oddboard_session::Participant;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::connections::PATIENCE;
use crate::app::App;
use crate::error::Refusal;
use crate::room::Room;
use crate::token::bearer_of;

const MOST_JSON_KIB: usize = 64;

/// A body of at most `kib` KiB.
pub(super) async fn read_body(body: Body, kib: usize) -> Result<Bytes, Refusal> {
    let read = tokio::time::timeout(PATIENCE, to_bytes(body, kib << 10)).await;
    let read = read.map_err(|_| Refusal::invalid("the request took too long to arrive"))?;
    read.map_err(|_| Refusal::TooLarge(kib))
}

/// A body in JSON.
pub(super) struct Sent<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Sent<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let bytes = read_body(request.into_body(), MOST_JSON_KIB).await?;
        let sent = serde_json::from_slice(&bytes);
        sent.map(Self).map_err(|cause| Refusal::Invalid(format!("bad request: {cause}")))
    }
}

/// Whoever has the token in `Authorization: Bearer TOKEN`.
pub(super) struct Bearer(pub Participant);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(bearer_of(token.trim())))
            }
            _ => Err(Refusal::forbidden("that takes the token of a seat")),
        }
    }
}

/// The room of the game that the path names.
pub(super) struct InRoom(pub Arc<Room>);

impl FromRequestParts<Arc<App>> for InRoom {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Named {
            id: String,
        }
        let path = Path::<Named>::from_request_parts(parts, app).await;
        app.room(&path.map_err(|_| Refusal::Missing("game"))?.id).await.map(Self)
    }
}

/// The number of plies that the path names.
pub(super) struct Ply(pub usize);

impl<S: Send + Sync> FromRequestParts<S> for Ply {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = Path::<(String, usize)>::from_request_parts(parts, state).await;
        path.map(|Path((_, ply))| Self(ply)).map_err(|_| Refusal::Missing("ply"))
    }
}

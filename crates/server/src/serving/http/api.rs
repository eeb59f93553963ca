//! Carries requests from HTTP to the routes, and their replies back.

use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use oddboard_session::Refusal;

use super::connections::PATIENCE;
use crate::api::{self, Failure, Reply};
use crate::serving::app::App;

pub(super) async fn answer(
    State(app): State<Arc<App>>,
    request: Request,
) -> Result<Reply, Failure> {
    Ok(api::answer(&app, read(request).await?).await)
}

/// The request as plain data, read within limits of size and time.
pub(super) async fn read(request: Request) -> Result<api::Request, Failure> {
    let (head, body) = request.into_parts();
    let target = head.uri.path_and_query().map_or("", |it| it.as_str());
    let target = target.strip_prefix("/api/").unwrap_or(target).to_owned();
    let kib = api::most_kib(&target);
    let body = tokio::time::timeout(PATIENCE, to_bytes(body, kib << 10)).await;
    let body = body.map_err(|_| Refusal::invalid("the request took too long to arrive"))?;
    let method = if head.method == Method::HEAD { Method::GET } else { head.method };
    Ok(api::Request {
        method: method.to_string(),
        target,
        token: bearer(&head.headers).map(str::to_owned),
        key: text(&head.headers, "idempotency-key").map(str::to_owned),
        body: body.map_err(|_| Failure::TooLarge(kib))?.into(),
    })
}

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The token in `Authorization: Bearer TOKEN`.
fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = text(headers, "authorization")?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        (status, [(header::CONTENT_TYPE, self.kind)], self.body).into_response()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        Reply::from(self).into_response()
    }
}

//! All of one browser's seats, kept under one key.
//!
//! Browsers may clear what a page has stored, but keep a cookie that the server has set. So the key
//! is in both places, and the tokens are also here, sealed by it.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use oddboard_session::Refusal;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::api;
use crate::api::token::{self, bearer_of, sha256};
use crate::api::{Failure, Host, Reply};
use crate::serving::app::App;
use crate::serving::store::Sealed;

const COOKIE: &str = "oddboard-key=";
/// The longest that browsers keep a cookie. Each visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;
const MOST_ADDED: usize = 100;

#[derive(Serialize, Deserialize)]
struct Seat {
    id: String,
    token: String,
}

#[derive(Serialize)]
struct Keyring {
    key: String,
    seats: Vec<Seat>,
}

/// The seats of the bearer's key.
pub(super) async fn show(State(app): State<Arc<App>>, request: Request) -> Result<Reply, Failure> {
    let key = api::read(request).await?.token;
    list(&app, key.ok_or_else(|| Refusal::forbidden("that takes a key"))?).await
}

/// Adds seats to the bearer's key, or else the cookie's, or else a new one.
pub(super) async fn add(
    State(app): State<Arc<App>>,
    request: Request,
) -> Result<Response, Failure> {
    let remembered = cookie(request.headers());
    let origin = api::text(request.headers(), "origin");
    let secure = if origin.is_some_and(|it| it.starts_with("https:")) { "; Secure" } else { "" };
    let request = api::read(request).await?;
    let seats: Vec<Seat> = request.json()?;
    if seats.len() > MOST_ADDED {
        return Err(Refusal::Invalid(format!("add at most {MOST_ADDED} seats at once")).into());
    }
    let key = request.token.or(remembered).map_or_else(|| token::fresh(&app), Ok)?;
    token::checked(&key)?;

    let mut sealed = Vec::new();
    for Seat { id, token } in seats {
        let me = bearer_of(&token);
        if app.read(&id, move |game| Ok(!game.session.seats_of(&me).is_empty())).await == Ok(true) {
            let salt = sha256(&token);
            sealed.push(Sealed {
                token: masked(token.as_bytes(), &key, &id, &salt),
                game: id,
                salt,
            });
        }
    }
    app.services.store.add_seats(sha256(&key), sealed).await?;
    let cookie =
        format!("{COOKIE}{key}; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Strict{secure}");
    Ok(([(header::SET_COOKIE, cookie)], list(&app, key).await?).into_response())
}

async fn list(app: &App, key: String) -> Result<Reply, Failure> {
    let unseal = |Sealed { game, salt, token }| {
        let token = String::from_utf8(masked(&token, &key, &game, &salt)).ok()?;
        Some(Seat { id: game, token })
    };
    let sealed = app.services.store.seats(sha256(&key)).await?;
    let seats = sealed.into_iter().filter_map(unseal).collect();
    Reply::json(&Keyring { key, seats })
}

fn cookie(headers: &HeaderMap) -> Option<String> {
    let mut cookies = api::text(headers, "cookie")?.split(';');
    let key = cookies.find_map(|it| it.trim().strip_prefix(COOKIE))?;
    token::checked(key).ok().map(str::to_owned)
}

/// Seals a token, or unseals it, with a pad that only the key's holder can make, and that serves for
/// no other token. No token is longer than the pad.
fn masked(token: &[u8], key: &str, game: &str, salt: &str) -> Vec<u8> {
    let pad = Sha256::digest(format!("{salt} {game} {key}"));
    token.iter().zip(pad).map(|(byte, pad)| byte ^ pad).collect()
}

//! The server's face: routes, the guards before them, and the page.

mod analysis;
mod assets;
mod connections;
mod extract;
mod games;
mod guard;
mod live;
mod rate;
mod reply;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
pub(crate) use connections::serve;
pub(crate) use guard::Guard;

use crate::app::App;
use crate::error::Refusal;
use crate::settings::Settings;

pub(crate) fn router(app: Arc<App>, guard: Guard, settings: &Settings) -> Router {
    let limited = middleware::from_fn_with_state(Arc::new(rate::Rate::new(settings)), rate::check);
    Router::new()
        .route("/api/games", post(games::create))
        .route("/api/import", post(games::import))
        .route_layer(limited)
        .route("/api/variants", get(games::variants))
        .route("/api/variants/{id}/guide", get(games::guide))
        .route("/api/games/{id}", get(games::view))
        .route("/api/games/{id}/seats", get(games::seats).post(games::sit))
        .route("/api/games/{id}/actions", post(games::act))
        .route("/api/games/{id}/pgn", get(games::pgn))
        .route("/api/games/{id}/plies/{ply}", get(games::frame))
        .route("/api/games/{id}/plies/{ply}/analysis", post(analysis::analyse))
        .route("/api/games/{id}/live", get(live::follow).layer(Extension(live::Places::new())))
        .method_not_allowed_fallback(async || Refusal::Method)
        .fallback(get(assets::file).fallback(async || Refusal::Method))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::check))
        .with_state(app)
}

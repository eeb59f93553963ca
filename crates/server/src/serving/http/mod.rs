//! The server's face: routes, the guards before them, and the page.

mod api;
mod assets;
mod connections;
mod guard;
mod keyring;
mod live;
mod rate;

use std::sync::Arc;

use axum::routing::{any, get, post};
use axum::{Extension, Router, middleware};
pub(crate) use connections::serve;
pub(crate) use guard::Guard;

use crate::api::Failure;
use crate::serving::app::App;
use crate::serving::settings::Settings;

pub(crate) fn router(app: Arc<App>, guard: Guard, settings: &Settings) -> Router {
    let limited = middleware::from_fn_with_state(Arc::new(rate::Rate::new(settings)), rate::check);
    Router::new()
        .route("/api/games", post(api::answer))
        .route("/api/import", post(api::answer))
        .route("/api/games/{id}/rematch", post(api::answer))
        .route_layer(limited)
        .route("/api/keyring", get(keyring::show).post(keyring::add))
        .route("/api/{*route}", any(api::answer))
        .route("/api/games/{id}/live", get(live::follow).layer(Extension(live::Places::new())))
        .method_not_allowed_fallback(async || Failure::Method)
        .fallback(get(assets::file).fallback(async || Failure::Method))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::check))
        .with_state(app)
}

//! The page's files, which are part of the program.

use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};

use crate::error::Refusal;

macro_rules! embedded {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!("../../client/", $path))),)*] };
}

const FILES: &[(&str, &str)] = embedded![
    "api.js",
    "board/above.js",
    "board/animate.js",
    "board/draw.js",
    "board/flat.js",
    "board/keyboard.js",
    "board/picker.js",
    "board/picture.js",
    "board/piece.js",
    "board/pointer.js",
    "board/stack.js",
    "board/stage.js",
    "board/surface.js",
    "board/wheel.js",
    "css/base.css",
    "css/board.css",
    "css/game.css",
    "css/lobby.css",
    "css/panel.css",
    "dom.js",
    "game/controls.js",
    "game/gauge.js",
    "game/live.js",
    "game/moves.js",
    "game/page.js",
    "game/play.js",
    "game/players.js",
    "game/rules.js",
    "game/session.js",
    "game/share.js",
    "game/status.js",
    "game/table.js",
    "icon.svg",
    "icons.js",
    "index.html",
    "lobby/import.js",
    "lobby/lobby.js",
    "lobby/setup.js",
    "main.js",
    "storage.js",
];

pub(super) async fn file(uri: Uri) -> Result<Response, Refusal> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let kind = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    let head = [(header::CONTENT_TYPE, kind)];
    if path == "pieces.svg" {
        let symbols = oddboard_render::piece_symbols();
        let drawings = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>"#);
        return Ok((head, drawings).into_response());
    }
    let (_, text) = FILES.iter().find(|(name, _)| *name == path).ok_or(Refusal::Missing("page"))?;
    Ok((head, *text).into_response())
}

//! The page's files, which are part of the program.

use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};

use crate::api::Failure;

/// A debug build reads them from the source folder, so that a change shows on a reload.
#[derive(rust_embed::Embed)]
#[folder = "client"]
struct Client;

pub(super) async fn file(uri: Uri) -> Result<Response, Failure> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let typed = |kind: &str| [(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))];
    if path == "pieces.svg" {
        return Ok(crate::api::pieces().into_response());
    }
    let file = Client::get(path).ok_or(Failure::Missing("page"))?;
    Ok((typed(file.metadata.mimetype()), file.data).into_response())
}

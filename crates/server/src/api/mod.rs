//! Every route, apart from how a request travels.
//!
//! Nothing here touches a socket, a file, a thread or the system's clock. A [`Host`] lends those, so
//! the same routes answer over HTTP and inside a browser.

mod analysis;
mod command;
mod editor;
pub(crate) mod engines;
mod failure;
pub(crate) mod game;
mod games;
mod host;
mod message;
pub(crate) mod offer;
pub(crate) mod opening;
mod records;
pub(crate) mod shown;
mod standalone;
mod study;
mod tables;
pub(crate) mod token;
mod tree;

pub(crate) use failure::Failure;
pub(crate) use host::Host;
pub use message::{Reply, Request};
use percent_encoding::percent_decode_str;
pub use standalone::{Row, Standalone};

const MOST_JSON_KIB: usize = 64;
const MOST_RECORD_KIB: usize = 1024;

/// The largest body of a request for `target`, in KiB.
pub(crate) fn most_kib(target: &str) -> usize {
    match target.split(['/', '?']).next() {
        Some("import" | "records") => MOST_RECORD_KIB,
        // Here a record is quoted, and has been added to.
        Some("study") => 2 * MOST_RECORD_KIB,
        _ => MOST_JSON_KIB,
    }
}

pub(crate) async fn answer(host: &impl Host, request: Request) -> Reply {
    route(host, request).await.unwrap_or_else(Reply::from)
}

async fn route(host: &impl Host, request: Request) -> Result<Reply, Failure> {
    let most = most_kib(&request.target);
    if request.body.len() > most << 10 {
        return Err(Failure::TooLarge(most));
    }
    let path = request.target.split('?').next().unwrap_or_default();
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
    let parts: Vec<String> = path.split('/').map(decoded).collect();
    let parts: Vec<&str> = parts.iter().map(String::as_str).collect();
    match (request.method.as_str(), &parts[..]) {
        ("GET", ["pieces"]) => Ok(pieces()),
        ("GET", ["variants"]) => offer::list(host).await,
        ("GET", ["variants", id, "guide"]) => offer::guide(host, id).await,
        ("POST", ["variants", id, "editor"]) => editor::arrange(host, id, request).await,
        ("POST", ["variants", id, "obstacle"]) => editor::obstacle(host, id, request).await,
        ("POST", ["import"]) => games::import(host, request).await,
        ("POST", ["summaries"]) => games::summaries(host, request).await,
        ("POST", ["games"]) => games::create(host, request).await,
        ("GET", ["games", id]) => games::view(host, id).await,
        ("GET", ["games", id, "seats"]) => games::seats(host, id, request).await,
        ("POST", ["games", id, "seats"]) => games::sit(host, id, request).await,
        ("POST", ["games", id, "actions"]) => games::act(host, id, request).await,
        ("POST", ["games", id, "rematch"]) => games::rematch(host, id, request).await,
        ("GET", ["games", id, "guide"]) => games::guide(host, id).await,
        ("GET", ["games", id, "pgn"]) => records::pgn(host, id).await,
        ("GET", ["games", id, "log"]) => records::log(host, id).await,
        ("GET", ["games", id, "plies", ply]) => games::frame(host, id, ply).await,
        ("POST", ["games", id, "plies", ply, "analysis"]) => analysis::hint(host, id, ply).await,
        ("POST", ["records"]) => records::list(host, request).await,
        ("POST", ["study"]) => study::show(host, request).await,
        ("POST", ["study", "lines"]) => analysis::lines(host, request).await,
        ("POST", ["study", "judgement"]) => analysis::judgement(host, request).await,
        ("GET", parts) if !takes_only_post(parts) => Err(Failure::Missing("page")),
        _ => Err(Failure::Method),
    }
}

fn takes_only_post(parts: &[&str]) -> bool {
    matches!(
        parts,
        ["games" | "import" | "summaries" | "records"]
            | ["study", ..]
            | ["variants", _, "editor" | "obstacle"]
            | ["games", _, "actions" | "rematch"]
            | ["games", _, "plies", _, "analysis"]
    )
}

/// The drawings of the pieces.
pub(crate) fn pieces() -> Reply {
    let symbols = oddboard_render::piece_symbols();
    let drawings = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>"#);
    Reply::new("image/svg+xml; charset=utf-8", drawings)
}

//! Why a request is not carried out.

use std::fmt::Display;
use std::io::{self, Write};

use oddboard_session::Refusal;

/// Why a request is not carried out. The text is for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a lone browser is never crowded"))]
pub(crate) enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("there is no such {0}")]
    Missing(&'static str),
    #[error("this route does not take that method")]
    Method,
    #[error("the request is larger than {0} KiB")]
    TooLarge(usize),
    #[error("too many new games from your address; try again in a minute")]
    TooOften,
    #[error("the server is busy; try again in a moment")]
    Busy,
    #[error("the server failed, and nothing was changed")]
    Failed,
}

impl Failure {
    /// Tells the host what went wrong, and the player only that something did.
    pub(crate) fn failed(cause: impl Display) -> Self {
        let _ = writeln!(io::stderr(), "error: {}", oddboard_game::printable(&cause.to_string()));
        Self::Failed
    }

    /// Its status in HTTP.
    pub(crate) fn status(&self) -> u16 {
        match self {
            Self::Refused(Refusal::Forbidden(_)) => 403,
            Self::Refused(Refusal::Conflict(_)) => 409,
            Self::Refused(_) => 400,
            Self::Missing(_) => 404,
            Self::Method => 405,
            Self::TooLarge(_) => 413,
            Self::TooOften => 429,
            Self::Failed => 500,
            Self::Busy => 503,
        }
    }
}

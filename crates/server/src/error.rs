//! Why a server does not start, and why a request is refused.

use std::fmt::Display;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;

use tokio::task::JoinError;

/// The error of [`Server::start`](crate::Server::start).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The address is taken, or is not this machine's.
    #[error("cannot listen on {address}")]
    #[non_exhaustive]
    Listen {
        /// The address asked for.
        address: SocketAddr,
        /// What the system said.
        source: io::Error,
    },
    /// The database cannot be used.
    #[error("cannot keep games in {}: {cause}", .path.display())]
    #[non_exhaustive]
    Data {
        /// Its file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// A public host is no host name.
    #[error("`{0}` is no host name: write it like chess.example.org or chess.example.org:8443")]
    Host(String),
    /// Two games would have the same name.
    #[error("two games would both be called `{0}`: name each rules file once, or rename one")]
    SameName(String),
    /// The system gave no threads.
    #[error("cannot start the server's threads")]
    Threads(#[from] io::Error),
}

/// Why a request is not carried out. The text is for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    /// The request makes no sense, or the rules forbid it.
    #[error("{0}")]
    Invalid(String),
    /// The sender may not do this.
    #[error("{0}")]
    Forbidden(String),
    #[error("there is no such {0}")]
    Missing(&'static str),
    #[error("this route does not take that method")]
    Method,
    /// The game is not as the sender took it to be.
    #[error("{0}")]
    Conflict(String),
    #[error("the request is larger than {0} KiB")]
    TooLarge(usize),
    #[error("too many new games from your address; try again in a minute")]
    TooOften,
    #[error("the server is busy; try again in a moment")]
    Busy,
    #[error("the server failed, and nothing was changed")]
    Failed,
}

impl From<oddboard_session::Refusal> for Refusal {
    fn from(refusal: oddboard_session::Refusal) -> Self {
        match refusal {
            oddboard_session::Refusal::Forbidden(cause) => Self::Forbidden(cause),
            oddboard_session::Refusal::Conflict(cause) => Self::Conflict(cause),
            other => Self::invalid(other),
        }
    }
}

impl From<JoinError> for Refusal {
    /// A task is cancelled only when the server stops, which is no news to the host.
    fn from(error: JoinError) -> Self {
        if error.is_cancelled() { Self::Failed } else { Self::failed(error) }
    }
}

impl Refusal {
    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::Invalid(cause.to_string())
    }

    pub(crate) fn forbidden(cause: impl Display) -> Self {
        Self::Forbidden(cause.to_string())
    }

    pub(crate) fn conflict(cause: impl Display) -> Self {
        Self::Conflict(cause.to_string())
    }

    /// Tells the host what went wrong, and the player only that something did.
    pub(crate) fn failed(cause: impl Display) -> Self {
        let _ = writeln!(io::stderr(), "error: {}", oddboard_game::printable(&cause.to_string()));
        Self::Failed
    }
}

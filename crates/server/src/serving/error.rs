//! Why a server does not start.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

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
    /// The endgame tables cannot be used.
    #[error("cannot use the endgame tables: {0}")]
    Tables(String),
    /// The system gave no threads.
    #[error("cannot start the server's threads")]
    Threads(#[from] io::Error),
}

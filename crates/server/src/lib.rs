//! Plays any oddboard game in a browser, and hosts games between people.
//!
//! The page is part of this crate, and games are kept in one SQLite file.
//!
//! ```
//! use oddboard_server::{Server, Settings};
//!
//! let folder = tempfile::tempdir()?;
//! let mut settings = Settings::new(folder.path().join("games.db"));
//! settings.address.set_port(0);
//! let server = Server::start(settings)?;
//! assert!(server.address().ip().is_loopback());
//! // `server.wait()` would serve until the process ends; dropping it stops it.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
#[cfg(not(target_family = "wasm"))]
mod serving;

#[doc(hidden)]
pub use api::{Reply, Request, Row, Standalone};
#[cfg(not(target_family = "wasm"))]
pub use serving::{Server, Settings, StartError};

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

mod app;
mod command;
mod error;
mod http;
mod offer;
mod opening;
mod pool;
mod room;
mod server;
mod services;
mod settings;
mod shown;
mod store;
mod token;

pub use error::StartError;
pub use server::Server;
pub use settings::Settings;

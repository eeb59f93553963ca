//! The server proper: HTTP, the database, threads and the system's clock.

mod app;
mod error;
mod http;
mod pool;
mod room;
mod server;
mod services;
mod settings;
mod store;

pub use error::StartError;
pub use server::Server;
pub use settings::Settings;

//! What the host of a server decides.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use oddboard_referee::Variant;

/// How a [`Server`](crate::Server) is set up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Where it listens: port 8064 on loopback at first. Port 0 picks a free one.
    pub address: SocketAddr,
    /// The database, which is created if it is missing.
    pub data: PathBuf,
    /// Names that it answers to besides `localhost` and IP addresses, each perhaps with a port.
    pub public_hosts: Vec<String>,
    /// Whether a proxy puts each client's address last in `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// Games to offer after the built-in ones.
    pub more_variants: Vec<Variant>,
    /// A folder of endgame tables, for the study board and the level `max` to ask.
    pub tables: Option<PathBuf>,
    /// How many searches may run at once.
    pub engine_threads: usize,
    /// The longest that one search takes.
    pub search_time: Duration,
    /// The least time before an engine's move, so that people can follow the game.
    pub engine_pause: Duration,
    /// How many games one address may start in an hour.
    pub games_per_hour: u32,
}

impl Settings {
    /// The usual settings, with games kept in `data`.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            address: (Ipv4Addr::LOCALHOST, 8064).into(),
            data: data.into(),
            public_hosts: Vec::new(),
            behind_proxy: false,
            more_variants: Vec::new(),
            tables: None,
            // One core stays free for requests.
            engine_threads: (cores - 1).clamp(1, 4),
            search_time: Duration::from_secs(2),
            engine_pause: Duration::from_millis(400),
            games_per_hour: 300,
        }
    }
}

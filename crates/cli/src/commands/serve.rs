//! Play in the browser, and host games for others.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::value_parser;
use oddboard_server::{Server, Settings};

use crate::game_args::games_of;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8064)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets in other machines
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// The database of games, which is created if it is missing
    #[arg(long, value_name = "FILE", default_value = "oddboard.db")]
    data: PathBuf,
    /// Offer the games of this .ini or .zrf file too; may be repeated
    #[arg(long, value_name = "FILE")]
    rules: Vec<PathBuf>,
    /// A folder of endgame tables, for the study board and the level max to ask
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Answer to this host name, besides localhost and IP addresses; may be repeated
    #[arg(long, value_name = "NAME")]
    public_host: Vec<String>,
    /// Take each client's address from the X-Forwarded-For header
    #[arg(long)]
    behind_proxy: bool,
    /// How many searches may run at once [default: one less than the cores, from 1 to 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    engine_threads: Option<u8>,
    /// The longest that one search takes [default: 2000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=600_000))]
    search_ms: Option<u64>,
    /// How many games one address may start in an hour [default: 300]
    #[arg(long, value_name = "N")]
    games_per_hour: Option<u32>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut settings = Settings::new(&args.data);
    settings.address = SocketAddr::new(args.listen, args.port);
    settings.public_hosts = args.public_host;
    settings.tables = args.tables;
    settings.behind_proxy = args.behind_proxy;
    settings.engine_threads = args.engine_threads.map_or(settings.engine_threads, usize::from);
    settings.search_time = args.search_ms.map_or(settings.search_time, Duration::from_millis);
    settings.games_per_hour = args.games_per_hour.unwrap_or(settings.games_per_hour);
    for path in &args.rules {
        settings.more_variants.extend(games_of(path).context("--rules")?);
    }

    let (stop, stopped) = std::sync::mpsc::channel();
    ctrlc::set_handler(move || _ = stop.send(())).context("cannot listen for Ctrl-C")?;
    let server = Server::start(settings)?;
    let mut address = server.address();
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    // A server goes on serving when nobody reads its output.
    let _ = writeln!(
        std::io::stdout(),
        "Play at http://{address}/\nGames are kept in {}. Ctrl-C stops the server.",
        args.data.display()
    );
    Ok(stopped.recv()?)
}

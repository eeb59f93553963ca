//! Starting and stopping.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;

use oddboard_catalog::Endgames;
use oddboard_referee::{Catalog, Variant, VariantError};
use tokio::runtime::{Builder, Runtime};

use crate::api::offer::Offer;
use crate::serving::app::App;
use crate::serving::http;
use crate::serving::pool::Pool;
use crate::serving::services::Services;
use crate::serving::store::Store;
use crate::{Settings, StartError};

/// A running server. Dropping it stops it, and leaves the database as one whole file.
pub struct Server {
    address: SocketAddr,
    running: Option<(Runtime, JoinHandle<()>)>,
}

impl Server {
    /// Opens the database, and serves on threads of its own.
    pub fn start(settings: Settings) -> Result<Self, StartError> {
        let refused = |source| StartError::Listen { address: settings.address, source };
        let listener = TcpListener::bind(settings.address).map_err(refused)?;
        let address = listener.local_addr().map_err(refused)?;
        listener.set_nonblocking(true).map_err(refused)?;

        let guard = http::Guard::new(&settings.public_hosts)?;
        let offer = Arc::new(offer(&settings)?);
        let pool = Pool::new(&offer, settings.engine_threads, settings.search_time)?;
        let (store, store_thread) = Store::open(&settings.data, &offer)?;
        let services = Services { store, pool, engine_pause: settings.engine_pause };
        let app = Arc::new(App::new(offer, services));
        let runtime = Builder::new_multi_thread().max_blocking_threads(8).enable_all().build()?;
        let router = http::router(app, guard, &settings);
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(listener).map_err(refused)?
        };
        runtime.spawn(http::serve(listener, router));
        Ok(Self { address, running: Some((runtime, store_thread)) })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process ends. It may end at any moment: what was acknowledged is stored.
    pub fn wait(self) -> ! {
        loop {
            std::thread::park();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((runtime, store_thread)) = self.running.take() {
            drop(runtime);
            let _ = store_thread.join();
        }
    }
}

/// The built-in games and those of the settings, each with its tables.
fn offer(settings: &Settings) -> Result<Offer, StartError> {
    let mut offer = Offer::default();
    if let Some(twin) = settings.more_variants.iter().find(|&it| !offer.shelf.add(it.clone())) {
        return Err(StartError::SameName(twin.choice().id()));
    }
    if let Some(folder) = &settings.tables {
        let open = |it: Variant| Ok((it.with_tablebase(folder)?, Endgames::open(&it, folder)?));
        let able = offer.shelf.list().into_iter().filter(Variant::supports_tablebase);
        let opened: Result<_, VariantError> = able.map(open).collect();
        offer.endgames = opened.map_err(|cause| StartError::Tables(cause.to_string()))?;
    }
    Ok(offer)
}

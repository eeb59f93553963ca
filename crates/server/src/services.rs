//! What every game needs of the machine: the disk, the engines, threads and the time.

use std::time::{Duration, SystemTime};

use oddboard_session::Moment;

use crate::error::Refusal;
use crate::pool::Pool;
use crate::store::Store;

pub(crate) struct Services {
    pub store: Store,
    pub pool: Pool,
    pub engine_pause: Duration,
}

/// Runs a game's rules away from the threads that answer requests: a rules file may be slow.
pub(crate) async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await?
}

pub(crate) fn now() -> Moment {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().into()
}

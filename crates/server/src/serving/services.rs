//! What every game needs of the machine: the disk, the engines, threads and the time.

use std::time::{Duration, SystemTime};

use oddboard_session::Moment;
use tokio::task::JoinError;

use crate::api::Failure;
use crate::serving::pool::Pool;
use crate::serving::store::Store;

pub(crate) struct Services {
    pub store: Store,
    pub pool: Pool,
    pub engine_pause: Duration,
}

/// Runs a game's rules away from the threads that answer requests: a rules file may be slow.
pub(crate) async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    tokio::task::spawn_blocking(work).await?
}

pub(crate) fn now() -> Moment {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().into()
}

impl From<JoinError> for Failure {
    /// A task is cancelled only when the server stops, which is no news to the host.
    fn from(error: JoinError) -> Self {
        if error.is_cancelled() { Self::Failed } else { Self::failed(error) }
    }
}

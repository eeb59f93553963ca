//! Long work, done without the GIL and stopped by Ctrl-C.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::{self, Builder};
use std::time::Duration;

use oddboard_search::{STACK_BYTES, Signal};
use pyo3::prelude::*;

const POLL: Duration = Duration::from_millis(20);

/// Runs `work` on a thread with the stack that a search needs. If Python meanwhile has an exception
/// to raise, such as that of Ctrl-C, `signal` tells the work to end.
pub(crate) fn run<T: Send>(
    py: Python<'_>,
    signal: &Signal,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, result) = channel();
            Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let _ = sender.send(work());
            })?;
            let result = receive(&result).inspect_err(|_| signal.stop())?;
            Ok(result.expect("work that sends nothing has panicked"))
        })
    })
}

/// Waits for the next item, or `None` if no more can come. The caller has let go of the GIL.
pub(crate) fn receive<T>(items: &Receiver<T>) -> PyResult<Option<T>> {
    loop {
        match items.recv_timeout(POLL) {
            Ok(item) => return Ok(Some(item)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => {
                Python::try_attach(|py| py.check_signals()).transpose()?;
            }
        }
    }
}

/// A panic has already become an exception, so the lock that it poisoned is taken as it is.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

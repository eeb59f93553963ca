//! The threads on which engines think.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{io, thread};

use oddboard_referee::{Engine, Referee};
use oddboard_search::{Request, STACK_BYTES, Signal};
use tokio::sync::oneshot;

use crate::api::Failure;
use crate::api::engines::{Engines, within};
use crate::api::offer::Offer;

/// Hints and evaluations are refused while this many searches wait. An engine's own move never is,
/// but each game has only one.
const LONG_QUEUE: usize = 64;
/// A crowd shortens each search, but not below this.
const SHORTEST_SEARCH: Duration = Duration::from_millis(20);

type Work = Box<dyn FnOnce(&mut Engines, &Offer, Request) + Send>;

struct Job {
    request: Request,
    work: Work,
}

pub(crate) struct Pool {
    jobs: mpsc::Sender<Job>,
    waiting: Arc<AtomicUsize>,
    search_time: Duration,
}

impl Pool {
    pub(crate) fn new(
        offer: &Arc<Offer>,
        threads: usize,
        search_time: Duration,
    ) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        let waiting = Arc::new(AtomicUsize::new(0));
        let threads = threads.max(1);
        for _ in 0..threads {
            let queue = Arc::clone(&queue);
            let waiting = Arc::clone(&waiting);
            let offer = Arc::clone(offer);
            let builder = thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
            builder.spawn(move || work(&offer, &queue, &waiting, threads))?;
        }
        Ok(Self { jobs, waiting, search_time })
    }

    pub(crate) fn is_crowded(&self) -> bool {
        self.waiting.load(Relaxed) >= LONG_QUEUE
    }

    /// Has an engine of `game` do `job`, within the pool's limit of time.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        game: Referee,
        request: Request,
        job: impl FnOnce(&mut Engine, &Referee, &Request) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (reply, answer) = oneshot::channel();
        let _unwanted = StopOnDrop(request.signal.clone());
        let work = Box::new(move |engines: &mut Engines, offer: &Offer, request| {
            let _ = reply.send(engines.run(offer, &game, request, job));
        });
        self.waiting.fetch_add(1, Relaxed);
        let queued = self.jobs.send(Job { request: within(request, self.search_time), work });
        queued.map_err(Failure::failed)?;
        answer.await.map_err(|_| Failure::failed("a search broke off"))
    }
}

/// Ends a search for which nobody waits any longer.
struct StopOnDrop(Signal);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

fn work(offer: &Offer, queue: &Mutex<mpsc::Receiver<Job>>, waiting: &AtomicUsize, threads: usize) {
    let mut engines = Engines::default();
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(Job { mut request, work }) = next() {
        let others = waiting.fetch_sub(1, Relaxed) - 1;
        if request.signal.is_stopped() {
            continue;
        }
        request.time = request.time.map(|time| fair_share(time, others / threads));
        // A fault in one game's engine must not take a thread from all the others.
        let _ = catch_unwind(AssertUnwindSafe(|| work(&mut engines, offer, request)));
    }
}

/// The part of `time` that one search gets while `others` wait for the same thread.
fn fair_share(time: Duration, others: usize) -> Duration {
    time.div_f64(others as f64 + 1.0).max(SHORTEST_SEARCH).min(time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_shares_the_time() {
        let share = |millis, others| fair_share(Duration::from_millis(millis), others).as_millis();
        assert_eq!([share(2000, 0), share(2000, 3), share(2000, 999)], [2000, 500, 20]);
        assert_eq!(share(5, 9), 5);
    }
}

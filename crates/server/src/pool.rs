//! The threads on which engines think.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;
use std::{io, thread};

use oddboard_referee::{Engine, Referee, Variant};
use oddboard_search::{Report, Request, STACK_BYTES, Signal};
use tokio::sync::oneshot;

use crate::error::Refusal;

/// Hints and evaluations are refused while this many searches wait. An engine's own move never is,
/// but each game has only one.
const LONG_QUEUE: usize = 64;
/// A crowd shortens each search, but not below this.
const SHORTEST_SEARCH: Duration = Duration::from_millis(20);
/// Each engine holds a hash table, so a thread keeps only those that it used last.
const ENGINES_KEPT: usize = 8;
const HASH_MB: usize = 8;

struct Job {
    game: Referee,
    request: Request,
    reply: oneshot::Sender<Report>,
}

pub(crate) struct Pool {
    jobs: mpsc::Sender<Job>,
    waiting: Arc<AtomicUsize>,
    search_time: Duration,
}

impl Pool {
    pub(crate) fn new(threads: usize, search_time: Duration) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        let waiting = Arc::new(AtomicUsize::new(0));
        let threads = threads.max(1);
        for _ in 0..threads {
            let queue = Arc::clone(&queue);
            let waiting = Arc::clone(&waiting);
            let builder = thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
            builder.spawn(move || work(&queue, &waiting, threads))?;
        }
        Ok(Self { jobs, waiting, search_time })
    }

    pub(crate) fn is_crowded(&self) -> bool {
        self.waiting.load(Relaxed) >= LONG_QUEUE
    }

    /// Chooses a move in `game`, within the pool's limit of time.
    pub(crate) async fn search(&self, game: Referee, request: Request) -> Result<Report, Refusal> {
        let time = request.time.map_or(self.search_time, |time| time.min(self.search_time));
        let (reply, answer) = oneshot::channel();
        let _unwanted = StopOnDrop(request.signal.clone());
        self.waiting.fetch_add(1, Relaxed);
        let job = Job { game, request: request.with_time(time), reply };
        self.jobs.send(job).map_err(Refusal::failed)?;
        answer.await.map_err(|_| Refusal::failed("a search broke off"))
    }
}

/// Ends a search for which nobody waits any longer.
struct StopOnDrop(Signal);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

fn work(queue: &Mutex<mpsc::Receiver<Job>>, waiting: &AtomicUsize, threads: usize) {
    let mut engines = Vec::new();
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(Job { game, mut request, reply }) = next() {
        let others = waiting.fetch_sub(1, Relaxed) - 1;
        if reply.is_closed() {
            continue;
        }
        request.hash_mb = HASH_MB;
        request.time = request.time.map(|time| fair_share(time, others / threads));
        // A fault in one game's engine must not take a thread from all the others.
        let _ = catch_unwind(AssertUnwindSafe(|| {
            let mut engine = take_engine(&mut engines, &game);
            let _ = reply.send(engine.choose(&game, &request));
            engines.insert(0, (game.variant().clone(), engine));
        }));
    }
}

/// The part of `time` that one search gets while `others` wait for the same thread.
fn fair_share(time: Duration, others: usize) -> Duration {
    time.div_f64(others as f64 + 1.0).max(SHORTEST_SEARCH).min(time)
}

fn take_engine(engines: &mut Vec<(Variant, Engine)>, game: &Referee) -> Engine {
    let variant = game.variant();
    let is_same = |it: &Variant| it.choice() == variant.choice() && it.rules() == variant.rules();
    if let Some(index) = engines.iter().position(|(kept, _)| is_same(kept)) {
        return engines.remove(index).1;
    }
    engines.truncate(ENGINES_KEPT - 1);
    // An engine makes its tables in its first search, which could use up all of a short one.
    let mut first = Request::default().with_nodes(1).with_time(SHORTEST_SEARCH);
    first.hash_mb = HASH_MB;
    let mut engine = variant.engine();
    engine.choose(game, &first);
    engine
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

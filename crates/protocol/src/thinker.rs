//! Input and search on threads of their own, which report to one loop that owns all the state.

use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use oddboard_game::{Dialect, Game, Move, Notation};
use oddboard_referee::{Engine, Position, Referee, Variant};
use oddboard_search::{Report, Request, STACK_BYTES, Score, Signal};

use crate::lines::{Lines, TooLong};

/// The last depth that an analysis reports, once a greater one could change nothing.
const LAST_DEPTH: u32 = 100;

/// Something for a protocol's loop to act on.
pub(crate) enum Event {
    Line(Result<String, TooLong>),
    EndOfInput,
    /// The search has finished a depth.
    Progress(Report),
    /// A job has a line to print.
    Text(String),
    /// The job is over. A search has a report.
    Done(Option<Report>),
}

/// A job's events carry its number, so that those of an abandoned job can be dropped.
type Letter = (Option<u64>, Event);

struct Job {
    signal: Signal,
    thread: JoinHandle<Option<Engine>>,
}

/// The engine of the current variant, and the events around it.
pub(crate) struct Thinker {
    /// Away while a job runs, and until it is first needed.
    engine: Option<Engine>,
    /// The variant, its rules and the hash size for which the engine has been made ready.
    prepared: Option<(String, Option<Arc<str>>, usize)>,
    job: Option<Job>,
    jobs: u64,
    sender: Sender<Letter>,
    letters: Receiver<Letter>,
}

impl Thinker {
    pub(crate) fn listening_to(input: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, letters) = channel();
        let post = sender.clone();
        thread::Builder::new().name("input".to_owned()).spawn(move || {
            let mut events = Lines::new(input).map(Event::Line).chain([Event::EndOfInput]);
            events.try_for_each(|event| post.send((None, event)).ok())
        })?;
        Ok(Self { engine: None, prepared: None, job: None, jobs: 0, sender, letters })
    }

    /// Waits for what happens next.
    pub(crate) fn next_event(&mut self) -> Event {
        loop {
            let (job, event) = self.letters.recv().expect("the thinker keeps a sender");
            if job.is_none_or(|job| job == self.jobs && self.is_busy()) {
                if matches!(event, Event::Done(_)) {
                    self.join();
                }
                return event;
            }
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Ends the job; its [`Event::Done`] still comes.
    pub(crate) fn stop(&self) {
        self.job.iter().for_each(|job| job.signal.stop());
    }

    /// Ends the job, of which nothing more is heard.
    pub(crate) fn abandon(&mut self) {
        self.stop();
        self.join();
    }

    /// Takes the engine back. The signal is left alone: it tells whether the GUI said `stop`.
    fn join(&mut self) {
        if let Some(job) = self.job.take() {
            self.engine = job.thread.join().unwrap_or_else(|panic| resume_unwind(panic));
        }
    }

    /// Forgets what earlier searches learned.
    pub(crate) fn forget(&mut self) {
        self.abandon();
        self.engine.iter_mut().for_each(Engine::forget);
    }

    /// Has the next search make a new engine, since the variant's has changed.
    pub(crate) fn renew(&mut self) {
        self.prepared = None;
    }

    /// Makes the engine ready, unless it is at work, so that this is not done on the clock.
    pub(crate) fn prepare(&mut self, variant: &Variant, hash_mb: usize) {
        let wanted = Some((variant.choice().id(), variant.rules().cloned(), hash_mb));
        if !self.is_busy() && self.prepared != wanted {
            self.prepared = wanted;
            // The old table goes before the new one comes.
            self.engine = None;
            self.engine = Some(ready_engine(variant, hash_mb));
        }
    }

    /// Starts a search. A GUI may wait for an analysis to reach some depth, so one that has found the
    /// end of the game goes on to report that at each.
    pub(crate) fn search(
        &mut self,
        game: Referee,
        request: Request,
        is_analysis: bool,
    ) -> io::Result<()> {
        self.abandon();
        self.prepare(game.variant(), request.hash_mb);
        self.start(request.signal.clone(), move |engine, tell| {
            let progress = |report: &Report| tell(Event::Progress(report.clone()));
            let mut report = engine?.analyse(&game, &request, progress);
            let is_final = report.lines.is_empty() || matches!(report.score, Score::Mate(_));
            if is_analysis && is_final && !request.signal.is_stopped() {
                while report.depth < request.depth.unwrap_or(LAST_DEPTH).min(LAST_DEPTH) {
                    report.depth += 1;
                    progress(&report);
                }
            }
            Some(report)
        })
    }

    /// Runs `work` on its own thread. It has to end soon after `signal` stops.
    pub(crate) fn start(
        &mut self,
        signal: Signal,
        work: impl FnOnce(Option<&mut Engine>, &dyn Fn(Event)) -> Option<Report> + Send + 'static,
    ) -> io::Result<()> {
        self.abandon();
        self.jobs += 1;
        let mut engine = self.engine.take();
        let post = self.sender.clone();
        let number = self.jobs;
        let builder = thread::Builder::new().name("search".to_owned()).stack_size(STACK_BYTES);
        let thread = builder.spawn(move || {
            let tell = |event| drop(post.send((Some(number), event)));
            // Even a panic has to wake the loop, or the GUI would wait for ever.
            let result = catch_unwind(AssertUnwindSafe(|| work(engine.as_mut(), &tell)));
            tell(Event::Done(result.as_ref().ok().cloned().flatten()));
            result.unwrap_or_else(|panic| resume_unwind(panic));
            engine
        })?;
        self.job = Some(Job { signal, thread });
        Ok(())
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop();
    }
}

/// An engine that has already built its tables.
pub(crate) fn ready_engine(variant: &Variant, hash_mb: usize) -> Engine {
    let mut request = Request::default().with_nodes(1);
    request.hash_mb = hash_mb;
    let mut engine = variant.engine();
    engine.analyse(&Referee::new(variant, 0), &request, |_| {});
    engine.forget();
    engine
}

/// The long texts of `moves`, played one after another from `start`.
pub(crate) fn line_text(start: &Position, moves: &[Move], dialect: Dialect) -> String {
    let texts = moves.iter().scan(start.clone(), |position, &mv| {
        let text = position.write_move(mv, dialect);
        position.play_unchecked(mv);
        Some(text)
    });
    texts.collect::<Vec<_>>().join(" ")
}

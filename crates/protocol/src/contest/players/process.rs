//! A running program, and the lines to and from it.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use oddboard_game::{excerpt, printable};

use super::tether::Tether;
use super::{Fault, FaultKind, Log, Terms, Turn};
use crate::lines::Lines;

/// How many unread lines are kept, before a talkative program has to wait.
const BACKLOG: usize = 4_096;
/// How long a program has to leave by itself.
const FAREWELL: Duration = Duration::from_millis(500);

/// A program. Dropping it ends it.
pub(super) struct Process {
    child: Child,
    /// Each with the time of its arrival, so that our own delays are not charged to the program.
    lines: Receiver<(Instant, String)>,
    last_error: Arc<Mutex<String>>,
    /// Whether it has missed a deadline, and so would miss `quit` too.
    is_stuck: bool,
    patience: Duration,
    log: Option<Log>,
    _tether: Tether,
}

/// How long to wait for an answer, and whose fault it is if none comes.
pub(super) struct Wait {
    since: Instant,
    length: Duration,
    fault: Fault,
}

impl Wait {
    pub(super) fn new(length: Duration, what: &str) -> Self {
        let detail = format!("gave no {what} in {} s", length.as_secs_f64());
        Self { since: Instant::now(), length, fault: Fault::new(FaultKind::Hang, detail) }
    }
}

impl Process {
    pub(super) fn start(terms: &Terms) -> Result<Self, String> {
        Self::spawn(terms).map_err(|error| format!("cannot be started: {error}"))
    }

    fn spawn(terms: &Terms) -> io::Result<Self> {
        let (program, args) = terms.entrant.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let tether = Tether::tie(&mut command);
        let (sender, lines) = sync_channel(BACKLOG);
        let mut process = Self {
            child: command.spawn()?,
            lines,
            last_error: Arc::default(),
            is_stuck: false,
            patience: terms.patience,
            log: terms.log.clone(),
            _tether: tether,
        };
        let last_error = Arc::clone(&process.last_error);
        listen(process.child.stdout.take(), move |line| {
            sender.send((Instant::now(), line)).is_ok()
        })?;
        listen(process.child.stderr.take(), move |line| {
            last_error.lock().map(|mut last| *last = line).is_ok()
        })?;
        Ok(process)
    }

    /// Sends one or more lines. If the program has gone, the next read says so.
    pub(super) fn send(&mut self, lines: &str) {
        lines.lines().for_each(|line| self.note('<', line));
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all(format!("{lines}\n").as_bytes());
        }
    }

    /// The wait for an answer that no clock limits.
    pub(super) fn wait_for(&self, what: &str) -> Wait {
        Wait::new(self.patience, what)
    }

    /// The wait for a move. The program's clock starts now.
    pub(super) fn wait_for_move(&self, turn: &Turn) -> Wait {
        match turn.allowed {
            Some(length) => Wait { fault: turn.overrun(), length, since: Instant::now() },
            None => self.wait_for("move"),
        }
    }

    /// The next line, and how far into the wait it came.
    pub(super) fn read(&mut self, wait: &Wait) -> Result<(String, Duration), Fault> {
        match self.lines.recv_timeout(wait.length.saturating_sub(wait.since.elapsed())) {
            Ok((arrival, line)) if arrival - wait.since <= wait.length => {
                self.note('>', &line);
                Ok((line, arrival - wait.since))
            }
            Ok(_) | Err(RecvTimeoutError::Timeout) => {
                self.is_stuck = true;
                Err(wait.fault.clone())
            }
            Err(RecvTimeoutError::Disconnected) => Err(self.crash()),
        }
    }

    /// Listens on after a wait that was allowed to run out.
    pub(super) fn forgive(&mut self) {
        self.is_stuck = false;
    }

    fn crash(&mut self) -> Fault {
        // Its output closes a moment before its status and its last words can be had.
        let since = Instant::now();
        while since.elapsed() < FAREWELL
            && (Arc::strong_count(&self.last_error) > 1
                || matches!(self.child.try_wait(), Ok(None)))
        {
            thread::sleep(Duration::from_millis(2));
        }
        let mut detail = match self.child.try_wait() {
            Ok(Some(status)) => format!("ended ({status})"),
            _ => "closed its output".to_owned(),
        };
        if let Some(words) = self.last_error.lock().ok().filter(|words| !words.is_empty()) {
            detail += &format!(", saying `{}`", excerpt(&words));
        }
        Fault::new(FaultKind::Crash, detail)
    }

    fn note(&self, direction: char, line: &str) {
        if let Some(Ok(mut log)) = self.log.as_ref().map(|log| log.lock()) {
            let entry = format!("{} {direction} {}\n", self.child.id(), printable(line));
            let _ = log.write_all(entry.as_bytes());
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_stuck {
            self.send("quit");
            self.child.stdin = None;
            let wait = Wait::new(FAREWELL, "farewell");
            while self.read(&wait).is_ok() {}
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Hands each line of `pipe` to `hear` on a new thread, for as long as `hear` returns true.
fn listen(
    pipe: Option<impl Read + Send + 'static>,
    hear: impl FnMut(String) -> bool + Send + 'static,
) -> io::Result<()> {
    let pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
    thread::Builder::new().spawn(move || Lines::new(pipe).flatten().all(hear)).map(drop)
}

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use oddboard_game::{Game, Move, MoveList};

use crate::{Level, threads_that_fit};

/// What to search for, and how long. The first limit reached ends the search; at [`Level::Max`]
/// with no limit, only the [`Signal`] or the greatest depth does.
///
/// A level below `Max` also ends after a second, unless the request has a limit of nodes. With one
/// thread, the same requests in the same order give the same reports, unless time ended one.
///
/// ```
/// use std::time::Duration;
/// use oddboard_search::{Level, Request};
///
/// let mut request = Request::at(Level::Max).with_time(Duration::from_millis(500)).with_depth(20);
/// request.threads = 2;
/// ```
#[doc(alias = "limits")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// How well to play.
    pub level: Level,
    /// The most plies.
    pub depth: Option<u32>,
    /// The most nodes.
    pub nodes: Option<u64>,
    /// The time for this move.
    pub time: Option<Duration>,
    /// The mover's clock, of which the search takes a fair share.
    pub clock: Option<TimeLeft>,
    /// Stops once a mate in this many moves is found or, with no other limit, shown not to exist.
    pub mate: Option<u32>,
    /// How many threads may search. Fewer do if memory is short.
    pub threads: usize,
    /// The size of the transposition table, in MiB. Less is taken if memory is short.
    pub hash_mb: usize,
    /// How many best lines to report.
    #[doc(alias = "multipv")]
    pub lines: usize,
    /// The moves to choose among. Illegal ones are ignored, and if none is left all moves count.
    #[doc(alias = "searchmoves")]
    pub only: Vec<Move>,
    /// Decides between equal moves, and the mistakes of weak levels.
    pub seed: u64,
    /// Lets another thread end the search. It then ends every later one at once, until
    /// [`with_new_signal`](Self::with_new_signal).
    pub signal: Signal,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            level: Level::Max,
            depth: None,
            nodes: None,
            time: None,
            clock: None,
            mate: None,
            threads: 1,
            hash_mb: 16,
            lines: 1,
            only: Vec::new(),
            seed: 0,
            signal: Signal::default(),
        }
    }
}

impl Request {
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;
    /// The largest hash table that the program's commands and protocols take, in MiB.
    pub const MAX_HASH_MB: usize = 65_536;

    /// A search at `level`, with no other limit.
    pub fn at(level: Level) -> Self {
        Self { level, ..Self::default() }
    }

    /// The same search, to at most `depth` plies.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// The same search, of at most `nodes` nodes.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// The same search, for at most `time`.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The same search with a [`Signal`] of its own. A signal stays stopped, and a clone shares it, so
    /// this is how to use a request again after a stop.
    ///
    /// ```
    /// let request = oddboard_search::Request::default();
    /// request.signal.stop();
    /// assert!(request.clone().signal.is_stopped());
    /// assert!(!request.with_new_signal().signal.is_stopped());
    /// ```
    #[must_use]
    pub fn with_new_signal(self) -> Self {
        Self { signal: Signal::default(), ..self }
    }

    /// Whether it has a limit of depth, nodes or time.
    pub(crate) fn is_limited(&self) -> bool {
        self.depth.is_some() || self.nodes.is_some() || self.time.is_some() || self.clock.is_some()
    }

    /// The threads asked for, or as many as there is memory for.
    pub(crate) fn thread_count(&self) -> usize {
        1 + threads_that_fit(self.threads.clamp(1, Self::MAX_THREADS) - 1, 0)
    }

    /// The legal moves that the search may choose among.
    pub(crate) fn root_moves(&self, root: &impl Game) -> MoveList {
        let mut moves = root.legal_moves();
        if moves.iter().any(|mv| self.only.contains(mv)) {
            moves.retain(|mv| self.only.contains(mv));
        }
        moves
    }
}

/// The mover's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimeLeft {
    /// The time on the clock, less whatever the move takes to arrive.
    pub remaining: Duration,
    /// What each move adds.
    pub increment: Duration,
    /// The moves until the next time control, if there is one.
    pub moves_to_go: Option<u32>,
}

impl TimeLeft {
    /// A clock for the rest of the game.
    pub const fn new(remaining: Duration, increment: Duration) -> Self {
        Self { remaining, increment, moves_to_go: None }
    }
}

/// A handle on a running search. Clones share their state; use a new one for each search.
#[derive(Clone, Debug, Default)]
pub struct Signal(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    pondering: AtomicBool,
}

impl Signal {
    /// Ends the search, which then reports the best that it has.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// While set, the search is on the opponent's time, and no limit of time applies.
    pub fn set_pondering(&self, pondering: bool) {
        self.0.pondering.store(pondering, Relaxed);
    }

    /// Whether the search is on the opponent's time.
    pub fn is_pondering(&self) -> bool {
        self.0.pondering.load(Relaxed)
    }
}

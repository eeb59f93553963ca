//! One selective alpha-beta search for every [`Duel`].

mod beginner;
mod deepening;
mod history;
mod mates;
mod node;
mod picker;
mod quiescence;
mod root;
mod selectivity;
mod transposition;
mod value;
mod worker;

use oddboard_game::{Duel, Evaluator, Player};

use self::history::Histories;
use self::transposition::TranspositionTable;
use self::worker::{Shared, Worker};
use crate::budget::Budget;
use crate::threads::with_helpers;
use crate::{Level, Report, Request, Searcher};

/// Pv-variation search with a transposition table, shared between threads.
///
/// Levels up to [`Level::Hard`] search every move to their depth, with the classic evaluator.
/// Those above prune and extend, with the main one.
///
/// ```
/// use oddboard_eval::{Classic, Tables};
/// use oddboard_game::Game;
/// use oddboard_omega::Omega;
/// use oddboard_search::{AlphaBeta, Level, Request, Searcher};
///
/// let mut position = Omega::start();
/// let mut engine = AlphaBeta::new(Tables::estimated(&position), Classic::new(&position));
/// let mut history = Vec::new();
/// for _ in 0..4 {
///     let report = engine.search(&position, &history, &Request::at(Level::Club), |_| {});
///     history.push(position.key());
///     position.play(report.best().unwrap())?;
/// }
/// # Ok::<(), oddboard_game::IllegalMove>(())
/// ```
#[doc(alias = "pvs", alias = "negamax", alias = "lazy smp")]
pub struct AlphaBeta<E, C> {
    judge: Judge<E, C>,
    selective: bool,
    table: TranspositionTable,
    /// One for each thread, made when first needed.
    seats: Vec<(Histories, Judge<E, C>)>,
}

impl<E, C> std::fmt::Debug for AlphaBeta<E, C> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("AlphaBeta").finish_non_exhaustive()
    }
}

impl<E, C> AlphaBeta<E, C> {
    /// A search that scores positions with `main`, or with `classic` at the classic levels.
    pub fn new(main: E, classic: C) -> Self {
        let judge = Judge { main, classic, is_classic: false };
        Self { judge, selective: true, table: TranspositionTable::default(), seats: Vec::new() }
    }

    /// The same search without pruning, reductions or extensions at any level. It is far weaker,
    /// but misses nothing within its depth.
    #[must_use]
    pub fn full_width(self) -> Self {
        Self { selective: false, ..self }
    }
}

impl<G: Duel, E: Evaluator<G>, C: Evaluator<G>> Searcher<G> for AlphaBeta<E, C> {
    fn search(
        &mut self,
        root: &G,
        history: &[u64],
        request: &Request,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let budget = Budget::new(request);
        let classic = request.level <= Level::Hard;
        let selective = self.selective && !classic;
        if selective && let Some(report) = mates::prove(root, request, &budget) {
            progress(&report);
            return report;
        }
        // A classic level has a tiny table, new each move, so that it never sees past its depth.
        if classic {
            self.table = TranspositionTable::default();
        }
        self.table.prepare(if classic { 0 } else { request.hash_mb.max(1) });
        let threads = if request.level == Level::Max { request.thread_count() } else { 1 };
        if self.seats.len() < threads {
            self.seats.resize_with(threads, || (Histories::new(), self.judge.clone()));
        }

        let shared = Shared::new(&self.table, budget, selective);
        let mut workers = self.seats[..threads].iter_mut().map(|(histories, judge)| {
            judge.is_classic = classic;
            Worker::new(&shared, histories, judge, root, history)
        });
        let mut leader = workers.next().expect("there is at least one thread");
        if request.level == Level::Beginner {
            return leader.play_as_beginner(root, request, progress);
        }
        let mut helpers: Vec<_> = workers.collect();
        let lead = || {
            let report = leader.lead(root, request, progress);
            shared.finish();
            report
        };
        let mut report = with_helpers(&mut helpers, |helper| helper.help(root, request), lead);
        report.nodes = shared.nodes();
        report
    }

    fn forget(&mut self) {
        self.table.clear();
        self.seats.iter_mut().for_each(|(histories, _)| histories.clear());
    }
}

/// Either evaluator, so that the search is compiled once for a game.
#[derive(Clone)]
struct Judge<E, C> {
    main: E,
    classic: C,
    is_classic: bool,
}

macro_rules! either {
    ($judge:expr, $inner:ident => $call:expr) => {
        match $judge {
            Judge { is_classic: false, main: $inner, .. } => $call,
            Judge { is_classic: true, classic: $inner, .. } => $call,
        }
    };
}

impl<G, E: Evaluator<G>, C: Evaluator<G>> Evaluator<G> for Judge<E, C> {
    fn reset(&mut self, root: &G) {
        either!(self, inner => inner.reset(root));
    }

    #[inline]
    fn push(&mut self, parent: &G, child: &G) {
        either!(self, inner => inner.push(parent, child));
    }

    #[inline]
    fn pop(&mut self) {
        either!(self, inner => inner.pop());
    }

    #[inline]
    fn score(&mut self, position: &G, player: Player) -> i32 {
        either!(self, inner => inner.score(position, player))
    }
}

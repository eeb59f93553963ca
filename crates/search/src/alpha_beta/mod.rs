//! One selective alpha-beta search for every [`Duel`].

mod beginner;
mod correction;
mod deepening;
mod history;
mod judge;
mod learning;
mod mates;
mod node;
mod picker;
mod pruning;
mod pvs;
mod quiescence;
mod ranking;
mod reductions;
mod root;
mod transposition;
mod value;
mod worker;

use std::cmp::Reverse;

use oddboard_game::{Duel, Evaluator, Move};

use self::judge::Judge;
use self::mates::Mates;
use self::transposition::TranspositionTable;
use self::worker::{Seat, Shared, Worker};
use crate::budget::Budget;
use crate::mate::{self, AnyDuel, Solution};
use crate::tablebase::{Advice, Adviser, Tablebase};
use crate::threads::with_helpers;
use crate::tuning::DUEL_LEVEL_NODES;
use crate::{Level, LevelNodes, Line, Report, Request, Score, Searcher, Tuning};

/// Principal-variation search with a transposition table, shared between threads.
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
pub struct AlphaBeta<E, C, T = ()> {
    judge: Judge<E, C>,
    selective: bool,
    tuning: Tuning,
    level_nodes: LevelNodes,
    table: TranspositionTable,
    tablebase: T,
    /// One for each thread, made when first needed.
    seats: Vec<Seat<Judge<E, C>>>,
}

impl<E, C, T> std::fmt::Debug for AlphaBeta<E, C, T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("AlphaBeta").finish_non_exhaustive()
    }
}

impl<E, C> AlphaBeta<E, C> {
    /// A search that scores positions with `main`, or with `classic` at the classic levels.
    pub fn new(main: E, classic: C) -> Self {
        let judge = Judge { main, classic, is_classic: false };
        Self {
            judge,
            selective: true,
            tuning: Tuning::default(),
            level_nodes: DUEL_LEVEL_NODES,
            table: TranspositionTable::default(),
            seats: Vec::new(),
            tablebase: (),
        }
    }
}

impl<E, C, T> AlphaBeta<E, C, T> {
    /// The same search without pruning, reductions or extensions at any level. It is far weaker,
    /// but misses nothing within its depth.
    #[must_use]
    pub fn full_width(self) -> Self {
        Self { selective: false, ..self }
    }

    /// The same search, which at [`Level::Max`] asks these [endgame tables](crate::tablebase).
    #[must_use]
    pub fn with_tablebase<U>(self, tablebase: U) -> AlphaBeta<E, C, U> {
        let Self { judge, selective, tuning, level_nodes, table, seats, .. } = self;
        AlphaBeta { judge, selective, tuning, level_nodes, table, tablebase, seats }
    }

    /// The same search with other nodes for its levels, to make up for a strong evaluator.
    #[must_use]
    #[doc(hidden)]
    pub fn with_level_nodes(self, level_nodes: LevelNodes) -> Self {
        Self { level_nodes, ..self }
    }

    /// From now on searches with these numbers.
    #[doc(hidden)]
    pub fn retune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }
}

impl<E, C, T> AlphaBeta<E, C, T> {
    /// What the endgame tables say, if they know the result of every move.
    fn consult<G: Duel>(
        &self,
        root: &G,
        history: &[u64],
        request: &Request,
        budget: &Budget,
    ) -> Option<Advice>
    where
        T: Tablebase<G>,
    {
        if request.level != Level::Max {
            return None;
        }
        let adviser =
            Adviser::new(&self.tablebase, root, history, |it| Some(it.reversible_plies()))?;
        // Of equal moves, one that keeps its material gives the opponent more chances to err.
        let mut moves = request.root_moves(root);
        moves.sort_by_key(|&mv| Reverse((root.exchange_gains(mv, 0), root.facts(mv).gain)));
        adviser.advise(root, &moves, request, budget)
    }

    fn run<G: Duel>(
        &mut self,
        root: &G,
        history: &[u64],
        request: &Request,
        budget: &Budget,
        progress: &mut impl FnMut(&Report),
    ) -> Report
    where
        E: Evaluator<G>,
        C: Evaluator<G>,
        T: Tablebase<G>,
    {
        let classic = request.level <= Level::Hard;
        let is_max = request.level == Level::Max;
        let selective = self.selective && !classic;
        let mut mates = Mates::new(root, request, budget, selective);
        if let Some(report) = mates.prove() {
            progress(&report);
            return report;
        }
        // A classic level has a tiny table, new each move, so that it never sees past its depth.
        if classic {
            self.table = TranspositionTable::default();
        }
        self.table.prepare(if classic { 0 } else { request.hash_mb.max(1) });
        let threads = if is_max { request.thread_count() } else { 1 };
        if self.seats.len() < threads {
            self.seats.resize_with(threads, || Seat::new(self.judge.clone()));
        }

        let tablebase = is_max.then_some(&self.tablebase);
        let shared = Shared { table: &self.table, tablebase, budget, selective };
        let mut workers = self.seats[..threads].iter_mut().map(|seat| {
            seat.evaluator.is_classic = classic;
            Worker::new(&shared, seat, self.tuning, root, history)
        });
        let mut leader = workers.next().expect("there is at least one thread");
        if request.level == Level::Beginner {
            return leader.play_as_beginner(root, request, progress);
        }
        let mut helpers: Vec<_> = workers.collect();
        let lead = || {
            let report = leader.lead(root, request, |report| {
                mates.take_turn(report);
                progress(&mates.merged(report.clone()));
            });
            mates.finish(&report);
            budget.finish();
            mates.merged(report)
        };
        let report = with_helpers(&mut helpers, |helper| helper.help(root, request), lead);
        Report { nodes: budget.nodes(), elapsed: budget.elapsed(), ..report }
    }
}

impl<G: Duel, E: Evaluator<G>, C: Evaluator<G>, T: Tablebase<G>> Searcher<G>
    for AlphaBeta<E, C, T>
{
    fn search(
        &mut self,
        root: &G,
        history: &[u64],
        request: &Request,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let budget = Budget::with_level_nodes(request, self.level_nodes);
        match self.consult(root, history, request, &budget) {
            None => self.run(root, history, request, &budget, &mut progress),
            Some(Advice::Settled(report)) => {
                progress(&report);
                report
            }
            Some(Advice::Doubtful { moves, is_winning }) => {
                let quickest = moves[0];
                let request = Request { only: moves, ..request.clone() };
                let mut report = self.run(root, history, &request, &budget, &mut progress);
                // Until the search sees a way to beat the clock, the mate is brought nearer.
                if is_winning && !matches!(report.score, Score::Mate(_)) {
                    report.lines.retain(|line| line.moves[0] != quickest);
                    report.lines.insert(0, Line { score: report.score, moves: vec![quickest] });
                    report.lines.truncate(request.lines.max(1));
                }
                report
            }
        }
    }

    fn solve_mate(
        &mut self,
        root: &G,
        moves: u32,
        request: &Request,
        progress: impl FnMut(Move),
    ) -> Option<Solution> {
        mate::solve_with::<G, AnyDuel>(root, moves, request, progress)
    }

    fn forget(&mut self) {
        self.table.clear();
        self.seats.iter_mut().for_each(Seat::forget);
    }
}

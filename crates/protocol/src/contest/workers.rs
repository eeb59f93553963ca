//! Games in parallel: each worker keeps its two engines from game to game.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use oddboard_referee::Referee;
use oddboard_search::{STACK_BYTES, threads_that_fit};

use super::game::{Conditions, Encounter, Engines};
use super::players::{Terms, launch};
use super::{Fault, FaultKind, Finished, Match, MatchError, Standings};

/// How often an engine that ends between games is started again, before that loses a game.
const RESTARTS: usize = 3;

/// Hands out the games in order, so that the openings do not depend on the number of workers.
struct Schedule<O> {
    openings: O,
    games: Range<usize>,
    /// The opening of the pair that is half handed out.
    twin: Option<Referee>,
}

impl<O: Iterator<Item = Referee>> Schedule<O> {
    fn next_game(&mut self) -> Option<(usize, Referee)> {
        let index = self.games.next()?;
        if let Some(twin) = self.twin.take() {
            return Some((index, twin));
        }
        let opening = self.openings.next()?;
        self.twin = Some(opening.clone());
        Some((index, opening))
    }
}

/// Plays the pairs with these numbers, each from the next of `openings`.
pub(super) fn run(
    mut plan: Match,
    pairs: Range<usize>,
    openings: impl Iterator<Item = Referee> + Send,
    mut observe: impl FnMut(&Finished, &Standings) -> io::Result<()>,
) -> Result<Standings, MatchError> {
    let log = plan.log.take().map(|log| Arc::new(Mutex::new(log)));
    let terms = plan.entrants.each_ref().map(|entrant| Terms::new(&plan, entrant, log.clone()));
    let engines = launch_both(&terms)?;
    let conditions = Conditions {
        names: names(&terms, &engines),
        terms,
        adjudication: plan.adjudication,
        margin: plan.margin,
        is_called_off: AtomicBool::new(false),
    };
    let indices = pairs.start.saturating_mul(2)..pairs.end.saturating_mul(2);
    let games = indices.len();
    let schedule = Mutex::new(Schedule { openings, games: indices, twin: None });
    let mut standings = Standings::new(conditions.names.clone(), games, plan.sprt);
    let tables = plan.hash_mb.saturating_mul(2 << 20);
    let workers = threads_that_fit(plan.concurrency.min(games), tables).max(1);
    thread::scope(|scope| {
        let _end = CallOff(&conditions.is_called_off);
        let (sender, results) = channel();
        let mut launched = Some(engines);
        let conditions = &conditions;
        let schedule = &schedule;
        for _ in 0..workers {
            let sender = sender.clone();
            let engines = launched.take();
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                work(conditions, schedule, engines, &sender)
                    .or_else(|error| sender.send(Err(error)).map_err(drop))
            })?;
        }
        drop(sender);
        for result in results {
            let game = result?;
            standings.add(&game.summary());
            observe(&game, &standings)?;
            if standings.is_decided() {
                break;
            }
        }
        Ok(standings)
    })
}

/// Sends the workers home, however the match ends.
struct CallOff<'a>(&'a AtomicBool);

impl Drop for CallOff<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

fn launch_both(terms: &[Terms; 2]) -> Result<Engines, MatchError> {
    Ok([launch(&terms[0])?, launch(&terms[1])?])
}

/// What the user or the engines themselves call them, made distinct.
fn names(terms: &[Terms; 2], engines: &Engines) -> [String; 2] {
    let [first, second] = [0, 1].map(|index| {
        let entrant = &terms[index].entrant;
        entrant.name.as_deref().or(engines[index].name()).unwrap_or(&entrant.text)
    });
    if first == second {
        return [format!("{first} (1)"), format!("{second} (2)")];
    }
    [first.to_owned(), second.to_owned()]
}

/// Readies both engines for `game`, starting afresh one that has `failed` or ended since its last.
/// Gives the first that will not get ready.
fn get_ready(
    engines: &mut Engines,
    terms: &[Terms; 2],
    game: &Referee,
    failed: Option<usize>,
) -> Result<Option<(usize, Fault)>, MatchError> {
    let mut unready = None;
    for (which, engine) in engines.iter_mut().enumerate() {
        if failed == Some(which) || engine.is_used_up() {
            *engine = launch(&terms[which])?;
        }
        let mut begun = engine.begin(game);
        for _ in 0..RESTARTS {
            if begun.as_ref().is_err_and(|fault| fault.kind == FaultKind::Crash) {
                *engine = launch(&terms[which])?;
                begun = engine.begin(game);
            }
        }
        unready = unready.or(begun.err().map(|fault| (which, fault)));
    }
    Ok(unready)
}

fn work(
    conditions: &Conditions,
    schedule: &Mutex<Schedule<impl Iterator<Item = Referee>>>,
    launched: Option<Engines>,
    results: &Sender<Result<Finished, MatchError>>,
) -> Result<(), MatchError> {
    let mut engines = launched.map_or_else(|| launch_both(&conditions.terms), Ok)?;
    let mut failed = None;
    while let Some((index, opening)) = schedule.lock().ok().and_then(|mut it| it.next_game()) {
        let unready = get_ready(&mut engines, &conditions.terms, &opening, failed)?;
        let encounter = Encounter::new(conditions, index, &opening);
        let Some(game) = encounter.play(&mut engines, unready) else { break };
        failed = game.fault.as_ref().map(|&(which, _)| which);
        if results.send(Ok(game)).is_err() {
            break;
        }
    }
    Ok(())
}

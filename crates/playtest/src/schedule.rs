//! Games on many threads, taken in the order of their seeds.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Instant;

use oddboard_game::scramble;
use oddboard_search::{STACK_BYTES, threads_that_fit};

use crate::Playtest;
use crate::trial::{Tester, Trial};

/// One game in this many is played at odds.
const ODDS_EVERY: u64 = 4;
/// After this many games in a row that were seen before, there are taken to be no others.
const MOST_REPEATS: usize = 300;
/// The memory of one engine, besides its thread's.
const ENGINE_BYTES: usize = 16 << 20;

/// Distinct games, until there are as many fair ones as `plan` asks for.
pub(crate) fn play(plan: &Playtest, mut progress: impl FnMut(usize)) -> io::Result<Vec<Trial>> {
    let began = Instant::now();
    let next_number = &AtomicU64::new(0);
    thread::scope(|scope| {
        let (sender, results) = channel();
        for _ in 0..threads_that_fit(plan.threads, ENGINE_BYTES).max(1) {
            let sender = sender.clone();
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let mut tester = Tester::new(&plan.start, plan.nodes);
                loop {
                    let number = next_number.fetch_add(1, Relaxed);
                    let seed = scramble(scramble(plan.seed) ^ number);
                    let trial =
                        tester.play(&plan.start, seed, number % ODDS_EVERY == ODDS_EVERY - 1);
                    if sender.send((number, trial)).is_err() {
                        return;
                    }
                }
            })?;
        }
        drop(sender);
        let mut collection = Collection::default();
        for (number, trial) in results {
            collection.add(number, trial, plan.games);
            progress(collection.fair);
            let is_late = plan.time.is_some_and(|time| began.elapsed() >= time);
            if collection.is_complete(plan.games) || (is_late && collection.fair > 0) {
                break;
            }
        }
        Ok(collection.trials)
    })
}

#[derive(Default)]
struct Collection {
    trials: Vec<Trial>,
    fair: usize,
    seen: HashSet<u64>,
    repeats_in_a_row: usize,
    /// Games that have ended before one with a lower number, which is `due`.
    early: BTreeMap<u64, Trial>,
    due: u64,
}

impl Collection {
    fn add(&mut self, number: u64, trial: Trial, wanted: usize) {
        self.early.insert(number, trial);
        while !self.is_complete(wanted)
            && let Some(trial) = self.early.remove(&self.due)
        {
            self.due += 1;
            let is_new = self.seen.insert(trial.fingerprint ^ u64::from(trial.is_at_odds));
            if !trial.is_at_odds {
                self.fair += usize::from(is_new);
                self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
            }
            if is_new {
                self.trials.push(trial);
            }
        }
    }

    fn is_complete(&self, wanted: usize) -> bool {
        self.fair >= wanted.max(1) || self.repeats_in_a_row >= MOST_REPEATS
    }
}

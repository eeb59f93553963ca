//! One of our levels, in this process.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use oddboard_referee::{Engine, Referee};
use oddboard_search::Level;

use super::{Contestant, Fault, FaultKind, Limits, Reply, Stop, Terms, Thought, Turn};
use crate::settings::Settings;
use crate::thinker::ready_engine;

struct Own {
    name: String,
    engine: Engine,
    settings: Settings,
    limits: Limits,
}

pub(super) fn launch(terms: &Terms, level: Level) -> Box<dyn Contestant> {
    let mut settings = Settings::default();
    settings.level = level;
    settings.hash_mb = terms.hash_mb;
    settings.threads = terms.threads;
    let engine = ready_engine(&terms.variant, terms.hash_mb);
    let name = format!("oddboard {}", terms.entrant.text);
    Box::new(Own { name, engine, settings, limits: terms.limits })
}

impl Contestant for Own {
    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }

    fn begin(&mut self, _game: &Referee) -> Result<(), Fault> {
        self.engine.forget();
        Ok(())
    }

    fn think(&mut self, game: &Referee, turn: &Turn) -> Result<Reply, Stop> {
        let mut request = self.settings.request(game);
        request.time = self.limits.time;
        request.nodes = self.limits.nodes;
        request.depth = self.limits.depth;
        request.clock = turn.clock.map(|it| self.settings.clock(it.remaining, it.increment));
        let started = Instant::now();
        let report = catch_unwind(AssertUnwindSafe(|| self.engine.choose(game, &request)))
            .map_err(|_| Fault::new(FaultKind::Crash, "panicked"))?;
        let mv =
            report.best().ok_or_else(|| Fault::new(FaultKind::IllegalMove, "found no move"))?;
        let thought =
            Thought { score: Some(report.score), depth: report.depth, nodes: report.nodes };
        Ok(Reply { mv, time: started.elapsed(), thought })
    }
}

//! The engines of one thread.

use std::time::Duration;

use oddboard_referee::{Engine, Referee, Variant};
use oddboard_search::Request;

use super::offer::{Offer, has_same_rules};

/// Each engine holds a hash table, so only those that were used last are kept.
const ENGINES_KEPT: usize = 8;
const HASH_MB: usize = 8;
const WARM_UP: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(crate) struct Engines(Vec<(Variant, Engine)>);

impl Engines {
    /// Has the engine of `game` do `job`. If that panics, the engine is not used again.
    pub(crate) fn run<T>(
        &mut self,
        offer: &Offer,
        game: &Referee,
        mut request: Request,
        job: impl FnOnce(&mut Engine, &Referee, &Request) -> T,
    ) -> T {
        request.hash_mb = HASH_MB;
        let mut engine = self.take(offer, game);
        let done = job(&mut engine, game, &request);
        self.0.insert(0, (game.variant().clone(), engine));
        done
    }

    fn take(&mut self, offer: &Offer, game: &Referee) -> Engine {
        let variant = game.variant();
        if let Some(index) = self.0.iter().position(|(kept, _)| has_same_rules(kept, variant)) {
            return self.0.remove(index).1;
        }
        self.0.truncate(ENGINES_KEPT - 1);
        // An engine makes its tables in its first search, which could use up all of a short one.
        let mut first = Request::default().with_nodes(1).with_time(WARM_UP);
        first.hash_mb = HASH_MB;
        let mut engine = offer.engine(variant);
        engine.choose(game, &first);
        engine
    }
}

/// The same search, for no longer than `most`.
pub(crate) fn within(request: Request, most: Duration) -> Request {
    let time = request.time.map_or(most, |time| time.min(most));
    request.with_time(time)
}

//! What the routes need of the place where they run.

use oddboard_referee::{Engine, Referee};
use oddboard_search::Request;
use oddboard_session::{Moment, Setup};

use super::Failure;
use super::game::{Entry, Game};
use super::offer::Offer;
use super::shown::Shown;

/// Keeps the games, and lends the time, chance and an engine.
///
/// All work that runs a game's rules is handed over, since a rules file may be slow.
pub(crate) trait Host {
    fn now(&self) -> Moment;

    /// Bytes that no player can foresee.
    fn random(&self) -> Result<[u8; 32], Failure>;

    /// What `work` makes of the games on offer.
    async fn consult<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Offer) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure>;

    /// Stores a new game, unless there is one with this id.
    async fn open(&self, id: &str, setup: Setup) -> Result<(), Failure>;

    async fn shown(&self, id: &str) -> Result<Shown, Failure>;

    /// What `look` finds in a game as it stands.
    async fn read<T: Send + 'static>(
        &self,
        id: &str,
        look: impl FnOnce(&Game) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure>;

    /// Stores and carries out what `decide` makes of a game as it stands, if anything.
    async fn change(
        &self,
        id: &str,
        decide: impl FnOnce(&Game, Moment) -> Result<Option<Entry>, Failure> + Send + 'static,
    ) -> Result<Shown, Failure>;

    /// Has an engine of `game` do `job`. The host may shorten the request's time.
    async fn think<T: Send + 'static>(
        &self,
        game: Referee,
        request: Request,
        job: impl FnOnce(&mut Engine, &Referee, &Request) -> T + Send + 'static,
    ) -> Result<T, Failure>;
}

//! The routes without a server: on one thread, with games that the caller stores.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use oddboard_catalog::networks;
use oddboard_referee::{Engine, Referee};
use oddboard_search::Request as Search;
use oddboard_session::{Moment, Setup};
use sha2::{Digest, Sha256};

use super::engines::{Engines, within};
use super::game::{Entry, Game, Next, Opening};
use super::offer::Offer;
use super::shown::Shown;
use super::{Failure, Host, Reply, Request, answer};

/// The longest search. No request is answered meanwhile.
const SEARCH_TIME: Duration = Duration::from_secs(1);

/// Answers the server's routes for the built-in games, with no socket, file or thread.
///
/// ```
/// use oddboard_server::{Request, Standalone};
///
/// let now = || 0;
/// let site = Standalone::new([7; 32], now);
/// let body = br#"{"variant": "omega", "seats": ["easy", "me"]}"#.to_vec();
/// let request = Request { method: "POST".into(), target: "games".into(), body, ..Request::default() };
/// assert_eq!(site.answer(request).status, 201);
///
/// let id = site.take_rows().remove(0).game;
/// assert!(site.step(&id).is_some(), "the engine moves");
/// assert_eq!(site.take_rows()[0].number, 1);
/// assert!(site.step(&id).is_none(), "the person is to move");
/// ```
pub struct Standalone {
    offer: Offer,
    clock: Box<dyn Fn() -> u64>,
    secret: Cell<[u8; 32]>,
    games: RefCell<HashMap<String, Game>>,
    /// The rows of games that no request has needed yet.
    stored: RefCell<HashMap<String, Vec<String>>>,
    new_rows: RefCell<Vec<Row>>,
    engines: RefCell<Engines>,
    missing_network: Cell<Option<&'static str>>,
}

/// One row of a game, for the caller to store.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// The game's id.
    pub game: String,
    /// 0 for the setup, and from 1 for the events.
    pub number: u32,
    /// What to store.
    pub json: String,
}

impl Standalone {
    /// `secret` is random. `clock` gives the milliseconds since 1970.
    pub fn new(secret: [u8; 32], clock: impl Fn() -> u64 + 'static) -> Self {
        Self {
            offer: Offer::default(),
            clock: Box::new(clock),
            secret: Cell::new(secret),
            games: RefCell::default(),
            stored: RefCell::default(),
            new_rows: RefCell::default(),
            engines: RefCell::default(),
            missing_network: Cell::default(),
        }
    }

    /// Hands over the stored rows of a game, in order. They replace what is known of it.
    pub fn restore(&self, id: &str, rows: Vec<String>) {
        self.games.borrow_mut().remove(id);
        self.stored.borrow_mut().insert(id.to_owned(), rows);
    }

    /// Answers a request for any route but a game's WebSocket and the keyring.
    pub fn answer(&self, request: Request) -> Reply {
        match pin!(answer(self, request)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(reply) => reply,
            Poll::Pending => Failure::failed("a route waited, with nothing to wait for").into(),
        }
    }

    /// Does the next thing that no person has to: a move by an engine or by chance, or a flag's fall.
    ///
    /// Gives the time until it should be called again, or `None` if not before the game changes.
    pub fn step(&self, id: &str) -> Option<Duration> {
        let step = |game: &mut Game| {
            let entry = match game.next(self.now()) {
                Next::Rest(time) => return Ok(time),
                Next::Due => game.due(self.now()),
                Next::Search(search) => {
                    let report = self.run(game.session.game(), search, Engine::choose)?;
                    Some(game.follow_engine(report, self.now())?)
                }
            };
            self.commit(game, entry).map(|_| Some(Duration::ZERO))
        };
        self.with_game(id, step).ok()?
    }

    /// The rows that have been added since the last call. Each means that its game has changed.
    pub fn take_rows(&self) -> Vec<Row> {
        self.new_rows.take()
    }

    /// The network for want of which the last call did nothing, in a build that leaves them out.
    pub fn take_missing_network(&self) -> Option<&'static str> {
        self.missing_network.take()
    }

    fn with_game<T>(
        &self,
        id: &str,
        work: impl FnOnce(&mut Game) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut games = self.games.borrow_mut();
        if !games.contains_key(id)
            && let Some([head, events @ ..]) = self.stored.borrow().get(id).map(Vec::as_slice)
        {
            let opening = Opening { head: head.clone(), rules: None };
            games.insert(
                id.to_owned(),
                Game::restore(id.to_owned(), &opening, events, &self.offer)?,
            );
        }
        work(games.get_mut(id).ok_or(Failure::Missing("game"))?)
    }

    fn commit(&self, game: &mut Game, entry: Option<Entry>) -> Result<Shown, Failure> {
        let Some(entry) = entry else { return Shown::new(game, 0) };
        let number = game.session.version() + 1;
        self.new_rows.borrow_mut().push(Row {
            game: game.id.clone(),
            number,
            json: entry.to_json()?,
        });
        game.apply(entry)
    }

    fn run<T>(
        &self,
        game: &Referee,
        search: Search,
        job: impl FnOnce(&mut Engine, &Referee, &Search) -> T,
    ) -> Result<T, Failure> {
        if let Some(name) = networks::missing_for(game.variant().name()) {
            self.missing_network.set(Some(name));
            return Err(Failure::failed("the engine's network has not been supplied"));
        }
        Ok(self.engines.borrow_mut().run(&self.offer, game, within(search, SEARCH_TIME), job))
    }
}

impl Host for Standalone {
    fn now(&self) -> Moment {
        Moment::from_millis((self.clock)())
    }

    fn random(&self) -> Result<[u8; 32], Failure> {
        let derived =
            |label: &str| Sha256::new().chain_update(self.secret.get()).chain_update(label);
        let bytes = derived("bytes").finalize().into();
        self.secret.set(derived("next").finalize().into());
        Ok(bytes)
    }

    async fn consult<T>(
        &self,
        work: impl FnOnce(&Offer) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        work(&self.offer)
    }

    async fn open(&self, id: &str, setup: Setup) -> Result<(), Failure> {
        if self.games.borrow().contains_key(id) || self.stored.borrow().contains_key(id) {
            return Ok(());
        }
        let (game, opening) = Game::begin(id.to_owned(), setup)?;
        self.new_rows.borrow_mut().push(Row { game: id.to_owned(), number: 0, json: opening.head });
        self.games.borrow_mut().insert(id.to_owned(), game);
        Ok(())
    }

    async fn shown(&self, id: &str) -> Result<Shown, Failure> {
        self.with_game(id, |game| Shown::new(game, 0))
    }

    async fn read<T>(
        &self,
        id: &str,
        look: impl FnOnce(&Game) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_game(id, |game| look(game))
    }

    async fn change(
        &self,
        id: &str,
        decide: impl FnOnce(&Game, Moment) -> Result<Option<Entry>, Failure>,
    ) -> Result<Shown, Failure> {
        self.with_game(id, |game| {
            let entry = decide(game, self.now())?;
            self.commit(game, entry)
        })
    }

    async fn think<T>(
        &self,
        game: Referee,
        search: Search,
        job: impl FnOnce(&mut Engine, &Referee, &Search) -> T,
    ) -> Result<T, Failure> {
        self.run(&game, search, job)
    }
}

//! A search for any game.

use std::marker::PhantomData;

use oddboard_game::{Move, Notation};
use oddboard_search::mate::Solution;
use oddboard_search::{Report, Request, Searcher};

use crate::Referee;

/// The engine of one [`Variant`](crate::Variant). It keeps its hash table from move to move.
pub struct Engine(Box<dyn Erased>);

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Engine {
    pub(crate) fn new<G: Notation>(searcher: impl Searcher<G>) -> Self {
        Self(Box::new(Typed(searcher, PhantomData)))
    }

    /// Chooses a move for `game` as it stands, among those that chance allows.
    ///
    /// # Panics
    /// If `game` is of another variant than this engine.
    pub fn choose(&mut self, game: &Referee, request: &Request) -> Report {
        let mut request = request.clone();
        if let Some(mv) = game.chance_move() {
            request.only = vec![mv];
            request.depth = Some(1);
        } else if game.roll().is_some() {
            request.only = game.allowed_moves().into_vec();
        }
        self.analyse(game, &request, |_| {})
    }

    /// Searches the position of `game` before any roll, and tells `progress` of each depth.
    ///
    /// # Panics
    /// If `game` is of another variant than this engine.
    pub fn analyse(
        &mut self,
        game: &Referee,
        request: &Request,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        self.0.search(game, request, &mut progress)
    }

    /// Finds every move that mates in at most `moves`, as [`oddboard_search::mate::solve`] does.
    ///
    /// # Panics
    /// If `game` is of another variant than this engine.
    pub fn solve_mate(
        &mut self,
        game: &Referee,
        moves: u32,
        request: &Request,
        mut progress: impl FnMut(Move),
    ) -> Option<Solution> {
        self.0.solve_mate(game, moves, request, &mut progress)
    }

    /// Forgets what earlier searches learned, for a new game.
    pub fn forget(&mut self) {
        self.0.forget();
    }
}

trait Erased: Send {
    fn search(
        &mut self,
        game: &Referee,
        request: &Request,
        progress: &mut dyn FnMut(&Report),
    ) -> Report;
    fn solve_mate(
        &mut self,
        game: &Referee,
        moves: u32,
        request: &Request,
        progress: &mut dyn FnMut(Move),
    ) -> Option<Solution>;
    fn forget(&mut self);
}

struct Typed<S, G>(S, PhantomData<G>);

impl<G: Notation, S: Searcher<G>> Erased for Typed<S, G> {
    fn search(
        &mut self,
        game: &Referee,
        request: &Request,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.0.search(root(game), game.earlier_keys(), request, progress)
    }

    fn solve_mate(
        &mut self,
        game: &Referee,
        moves: u32,
        request: &Request,
        progress: &mut dyn FnMut(Move),
    ) -> Option<Solution> {
        self.0.solve_mate(root(game), moves, request, progress)
    }

    fn forget(&mut self) {
        self.0.forget();
    }
}

fn root<G: Notation>(game: &Referee) -> &G {
    game.position().downcast().expect("the game is of this engine's variant")
}

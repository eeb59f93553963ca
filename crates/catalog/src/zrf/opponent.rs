//! The engine of a rules file's game.

use std::sync::Arc;

use oddboard_search::multi::ManyPlayer;
use oddboard_search::{AlphaBeta, Report, Request, Searcher};
use oddboard_zrf::Position;
use oddboard_zrf_eval::{Estimate, Weighted, Weights};

/// The search that suits a game.
enum Search {
    Duel(Box<AlphaBeta<Estimate, Estimate>>),
    Many(Box<ManyPlayer<Estimate>>),
}

pub(super) struct Opponent {
    search: Search,
    weights: Arc<Weights>,
}

impl Opponent {
    pub(super) fn new(start: &Position, weights: Arc<Weights>) -> Self {
        let duel = || AlphaBeta::new(Estimate::new(), Estimate::new());
        let search = match (start.is_duel(), weights.rewards_losses()) {
            (true, false) => Search::Duel(Box::new(duel())),
            (true, true) => Search::Duel(Box::new(duel().full_width())),
            (false, _) => Search::Many(Box::new(ManyPlayer::new(Estimate::new()))),
        };
        Self { search, weights }
    }
}

impl Searcher<Position> for Opponent {
    fn search(
        &mut self,
        root: &Position,
        history: &[u64],
        request: &Request,
        progress: impl FnMut(&Report),
    ) -> Report {
        let root = Weighted::new(root.clone(), self.weights.clone(), history.len());
        match &mut self.search {
            Search::Duel(search) => search.search(&root, history, request, progress),
            Search::Many(search) => search.search(&root, history, request, progress),
        }
    }

    fn forget(&mut self) {
        match &mut self.search {
            Search::Duel(search) => Searcher::<Weighted>::forget(&mut **search),
            Search::Many(search) => Searcher::<Weighted>::forget(&mut **search),
        }
    }
}

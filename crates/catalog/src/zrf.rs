//! The games of rules files.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use oddboard_game::{Game, excerpt, scramble};
use oddboard_referee::{Choice, Referee, Variant, VariantError};
use oddboard_search::multi::ManyPlayer;
use oddboard_search::{AlphaBeta, Report, Request, Searcher};
use oddboard_zrf::{Error, Position, RulesFile, SavedGame};
use oddboard_zrf_eval::{Estimate, Weighted, Weights};

pub(crate) fn load(choice: &Choice) -> Result<Variant, VariantError> {
    let file = RulesFile::open(Path::new(&choice.name)).map_err(unplayable)?;
    Ok(variant(choice, file.game(choice.game.as_deref()).map_err(unplayable)?))
}

/// The titles of the games in the rules file at `path`, in the file's order.
pub fn rules_file_titles(path: &Path) -> Result<Vec<String>, VariantError> {
    Ok(RulesFile::open(path).map_err(unplayable)?.titles())
}

/// Replays the Zillions saved game (`.zsg`) at `path`, by `rules` or else by the file that it names.
pub fn read_saved_game(path: &Path, rules: Option<&Choice>) -> Result<Referee, VariantError> {
    let saved = SavedGame::open(path).map_err(unplayable)?;
    let mut choice = rules.cloned().map_or_else(|| named_rules(&saved, path), Ok)?;
    let file = RulesFile::open(Path::new(&choice.name)).map_err(unplayable)?;
    // A file of one game is meant even if its title has changed since.
    if choice.game.is_none() && file.titles().len() > 1 {
        choice.game = saved.title().map(str::to_owned);
    }
    let start = file.game(choice.game.as_deref()).map_err(unplayable)?;
    let (first, moves) = saved.replay(&start).map_err(unplayable)?;
    let first = oddboard_referee::Position::new(first);
    let mut game = Referee::from_position(&variant(&choice, start), first, 0);
    for mv in moves {
        game.replay(mv).expect("a saved game gives only legal moves");
    }
    Ok(game)
}

fn named_rules(saved: &SavedGame, path: &Path) -> Result<Choice, VariantError> {
    let found = saved.rules_path().ok_or_else(|| {
        let cause = match saved.rules_name() {
            Some(name) => format!("its rules file `{}` is not beside it", excerpt(name)),
            None => "it names no rules file".to_owned(),
        };
        let advice = "give one with --variant FILE.zrf";
        VariantError::Unplayable(format!("cannot replay {}: {cause}; {advice}", path.display()))
    })?;
    Ok(Choice::from(&*found.to_string_lossy()))
}

fn unplayable(error: Error) -> VariantError {
    VariantError::Unplayable(error.to_string())
}

fn variant(choice: &Choice, start: Position) -> Variant {
    // Only an engine needs the weights, and estimating them takes a moment.
    let weights = OnceLock::new();
    Variant::new(choice.clone(), start.clone(), move || {
        Opponent::new(&start, weights.get_or_init(|| Arc::new(Weights::new(&start))).clone())
    })
}

/// The search that suits a game.
enum Search {
    Duel(Box<AlphaBeta<Estimate, Estimate>>),
    Many(Box<ManyPlayer<Estimate>>),
}

struct Opponent {
    search: Search,
    weights: Arc<Weights>,
}

impl Opponent {
    fn new(start: &Position, weights: Arc<Weights>) -> Self {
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
        let request = &with_chance(root, history.len(), request);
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

/// A player whose name begins with `?` moves at random, so the search is left no choice.
fn with_chance(root: &Position, ply: usize, request: &Request) -> Request {
    let mut request = request.clone();
    if root.turn().index() >= root.contestants() {
        let moves = root.legal_moves();
        let roll = scramble(scramble(request.seed) ^ ply as u64) % moves.len().max(1) as u64;
        request.only = moves.get(roll as usize).copied().into_iter().collect();
        request.depth = Some(1);
    }
    request
}

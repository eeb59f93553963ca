use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;
use oddboard_referee::TimeControl;
use oddboard_search::{Level, Request};

/// The engine's time for a move at [`Level::Max`], where nothing else limits it.
const USUAL_TIME: Duration = Duration::from_secs(2);

/// How a game is played. What is left open is taken from a resumed game, or has a default.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The seats of people: `both`, `none`, or names or numbers with commas. By default the first.
    pub people: Option<String>,
    /// How well the engine plays: by default `medium`, or `max` within a limit.
    pub level: Option<Level>,
    /// The engine's depth, nodes, time for a move, threads and hash table.
    pub limits: Request,
    /// The clocks.
    pub clock: Option<TimeControl>,
    /// The number of turns after which a game without people stops unfinished.
    pub most_turns: Option<usize>,
    /// How long each move of a game without people stays on the screen.
    pub pause: Duration,
    /// Whether each roll is typed in from a real die.
    pub real_die: bool,
    /// Where the game is saved.
    pub keeping: Keeping,
}

impl Settings {
    fn is_limited(&self) -> bool {
        self.limits.depth.is_some() || self.limits.nodes.is_some() || self.limits.time.is_some()
    }

    /// The engine's level, unless it is left to a resumed game or to the default.
    pub(super) fn stated_level(&self) -> Option<Level> {
        self.level.or(self.is_limited().then_some(Level::Max))
    }

    /// The search that the session has `asked` for, within these limits.
    pub(super) fn limit(&self, asked: &Request) -> Request {
        let mut request = self.limits.clone();
        request.level = asked.level;
        request.seed = asked.seed;
        request.clock = asked.clock;
        if asked.level == Level::Max && !self.is_limited() && asked.clock.is_none() {
            request.time = Some(USUAL_TIME);
        }
        request.time = request.time.into_iter().chain(asked.time).min();
        request
    }
}

/// Where a game is saved after every move.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Keeping {
    /// It is not saved.
    #[default]
    Nowhere,
    /// In this file. If that holds this game already, it is resumed.
    File(PathBuf),
    /// In a new file of this folder, if a person plays.
    NewIn(PathBuf),
    /// The latest unfinished game of this folder is resumed.
    LatestIn(PathBuf),
}

impl Keeping {
    /// The folder of the user's own games, among the state that programs keep for that user.
    pub fn user_folder() -> Option<PathBuf> {
        let places = etcetera::choose_base_strategy().ok()?;
        Some(places.state_dir().unwrap_or_else(|| places.data_dir()).join("oddboard").join("games"))
    }
}

use std::fmt;
use std::str::FromStr;

/// The nodes that `club`, `expert` and `master` may search for a move.
pub type LevelNodes = [u64; 3];

/// How well the engine plays.
///
/// ```
/// use oddboard_search::Level;
///
/// let level: Level = "Hard".parse()?;
/// assert!(Level::Beginner < level && level < Level::Max);
/// assert_eq!(level.to_string(), "hard");
/// # Ok::<(), oddboard_search::UnknownLevel>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Grabs what it sees and overlooks the reply. A child can beat it.
    Beginner,
    /// The classic opponent, at depth 1.
    Easy,
    /// The classic opponent, at depth 2.
    Medium,
    /// The classic opponent, at depth 3.
    Hard,
    /// The full engine, with a glance at each position.
    Club,
    /// The full engine, with a short think.
    Expert,
    /// The full engine, with a longer think.
    Master,
    /// The full engine, limited only by the request.
    #[default]
    Max,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Club,
        Self::Expert,
        Self::Master,
        Self::Max,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Club => "club",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Max => "max",
        }
    }

    /// The depth of the levels that search full width.
    pub(crate) const fn depth(self) -> Option<u32> {
        match self {
            Self::Beginner | Self::Easy => Some(1),
            Self::Medium => Some(2),
            Self::Hard => Some(3),
            _ => None,
        }
    }

    /// The nodes that the levels between the classic ones and `max` may search.
    pub(crate) const fn nodes(self, [club, expert, master]: LevelNodes) -> Option<u64> {
        match self {
            Self::Club => Some(club),
            Self::Expert => Some(expert),
            Self::Master => Some(master),
            _ => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let found = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| UnknownLevel(oddboard_game::excerpt(name)))
    }
}

/// The error of parsing a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level `{0}`; the levels are {names}", names = level_names())]
pub struct UnknownLevel(String);

fn level_names() -> String {
    Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
}

//! A game with its name and its engine, and the way to find one.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use oddboard_game::{Atlas, Notation, excerpt};
use oddboard_search::Searcher;

use crate::{Engine, OpenTable, Position};

type EngineMaker = Arc<dyn Fn() -> Engine + Send + Sync>;
type TablebaseOpener = dyn Fn(&Variant, &Path) -> Result<EngineMaker, VariantError> + Send + Sync;

/// A game that can be played: its name, its start and its engine.
#[derive(Clone)]
pub struct Variant {
    choice: Choice,
    start: Position,
    engine: EngineMaker,
    tablebase: Option<Arc<TablebaseOpener>>,
    rules: Option<Arc<str>>,
    table: Option<fn() -> Box<dyn OpenTable>>,
    values: Arc<[(char, i32)]>,
}

impl Variant {
    /// The game that `choice` finds. It begins at `start`, and `searcher` makes its engines.
    pub fn new<G: Notation, S: Searcher<G>>(
        choice: impl Into<Choice>,
        start: G,
        searcher: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        let engine = Arc::new(move || Engine::new(searcher()));
        let choice = Choice { rules: None, network: None, ..choice.into() };
        Self {
            choice,
            start: Position::new(start),
            engine,
            tablebase: None,
            rules: None,
            table: None,
            values: Arc::default(),
        }
    }

    /// The same game, which can also be played at a table that `open` makes.
    #[doc(hidden)]
    #[must_use]
    pub fn with_table(self, open: fn() -> Box<dyn OpenTable>) -> Self {
        Self { table: Some(open), ..self }
    }

    /// An empty table, if players can join this game as they come.
    #[doc(hidden)]
    pub fn open_table(&self) -> Option<Box<dyn OpenTable>> {
        self.table.map(|open| open())
    }

    /// The same game, which can have endgame tables. `open` reads those in a folder, and gives what
    /// makes engines that ask them.
    #[doc(hidden)]
    #[must_use]
    pub fn with_tablebase_support<G: Notation, S: Searcher<G>, F>(
        self,
        open: impl Fn(&Self, &Path) -> Result<F, VariantError> + Send + Sync + 'static,
    ) -> Self
    where
        F: Fn() -> S + Send + Sync + 'static,
    {
        let opener = move |variant: &Self, folder: &Path| {
            let searcher = open(variant, folder)?;
            Ok(Arc::new(move || Engine::new(searcher())) as EngineMaker)
        };
        Self { tablebase: Some(Arc::new(opener)), ..self }
    }

    /// Whether this game can have endgame tables.
    pub fn supports_tablebase(&self) -> bool {
        self.tablebase.is_some()
    }

    /// The same game, whose engines ask its endgame tables in `folder`. Each is checked now.
    pub fn with_tablebase(&self, folder: &Path) -> Result<Self, VariantError> {
        let refusal = match &self.tablebase {
            None => format!("there are no endgame tables for {}", excerpt(self.name())),
            Some(_) if !folder.is_dir() => format!("there is no folder {}", folder.display()),
            Some(open) => return Ok(Self { engine: open(self, folder)?, ..self.clone() }),
        };
        Err(VariantError::Unplayable(refusal))
    }

    /// The same game, whose pieces are worth what `atlas` says.
    #[doc(hidden)]
    #[must_use]
    pub fn with_piece_values(self, atlas: &Atlas) -> Self {
        Self { values: atlas.kinds.iter().map(|kind| (kind.letter, kind.value)).collect(), ..self }
    }

    /// The letter of each kind of piece with its worth in centipawns, where that is known.
    #[doc(hidden)]
    pub fn piece_values(&self) -> &[(char, i32)] {
        &self.values
    }

    /// The same game, as one that was read from `text`: the whole of a rules file.
    #[must_use]
    pub fn with_rules(self, text: impl Into<Arc<str>>) -> Self {
        Self { rules: Some(text.into()), ..self }
    }

    /// The text of its rules file, which [`Choice::rules`] takes in place of that file.
    pub fn rules(&self) -> Option<&Arc<str>> {
        self.rules.as_ref()
    }

    /// Its name on the command line, such as `omega`, or the path of its rules file.
    pub fn name(&self) -> &str {
        &self.choice.name
    }

    /// What finds this variant again in a [`Catalog`].
    pub fn choice(&self) -> &Choice {
        &self.choice
    }

    /// Its usual first position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// A fresh engine for it.
    pub fn engine(&self) -> Engine {
        (self.engine)()
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Variant").field(&self.choice).finish()
    }
}

/// What a user says to pick a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A game's name, or the path of a rules file.
    pub name: String,
    /// The title of one game of a rules file.
    pub game: Option<String>,
    /// The number of players, in a game that leaves it open.
    pub players: Option<usize>,
    /// The text of the rules file, which is then not read. The name still tells its format.
    pub rules: Option<Arc<str>>,
    /// The contents of a network's file, for the engine of a game that an `.ini` file declares.
    pub network: Option<Arc<[u8]>>,
}

impl Choice {
    /// The name without its folder, on whichever system it was written.
    pub fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or(&self.name)
    }

    /// One text for the game that is the same on every machine: `omega`, or `rules.zrf:Title`.
    pub fn id(&self) -> String {
        match &self.game {
            Some(title) => format!("{}:{title}", self.file_name()),
            None => self.file_name().to_owned(),
        }
    }
}

impl From<&str> for Choice {
    fn from(name: &str) -> Self {
        Self { name: name.to_owned(), game: None, players: None, rules: None, network: None }
    }
}

/// Finds games by name, for code that must know none.
pub trait Catalog: Send + Sync {
    /// The game that `choice` names.
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError>;

    /// The games on offer.
    fn list(&self) -> Vec<Variant>;
}

/// A variant is a catalog of one game.
impl Catalog for Variant {
    fn find(&self, choice: &Choice) -> Result<Variant, VariantError> {
        if choice.name.eq_ignore_ascii_case(self.name()) {
            return Ok(self.clone());
        }
        Err(VariantError::Unknown {
            name: excerpt(&choice.name),
            known: vec![self.name().to_owned()],
        })
    }

    fn list(&self) -> Vec<Variant> {
        vec![self.clone()]
    }
}

/// Why a [`Choice`] finds no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// No game has that name.
    #[error("there is no game `{name}`; the games are {}", .known.join(", "))]
    Unknown {
        /// The name asked for.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// The game cannot be had as asked. The text names the cause and the place.
    #[error("{0}")]
    Unplayable(String),
}

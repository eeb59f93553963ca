//! The first position of a game, in the type that suits it.

use std::sync::{Mutex, PoisonError};

use oddboard_game::PositionError;

use crate::board::Board;
use crate::limits::TABLE_BYTES;
use crate::rules::Rules;
use crate::tables::Tables;
use crate::text::Diagram;
use crate::{DeclaredStart, Position};

/// The first position of a declared game. Each variant holds a [`Game`](crate::Game) with a
/// [`Notation`](crate::Notation), which is also a [`Placement`](oddboard_game::Placement).
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "it is matched once, where a game is loaded")]
pub enum Start {
    /// A game on at most 128 squares.
    Narrow(Position<2>),
    /// A game on a larger board.
    Wide(Position<4>),
}

/// The games loaded so far. A position refers to its tables without counting, which costs a search
/// nothing; in return the tables are never freed, and so each game's are built only once.
struct Loaded {
    starts: Vec<Start>,
    bytes: usize,
}

static LOADED: Mutex<Loaded> = Mutex::new(Loaded { starts: Vec::new(), bytes: 0 });

impl Start {
    /// The same position on the generator of the built-in flat games, which is several times
    /// faster. `None` unless the game differs from chess only in its board, its pawns' steps, and
    /// officers that leap and slide alike in all directions.
    pub fn orthodox(&self) -> Option<DeclaredStart> {
        match self {
            Self::Narrow(position) => position.orthodox(),
            Self::Wide(_) => None,
        }
    }

    /// An error is the fault of the first position.
    pub(crate) fn new(rules: Rules) -> Result<Self, String> {
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(start) = loaded.starts.iter().find(|start| *start.rules() == rules) {
            return Ok(start.clone());
        }
        let diagram = Diagram::of_start(&rules).map_err(|error| error.to_string())?;
        let board = Board::new(rules.files, rules.ranks, diagram.holes);
        let pieces = diagram.pieces.len();
        let start = match board.size() {
            _ if loaded.bytes > TABLE_BYTES => {
                return Err(format!("the games loaded so far take {TABLE_BYTES} bytes"));
            }
            ..=128 => loaded.keep(Tables::new(rules, board, pieces)).map(Self::Narrow),
            _ => loaded.keep(Tables::new(rules, board, pieces)).map(Self::Wide),
        };
        let start = start.map_err(|error| error.to_string())?;
        loaded.starts.push(start.clone());
        Ok(start)
    }

    fn rules(&self) -> &'static Rules {
        match self {
            Self::Narrow(position) => &position.tables.rules,
            Self::Wide(position) => &position.tables.rules,
        }
    }
}

impl Loaded {
    fn keep<const WORDS: usize>(
        &mut self,
        tables: Tables<WORDS>,
    ) -> Result<Position<WORDS>, PositionError> {
        self.bytes += tables.bytes();
        Position::first(Box::leak(Box::new(tables)))
    }
}

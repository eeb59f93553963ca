//! The first position of a game, in the type that suits it.

use std::sync::{Mutex, PoisonError};

use oddboard_game::PositionError;

use crate::bits::WORD;
use crate::board::Board;
use crate::limits::TABLE_BYTES;
use crate::rules::Rules;
use crate::tables::Tables;
use crate::text::Diagram;
use crate::{DeclaredStart, Error, Position};

/// The first position of a declared game. Each variant holds a [`Game`](crate::Game) with a
/// [`Notation`](crate::Notation), which is also a [`Placement`](oddboard_game::Placement).
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "it is matched once, where a game is loaded")]
pub enum Start {
    /// A game on at most 128 squares.
    Narrow(Position<1>),
    /// A game on a larger board.
    Wide(Position<2>),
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

    /// `blame` gives the place of a fault in the first position.
    pub(crate) fn new(rules: Rules, blame: impl Fn(PositionError) -> Error) -> Result<Self, Error> {
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(start) = loaded.starts.iter().find(|start| *start.rules() == rules) {
            return Ok(start.clone());
        }
        if loaded.bytes > TABLE_BYTES {
            let cause = format!("the games loaded so far take more than {TABLE_BYTES} bytes");
            return Err(Error::of_file(cause));
        }
        let diagram = Diagram::of_start(&rules).map_err(&blame)?;
        let board = Board::new(rules.files, rules.ranks, diagram.holes);
        let pieces = diagram.pieces.len();
        let start = match board.size() {
            ..=WORD => loaded.keep(Tables::new(rules, board, pieces)).map(Self::Narrow),
            _ => loaded.keep(Tables::new(rules, board, pieces)).map(Self::Wide),
        };
        let start = start.map_err(blame)?;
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

//! The rules of chess.
//!
//! ```
//! use oddboard_chess::{Chess, Game, Notation};
//!
//! let mut position = Chess::start();
//! for text in ["f3", "e5", "g2g4", "Qh4#"] {
//!     position.play_text(text)?;
//! }
//! assert_eq!(position.outcome_text(position.outcome().unwrap()), "Black wins by checkmate");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod squares;

use std::sync::LazyLock;

pub use oddboard_game::{self as game, Game, Inspect, Move, Notation, Side};
use oddboard_orthodox::{Castling, DeadMaterial, Grid, Position, Rules, Tables};
pub use oddboard_orthodox::{Setup, pieces};
use pieces::{BISHOP, KNIGHT, Piece, QUEEN, ROOK};

/// A chess position.
pub type Chess = Position<ChessRules>;

/// A square of its board. See [`squares`].
pub type Square = oddboard_orthodox::Square<ChessRules>;

/// The rules of chess.
#[derive(Clone, Copy, Debug)]
pub struct ChessRules;

impl Rules for ChessRules {
    type Bits = u64;

    const TITLE: &str = "Chess";
    const SUMMARY: &str = "The usual game, on 64 squares.";
    const GRID: Grid = Grid::new(8, 8);
    const OFFICERS: &[Piece] = &[QUEEN, ROOK, BISHOP, KNIGHT];
    const CASTLING: Option<[Castling; 2]> =
        Some([Castling { king: (4, 6), rook: (7, 5) }, Castling { king: (4, 2), rook: (0, 3) }]);
    const DEAD_MATERIAL: DeadMaterial = DeadMaterial::MinorPieces;
    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    fn tables() -> &'static Tables<u64> {
        static TABLES: LazyLock<Tables<u64>> = LazyLock::new(Tables::new::<ChessRules>);
        &TABLES
    }
}

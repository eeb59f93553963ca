//! The rules of Omega Chess, by Daniel Macdonald.
//!
//! ```
//! use oddboard_omega::{Game, Notation, Omega};
//!
//! let mut position = Omega::start();
//! position.play_text("Wa2")?;
//! let replies: Vec<String> = position.legal_moves().iter().map(|&mv| position.long_move(mv)).collect();
//! assert!(replies.contains(&"f8f5".to_owned()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod squares;

use std::sync::LazyLock;

pub use oddboard_game::{self as game, Game, Inspect, Move, Notation, Side};
use oddboard_orthodox::{Castling, Grid, Position, Rules, Tables};
pub use oddboard_orthodox::{Setup, pieces};
use pieces::{BISHOP, CHAMPION, KNIGHT, Piece, QUEEN, ROOK, WIZARD};

/// A position of Omega Chess.
pub type Omega = Position<OmegaRules>;

/// A square of its board. See [`squares`].
pub type Square = oddboard_orthodox::Square<OmegaRules>;

/// The rules of Omega Chess.
#[derive(Clone, Copy, Debug)]
pub struct OmegaRules;

impl Rules for OmegaRules {
    type Bits = u128;

    const TITLE: &str = "Omega Chess";
    const CREDIT: &str = "Daniel Macdonald";
    const SUMMARY: &str = "Champions and wizards on 104 squares.";
    const GRID: Grid = Grid::new(10, 10).ranks_from(0).with_corners();
    const OFFICERS: &[Piece] = &[CHAMPION, WIZARD, QUEEN, ROOK, BISHOP, KNIGHT];
    const PROMOTIONS: &[Piece] = &[QUEEN, ROOK, BISHOP, KNIGHT, CHAMPION, WIZARD];
    const PAWN_REACH: i32 = 3;
    const CASTLING: Option<[Castling; 2]> =
        Some([Castling { king: (5, 7), rook: (8, 6) }, Castling { king: (5, 3), rook: (1, 4) }]);
    const START: &str = "w**********w/*crnbqkbnrc*/*pppppppppp*/*10*/*10*/*10*/*10*/*10*/*10*/\
                         *PPPPPPPPPP*/*CRNBQKBNRC*/W**********W w KQkq - 0 1";

    fn tables() -> &'static Tables<u128> {
        static TABLES: LazyLock<Tables<u128>> = LazyLock::new(Tables::new::<OmegaRules>);
        &TABLES
    }
}

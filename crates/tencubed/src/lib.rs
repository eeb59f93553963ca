//! The rules of TenCubed Chess, by David Paulowich.
//!
//! ```
//! use oddboard_tencubed::{Game, Notation, TenCubed};
//!
//! let mut position = TenCubed::start();
//! assert_eq!(position.legal_moves().len(), 40);
//! let mv = position.parse_move("d1e4")?;
//! assert_eq!(position.short_move(mv), "We4");
//! position.play(mv)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod squares;

use std::sync::LazyLock;

pub use oddboard_game::{self as game, Game, Inspect, Move, Notation, Side};
use oddboard_orthodox::{DeadMaterial, Grid, Position, Rules, Tables};
pub use oddboard_orthodox::{Setup, pieces};
use pieces::{ARCHBISHOP, BISHOP, CHAMPION, KNIGHT, MARSHALL, Piece, QUEEN, ROOK, WIZARD};

/// A position of TenCubed Chess.
pub type TenCubed = Position<TenCubedRules>;

/// A square of its board. See [`squares`].
pub type Square = oddboard_orthodox::Square<TenCubedRules>;

/// The rules of TenCubed Chess.
#[derive(Clone, Copy, Debug)]
pub struct TenCubedRules;

impl Rules for TenCubedRules {
    type Bits = u128;

    const TITLE: &str = "TenCubed Chess";
    const CREDIT: &str = "David Paulowich, 2005";
    const SUMMARY: &str = "Ten kinds of piece on a board of ten by ten.";
    const GRID: Grid = Grid::new(10, 10);
    const OFFICERS: &[Piece] =
        &[CHAMPION, WIZARD, ARCHBISHOP, MARSHALL, QUEEN, ROOK, BISHOP, KNIGHT];
    const PROMOTIONS: &[Piece] = &[QUEEN, MARSHALL, ARCHBISHOP];
    const PAWN_RANK: i32 = 2;
    const DEAD_MATERIAL: DeadMaterial = DeadMaterial::MinorPieces;
    const START: &str =
        "2cwamwc2/1rnbqkbnr1/pppppppppp/10/10/10/10/PPPPPPPPPP/1RNBQKBNR1/2CWAMWC2 w - - 0 1";

    fn tables() -> &'static Tables<u128> {
        static TABLES: LazyLock<Tables<u128>> = LazyLock::new(Tables::new::<TenCubedRules>);
        &TABLES
    }
}

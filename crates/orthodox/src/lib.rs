//! Chess on any grid: legal moves on bitboards, FEN and SAN.
//!
//! A variant is one `impl` of [`Rules`]. Its [`Position`] then has every trait that the search and
//! the front ends need. A [`Declaration`] makes such a position from rules known only at run time.
//!
//! ```
//! use std::sync::LazyLock;
//! use oddboard_game::perft;
//! use oddboard_orthodox::pieces::{KNIGHT, Piece, QUEEN, ROOK};
//! use oddboard_orthodox::{Grid, Position, Rules, Tables};
//!
//! struct LosAlamos;
//!
//! impl Rules for LosAlamos {
//!     type Bits = u64;
//!     const TITLE: &str = "Los Alamos Chess";
//!     const GRID: Grid = Grid::new(6, 6);
//!     const OFFICERS: &[Piece] = &[QUEEN, ROOK, KNIGHT];
//!     const PAWN_REACH: i32 = 1;
//!     const START: &str = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w";
//!
//!     fn tables() -> &'static Tables<u64> {
//!         static TABLES: LazyLock<Tables<u64>> = LazyLock::new(Tables::new::<LosAlamos>);
//!         &TABLES
//!     }
//! }
//!
//! assert_eq!(perft(&Position::<LosAlamos>::start(), 2), 100);
//! ```

mod activity;
mod attacks;
mod board;
mod declared;
mod ending;
mod exchange;
mod generate;
mod inspect;
mod kinds;
mod mailbox;
mod moves;
mod play;
mod position;
mod rules;
mod setup;
mod shape;
mod sink;
mod spec;
mod square;
mod tables;
mod text;
mod traits;

pub use declared::{Declaration, Declared, DeclaredStart, Unfit};
pub use oddboard_game::{self as game, Game, Inspect, Notation};
pub use oddboard_geometry::{Cell, grid::Grid};
pub use oddboard_pieces as pieces;
pub use position::Position;
pub use rules::{Castling, DeadMaterial, Rules};
pub use setup::Setup;
pub use spec::RuleSource;
pub use square::Square;
pub use tables::Tables;

//! Chess pieces as data, and attack tables for a board.
//!
//! ```
//! use oddboard_geometry::{Geometry, grid::Grid};
//! use oddboard_pieces::{KNIGHT, Piece, QUEEN, leap_targets};
//!
//! const AMAZON: Piece = Piece::new("amazon", 'Z', 1250).moving_as(QUEEN).moving_as(KNIGHT);
//! assert_eq!(AMAZON.betza(), "NRB");
//!
//! let board = Grid::new(8, 8);
//! let corner = board.cell_named("a1").unwrap();
//! assert_eq!(leap_targets::<u64>(&board, corner, AMAZON.leaps.offsets()).count_ones(), 2);
//! ```

mod attacks;
mod bits;
mod movement;
mod piece;
mod ride;

pub use attacks::{Lines, leap_targets};
pub use bits::{Bits, Cells};
pub use movement::{Leaps, Rides};
pub use piece::{
    ARCHBISHOP, BISHOP, CHAMPION, KING, KNIGHT, MARSHALL, PAWN, Piece, QUEEN, ROOK, WIZARD,
    pawn_captures, pawn_step,
};
#[doc(hidden)]
pub use ride::Ride;

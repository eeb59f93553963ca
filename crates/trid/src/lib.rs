//! Tri-Dimensional Chess, under Andrew Bartmess's rules of 1977 and Jens Meder's tournament rules.
//!
//! A *cell* is a file and rank seen from above, and a *square* is a cell on one level. Pieces move
//! and block by cells, and stand and capture on squares.
//!
//! ```
//! use oddboard_trid::{Game, Notation, RuleSet, TriD};
//!
//! let mut game = TriD::start(RuleSet::Bartmess);
//! assert_eq!(game.count_moves(), 20);
//! game.play_text("Kt-QB3, N")?;
//!
//! let error = game.parse_move("b5").unwrap_err();
//! assert_eq!(error.to_string(), "`b5` is ambiguous: it could be b5B, b5N");
//! # Ok::<(), oddboard_game::MoveError>(())
//! ```

mod above;
mod board_moves;
mod boards;
mod castling;
mod exchange;
mod generate;
mod guide;
mod inspect;
mod kind;
mod moves;
mod placement;
mod play;
mod position;
mod rules;
mod scene;
mod setup;
mod sink;
mod square;
mod square_set;
pub mod squares;
mod text;
mod threats;
mod traits;
mod validate;

pub use oddboard_game::{self as game, Game, Inspect, Move, Notation, Side};
// For `oddboard-trid-eval` only.
#[doc(hidden)]
pub use above::Above;
pub use boards::AttackBoard;
pub use kind::Kind;
pub use oddboard_geometry::stack::{Level, Pin};
pub use position::TriD;
pub use rules::RuleSet;
pub use setup::{BoardSetup, Setup};
pub use square::Square;
pub use square_set::{SquareIter, Squares};

//! Plays the chess variants that a file declares, in the format of Fairy-Stockfish's `variants.ini`.
//!
//! A [`VariantsFile`] gives the [`Start`] of each of its games. [`Estimate`] scores their positions
//! from the rules alone. `docs/declared.md` is the reference of the format.
//!
//! ```
//! use oddboard_declared::{Game, Notation, Start, VariantsFile};
//!
//! let file = VariantsFile::parse(
//!     "[cannons:chess]
//!      cannon = c
//!      startFen = cnbqkbnc/pppppppp/8/8/8/8/PPPPPPPP/CNBQKBNC w - - 0 1",
//! )?;
//! let Start::Narrow(mut position) = file.game(Some("cannons"))? else { unreachable!() };
//! assert_eq!(position.legal_moves().len(), 22);
//! position.play_text("Cxa7")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// [`oddboard_cpu::accelerated`], on a closure that is sure to be inlined into both copies.
macro_rules! fast {
    ($body:expr) => {
        oddboard_cpu::accelerated(
            #[inline(always)]
            || $body,
        )
    };
}

mod attacks;
mod betza;
mod bits;
mod board;
mod castling;
mod ending;
mod error;
mod estimate;
mod exchange;
mod file;
mod generate;
mod inspect;
mod limits;
mod man;
mod named;
mod orthodox;
mod paths;
mod play;
mod position;
mod rules;
mod start;
mod tables;
mod text;
mod traits;
mod way;

pub use error::Error;
pub use estimate::Estimate;
pub use file::VariantsFile;
pub use inspect::Square;
pub use limits::MAX_FILE_BYTES;
pub use oddboard_game::{self as game, Game, Notation};
pub use oddboard_orthodox::DeclaredStart;
pub use position::Position;
pub use start::Start;

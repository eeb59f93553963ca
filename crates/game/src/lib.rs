//! Moves, outcomes, scenes and the traits that join every oddboard game.
//!
//! [`Game`] is the rules, and [`Notation`] is all that people see. [`Inspect`] answers questions
//! about pieces and moves. [`Duel`], [`Dice`] and [`Multi`] add what each of the three searches needs.
//!
//! ```
//! use oddboard_game::{Game, Move, MoveList, Outcome, Player, Reason, perft};
//!
//! /// Take one or two stones; whoever takes the last one wins.
//! #[derive(Clone)]
//! struct Nim { stones: u32, turn: usize }
//!
//! impl Game for Nim {
//!     fn turn(&self) -> Player { Player::new(self.turn) }
//!     fn add_legal_moves(&self, moves: &mut MoveList) {
//!         moves.extend((1..=self.stones.min(2)).map(Move::from_bits));
//!     }
//!     fn play_unchecked(&mut self, mv: Move) {
//!         self.stones -= mv.bits();
//!         self.turn ^= 1;
//!     }
//!     fn key(&self) -> u64 { u64::from(self.stones) * 2 + self.turn as u64 }
//!     fn outcome(&self) -> Option<Outcome> {
//!         (self.stones == 0).then(|| Outcome::win(Player::new(self.turn ^ 1), Reason::Goal))
//!     }
//! }
//!
//! assert_eq!(perft(&Nim { stones: 4, turn: 0 }, 3), 4);
//! ```

mod attacks;
mod colour;
mod dice;
mod duel;
mod evaluator;
mod game;
mod guide;
mod inspect;
mod key;
mod moves;
#[doc(hidden)]
pub mod movetext;
mod multi;
mod notation;
mod outcome;
mod perft;
mod piece_list;
mod placement;
mod player;
mod position_error;
mod position_text;
mod reading;
mod scene;
mod spelling;
mod tapered;
mod text;
mod typography;
mod winnable;

pub use attacks::{Attacks, Officer};
pub use colour::Colour;
pub use dice::{Dice, Faces, Threat};
pub use duel::{Duel, MoveFacts};
pub use evaluator::Evaluator;
pub use game::{Face, Game, IllegalMove};
pub use guide::{Guide, Section};
pub use inspect::{Inspect, UnknownSquare, undefended_squares};
pub use key::scramble;
pub use moves::{Move, MoveList};
pub use multi::Multi;
pub use notation::{Dialect, Frame, FramePiece, Gesture, Notation};
pub use outcome::{Outcome, Reason};
pub use perft::perft;
pub use piece_list::PieceList;
pub use placement::{Atlas, AtlasCell, AtlasKind, Change, Placed, Placement, Role};
pub use player::{Player, Side};
pub use position_error::{Faults, MAX_POSITION_BYTES, PositionError};
pub use position_text::PositionText;
pub use reading::{MAX_MOVE_BYTES, MoveError, read_move, read_move_among};
pub use scene::{Figure, Layout, Marks, Panel, PanelKind, Scene, Square};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use serde;
pub use spelling::{Matcher, Part};
#[doc(hidden)]
pub use tapered::Tapered;
pub use text::{excerpt, printable};
#[doc(hidden)]
pub use winnable::some_line_wins;

//! How a search asks endgame tables for an exact result.
//!
//! Only [`Level::Max`](crate::Level::Max) asks. Where the tables know every move's result it plays
//! perfectly and at once, heeding the fifty-move rule and repetition. Elsewhere, each line that
//! reaches them ends there.
//!
//! ```
//! use oddboard_eval::{Classic, Tables};
//! use oddboard_game::Placement;
//! use oddboard_omega::Omega;
//! use oddboard_search::tablebase::{Exact, Tablebase};
//! use oddboard_search::{AlphaBeta, Request, Score, Searcher};
//!
//! /// Calls every ending of three men a draw, as that of a lone knight is.
//! struct ThreeMen;
//!
//! impl Tablebase<Omega> for ThreeMen {
//!     fn probe(&self, position: &Omega) -> Option<Exact> {
//!         let mut men = 0;
//!         position.for_each_piece(|_| men += 1);
//!         (men <= 3).then_some(Exact::Draw)
//!     }
//! }
//!
//! let position: Omega = "10/10/10/10/4k5/10/10/10/10/KN8[-/-/-/-] w".parse()?;
//! let engine = AlphaBeta::new(Tables::estimated(&position), Classic::new(&position));
//! let report = engine.with_tablebase(ThreeMen).search(&position, &[], &Request::default(), |_| {});
//! assert_eq!(report.score, Score::Centipawns(0));
//! # Ok::<(), oddboard_game::PositionError>(())
//! ```

mod root;

use std::sync::Arc;

pub(crate) use self::root::{Advice, Adviser};
use crate::FIFTY_MOVES;

/// Exact results for some positions of a game in which two players move in turn.
#[doc(alias = "egtb", alias = "dtm")]
pub trait Tablebase<G>: Send + Sync + 'static {
    /// The result of `position`, if the tables hold it. This runs at every node, so it should turn
    /// away a position with too many men at once.
    fn probe(&self, position: &G) -> Option<Exact>;
}

/// The result of best play for the player to move, ignoring the fifty-move rule and repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exact {
    /// A win in this many plies: 1 for a mate in one.
    Win(u32),
    /// Neither player can force a win.
    Draw,
    /// A loss in this many plies: 0 for a player who is mated.
    Loss(u32),
}

impl Exact {
    /// Whether the fifty-move rule cannot change it, with `clock` plies already counted.
    #[inline]
    pub(crate) fn is_sure(self, clock: usize) -> bool {
        match self {
            Self::Win(plies) | Self::Loss(plies) => clock + plies as usize <= FIFTY_MOVES,
            Self::Draw => true,
        }
    }
}

/// No tables, which is what a search has until it is given some.
impl<G> Tablebase<G> for () {
    #[inline(always)]
    fn probe(&self, _: &G) -> Option<Exact> {
        None
    }
}

/// Tables that may or may not have been found, for one type of search either way.
impl<G, T: Tablebase<G>> Tablebase<G> for Option<T> {
    #[inline]
    fn probe(&self, position: &G) -> Option<Exact> {
        self.as_ref()?.probe(position)
    }
}

impl<G, T: Tablebase<G>> Tablebase<G> for Arc<T> {
    #[inline]
    fn probe(&self, position: &G) -> Option<Exact> {
        T::probe(self, position)
    }
}

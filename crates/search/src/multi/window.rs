//! What is asked of a node, and how hard each move is looked at.

use oddboard_game::Move;

use super::score::INFINITE;
use crate::tuning as t;

/// What is asked of one node.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// The full plies left.
    pub(super) depth: u32,
    /// The captures left once `depth` is zero.
    pub(super) captures: u32,
    /// The move, of those being tried, that leaves the round's reply to a later rival.
    pub(super) deferring: Option<Move>,
}

impl Window {
    /// Asks for any score above `alpha`.
    pub(super) fn above(alpha: i32, depth: u32) -> Self {
        Self { alpha, beta: INFINITE, depth, captures: t::MULTI_CAPTURE_PLIES, deferring: None }
    }

    /// Asks only whether the score passes `alpha`.
    pub(super) fn narrow(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    pub(super) fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }
}

/// How likely a move is to be the best, by its place in the order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Promise {
    High,
    Fair,
    Low,
}

impl Promise {
    /// The cheaper searches that may show such a move to be no improvement, cheapest first.
    pub(super) fn scouts(self, window: Window) -> impl Iterator<Item = Window> {
        let shallower = Window { depth: window.depth.saturating_sub(1), ..window.narrow() };
        let reduced = (self == Self::Low).then_some(shallower);
        let narrow = (self != Self::High && !window.is_narrow()).then_some(window.narrow());
        [reduced, narrow].into_iter().flatten()
    }
}

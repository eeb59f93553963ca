//! The choice between the main evaluator and the classic one.

use oddboard_game::{Evaluator, Player};

/// Either evaluator, so that the search is compiled once for a game.
#[derive(Clone)]
pub(super) struct Judge<E, C> {
    pub main: E,
    pub classic: C,
    pub is_classic: bool,
}

macro_rules! either {
    ($judge:expr, $inner:ident => $call:expr) => {
        match $judge {
            Judge { is_classic: false, main: $inner, .. } => $call,
            Judge { is_classic: true, classic: $inner, .. } => $call,
        }
    };
}

impl<G, E: Evaluator<G>, C: Evaluator<G>> Evaluator<G> for Judge<E, C> {
    fn reset(&mut self, root: &G) {
        either!(self, inner => inner.reset(root));
    }

    #[inline(always)]
    fn push(&mut self, parent: &G, child: &G) {
        either!(self, inner => inner.push(parent, child));
    }

    #[inline]
    fn pop(&mut self) {
        either!(self, inner => inner.pop());
    }

    #[inline]
    fn score(&mut self, position: &G, player: Player) -> i32 {
        either!(self, inner => inner.score(position, player))
    }
}

//! Knowledge that self-play is too rarely shown: how to mate a bare king, and what cannot win.

mod army;
mod bare_king;
mod board;

use std::sync::Arc;

use oddboard_game::{Attacks, Evaluator, Player, Side};

use self::army::{Army, HEAVY};
use self::board::Board;

/// A smaller lead rarely wins without pawns.
const WINNING_LEAD: i32 = 400;

/// An evaluation `E`, corrected where one side has no pawns or a bare king.
///
/// A *haven* is a cell that no rook can attack, as Omega's wizard squares are. With one on the board
/// a lone rook cannot win, and some pairs of pieces win only while they keep the king from it.
#[derive(Clone, Debug)]
pub struct Endings<E> {
    inner: E,
    board: Arc<Board>,
}

impl<E> Endings<E> {
    /// Wraps `inner`, for the game of `position`.
    pub fn new(position: &impl Attacks, inner: E) -> Self {
        Self { inner, board: Arc::new(Board::new(position.atlas())) }
    }
}

impl Board {
    /// `lead`, which `strong` has by the inner evaluation, as the ending really stands.
    fn judge(&self, position: &impl Attacks, strong: Side, lead: i32) -> i32 {
        let army = Army::new(self, position, strong);
        if position.men(!strong).count_ones() == 1 {
            return self.against_bare_king(position, strong, &army, lead);
        }
        let edge = army.material - Army::new(self, position, !strong).material;
        let needed = if self.havens != 0 { HEAVY + 1 } else { WINNING_LEAD };
        if edge >= needed {
            lead
        } else if army.officers <= 1 {
            lead / 16
        } else {
            lead / 3
        }
    }
}

impl<G: Attacks, E: Evaluator<G>> Evaluator<G> for Endings<E> {
    fn reset(&mut self, root: &G) {
        self.inner.reset(root);
    }

    #[inline(always)]
    fn push(&mut self, parent: &G, child: &G) {
        self.inner.push(parent, child);
    }

    #[inline]
    fn pop(&mut self) {
        self.inner.pop();
    }

    #[inline]
    fn score(&mut self, position: &G, player: Player) -> i32 {
        let lead = self.inner.score(position, Side::White.player());
        let is_bare = |side| position.men(side) & (position.men(side) - 1) == 0;
        let bare = Side::BOTH.into_iter().find(|&side| is_bare(side));
        let strong = bare.map_or(if lead >= 0 { Side::White } else { Side::Black }, |side| !side);
        if bare.is_none() && position.pawns(strong) != 0 {
            return crate::for_player(lead, player);
        }
        let sign = if strong == Side::White { 1 } else { -1 };
        crate::for_player(sign * self.board.judge(position, strong, sign * lead), player)
    }
}

//! The legal moves of attack boards.

use oddboard_game::{Game, Side};
use oddboard_geometry::stack::Pin;
use oddboard_pieces::Bits;

use crate::boards::{Pins, bit, each_pin, home_pins};
use crate::moves::UnpackedMove;
use crate::sink::Sink;
use crate::threats::Threats;
use crate::{Square, TriD};

/// By pin: the adjacent ones that are not backwards for White, and those for Black.
static ONWARD: [[Pins; 2]; Pin::COUNT] = {
    let mut onward = [[0; 2]; Pin::COUNT];
    let mut pair = 0;
    while pair < Pin::COUNT * Pin::COUNT {
        let from = Pin::new(pair / Pin::COUNT);
        let to = Pin::new(pair % Pin::COUNT);
        if from.is_adjacent(to) {
            let gain = to.corner().1 - from.corner().1;
            onward[from.index()][0] |= if gain >= 0 { bit(to) } else { 0 };
            onward[from.index()][1] |= if gain <= 0 { bit(to) } else { 0 };
        }
        pair += 1;
    }
    onward
};

impl TriD {
    #[inline(always)]
    pub(crate) fn add_board_moves<S: Sink>(&self, threats: &Threats, sink: &mut S) {
        let us = self.side;
        let candidates = if self.rules.facts().rider_holds_board {
            self.boards.standing
        } else {
            self.boards.held_by(us)
        };
        let [left, right] = home_pins(!us);
        for from in each_pin(candidates) {
            let targets = self.board_targets(from);
            if targets == 0 {
                continue;
            }
            let rider = self.riders(from);
            let may_promote =
                targets & (bit(left) | bit(right)) != 0 && (rider & self.pawns()).any();
            let exposes = threats.pinned | u64::single(self.king(us).cell());
            if may_promote
                || threats.checkers != 0
                || rider.cells() & exposes != 0
                || self.waiting_pawn(from).is_some()
            {
                self.try_board_moves(from, targets, sink);
            } else if S::QUIET {
                sink.board(from, targets);
            }
        }
    }

    /// Where the side to move could take the board on `pin`, but for check. Staying is inverting.
    #[inline(always)]
    pub(crate) fn board_targets(&self, pin: Pin) -> Pins {
        let us = self.side;
        let riders = self.riders(pin);
        if riders.cells().rest() != 0 || self.holder(pin) != us {
            return 0;
        }
        let facts = self.rules.facts();
        if facts.carries_only_pawns && (riders & !(self.army(us) & self.pawns())).any() {
            return 0;
        }
        let onward = ONWARD[pin.index()];
        let mut targets = onward[us.index()];
        if facts.carries_backwards || !riders.any() {
            targets |= onward[(!us).index()];
        }
        targets &= !self.boards.standing;
        if facts.boards_invert { targets | bit(pin) } else { targets }
    }

    /// The rare board moves that may promote or bear on a check, tested by playing them.
    #[inline(never)]
    fn try_board_moves<S: Sink>(&self, from: Pin, targets: Pins, sink: &mut S) {
        for to in each_pin(targets) {
            let mv = UnpackedMove::of_board(from, to);
            let promotes = self.board_move_promotes(from, to);
            let is_wanted = if promotes { S::NOISY } else { S::QUIET };
            if !is_wanted || self.after(mv.pack()).is_in_check(self.side) {
                continue;
            }
            if promotes { sink.promotions(mv) } else { sink.one(mv) }
        }
    }

    /// Whether a board's move promotes a pawn of the side to move.
    pub(crate) fn board_move_promotes(&self, from: Pin, to: Pin) -> bool {
        let mut zone = self.promotion_cells(self.side);
        if self.rules.facts().overhang_delays_promotion {
            // The board's own arrival keeps the corner from promoting.
            zone &= !u64::single(Square::corner_of(to).cell());
        }
        let mut carried = (self.riders(from) & self.pawns()).into_iter();
        carried.any(|pawn| zone.has(pawn.carried_to(to).cell()))
            || self.waiting_pawn(from).is_some_and(|(side, _)| side == self.side)
    }

    /// The pawn that promotes when the board on `pin` leaves, under Meder's rules.
    #[inline(always)]
    pub(crate) fn waiting_pawn(&self, pin: Pin) -> Option<(Side, Square)> {
        let side = match (self.rules.facts().overhang_delays_promotion, pin.number()) {
            (true, 6) => Side::White,
            (true, 1) => Side::Black,
            _ => return None,
        };
        let below = Square::new(0, Square::corner_of(pin).cell());
        (self.army(side).has(below) && self.pawns().has(below)).then_some((side, below))
    }
}

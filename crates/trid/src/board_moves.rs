//! The legal moves of attack boards.

use oddboard_game::{Game, Side};
use oddboard_geometry::stack::Pin;
use oddboard_pieces::Bits;

use crate::boards::{Pins, bit, each_pin, home_pins};
use crate::moves::Ply;
use crate::sink::Sink;
use crate::threats::Threats;
use crate::{RuleSet, Square, TriD};

/// By pin: the adjacent ones that are not backwards for White, and those for Black.
static ONWARD: [[Pins; 2]; Pin::COUNT] = {
    let (mut onward, mut pair) = ([[0; 2]; Pin::COUNT], 0);
    while pair < Pin::COUNT * Pin::COUNT {
        let (from, to) = (Pin::new(pair / Pin::COUNT), Pin::new(pair % Pin::COUNT));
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
        let candidates = match self.rules {
            RuleSet::Bartmess => self.boards.held_by(us),
            RuleSet::Meder => self.boards.standing,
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
        let (us, riders) = (self.side, self.riders(pin));
        if riders.cells().rest() != 0 || self.holder(pin) != us {
            return 0;
        }
        let (onward, free) = (ONWARD[pin.index()], !self.boards.standing);
        match self.rules {
            RuleSet::Bartmess if (riders & !(self.army(us) & self.pawns())).any() => 0,
            RuleSet::Bartmess => ((onward[0] | onward[1]) & free) | bit(pin),
            RuleSet::Meder if riders.any() => onward[us.index()] & free,
            RuleSet::Meder => (onward[0] | onward[1]) & free,
        }
    }

    /// The rare board moves that may promote or bear on a check, tested by playing them.
    #[inline(never)]
    fn try_board_moves<S: Sink>(&self, from: Pin, targets: Pins, sink: &mut S) {
        for to in each_pin(targets) {
            let (ply, promotes) = (Ply::of_board(from, to), self.board_move_promotes(from, to));
            let is_wanted = if promotes { S::NOISY } else { S::QUIET };
            if !is_wanted || self.after(ply.pack()).is_in_check(self.side) {
                continue;
            }
            if promotes { sink.promotions(ply) } else { sink.one(ply) }
        }
    }

    /// Whether a board's move promotes a pawn of the side to move.
    pub(crate) fn board_move_promotes(&self, from: Pin, to: Pin) -> bool {
        // The board's own arrival keeps Meder's corner from promoting.
        let zone = self.promotion_cells(self.side)
            & !(u64::from(self.rules == RuleSet::Meder) << Square::corner_of(to).cell());
        let mut carried = (self.riders(from) & self.pawns()).into_iter();
        carried.any(|pawn| zone.has(pawn.carried_to(to).cell()))
            || self.waiting_pawn(from).is_some_and(|(side, _)| side == self.side)
    }

    /// The pawn that promotes when the board on `pin` leaves, under Meder's rules.
    #[inline(always)]
    pub(crate) fn waiting_pawn(&self, pin: Pin) -> Option<(Side, Square)> {
        let side = match (self.rules, pin.number()) {
            (RuleSet::Meder, 6) => Side::White,
            (RuleSet::Meder, 1) => Side::Black,
            _ => return None,
        };
        let below = Square::new(0, Square::corner_of(pin).cell());
        (self.army(side).has(below) && self.pawns().has(below)).then_some((side, below))
    }
}

//! Where the attack boards stand, and whose they are.

use oddboard_game::Side;
use oddboard_geometry::stack::Pin;
use oddboard_pieces::Bits;

use crate::{Squares, TriD};

/// A set of pins, by [`Pin::index`].
pub(crate) type Pins = u16;

#[inline(always)]
pub(crate) const fn bit(pin: Pin) -> Pins {
    1 << pin.index()
}

#[inline(always)]
pub(crate) fn each_pin(pins: Pins) -> impl Iterator<Item = Pin> {
    u64::from(pins).cells().map(Pin::new)
}

/// The queen's and the king's pin on which `side`'s boards start.
#[inline(always)]
pub(crate) const fn home_pins(side: Side) -> [Pin; 2] {
    let first = side.index() * (Pin::COUNT - 2);
    [Pin::new(first), Pin::new(first + 1)]
}

/// The state of all four boards, as the pins whose board has each property.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Boards {
    pub(crate) standing: Pins,
    /// Black is the first owner.
    pub(crate) black: Pins,
    /// It has left its starting pin. This and the next two stay empty under Meder's rules.
    pub(crate) moved: Pins,
    /// The side that is not its first owner holds it.
    pub(crate) captured: Pins,
    pub(crate) hanging: Pins,
}

impl Boards {
    #[inline(always)]
    pub(crate) fn has(self, pin: Pin) -> bool {
        self.standing & bit(pin) != 0
    }

    #[inline(always)]
    pub(crate) fn first_owner(self, pin: Pin) -> Side {
        Side::BOTH[usize::from(self.black & bit(pin) != 0)]
    }

    /// The boards that `side` holds. Under Meder's rules these are the ones that it started with.
    #[inline(always)]
    pub(crate) fn held_by(self, side: Side) -> Pins {
        let black = self.black ^ self.captured;
        if side == Side::Black { black } else { self.standing ^ black }
    }

    /// Moves a board with all its properties.
    pub(crate) fn shift(&mut self, from: Pin, to: Pin) {
        let Self { standing, black, moved, captured, hanging } = self;
        for pins in [standing, black, moved, captured, hanging] {
            *pins ^= (*pins >> from.index() & 1) * (bit(from) | bit(to));
        }
    }

    /// The whole state, in 60 bits.
    #[inline(always)]
    pub(crate) fn packed(self) -> u64 {
        let all = [self.standing, self.black, self.moved, self.captured, self.hanging];
        all.into_iter().fold(0, |bits, pins| bits << Pin::COUNT | u64::from(pins))
    }
}

/// One attack board of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AttackBoard {
    /// Where it stands.
    pub pin: Pin,
    /// Who may move it, if its load allows. Under Meder's rules that is the side of a lone rider.
    pub holder: Side,
    /// Whether it hangs below its pin.
    pub hanging: bool,
    /// The squares of the pieces on it.
    pub riders: Squares,
}

impl TriD {
    /// The four attack boards.
    #[inline(always)]
    pub fn attack_boards(&self) -> impl Iterator<Item = AttackBoard> {
        each_pin(self.boards.standing).map(|pin| AttackBoard {
            pin,
            holder: self.holder(pin),
            hanging: self.boards.hanging & bit(pin) != 0,
            riders: self.riders(pin),
        })
    }

    #[inline(always)]
    pub(crate) fn riders(&self, pin: Pin) -> Squares {
        self.occupied() & Squares::on_pin(pin)
    }

    #[inline(always)]
    pub(crate) fn holder(&self, pin: Pin) -> Side {
        let riders = self.riders(pin);
        let is_black = if self.rules.facts().rider_holds_board && riders.cells().count() == 1 {
            (riders & self.army(Side::Black)).any()
        } else {
            self.boards.held_by(Side::Black) & bit(pin) != 0
        };
        Side::BOTH[usize::from(is_black)]
    }
}

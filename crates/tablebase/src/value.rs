//! What a table holds for one position.

use oddboard_search::tablebase::Exact;

/// Zero for an illegal position, one for a draw, and else two more than the plies to mate. The side
/// to move wins in an odd number of plies, and loses in an even one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value(pub u16);

impl Value {
    pub(crate) const ILLEGAL: Self = Self(0);
    pub(crate) const DRAW: Self = Self(1);

    pub(crate) const fn mate_in(plies: usize) -> Self {
        Self((plies as u16).saturating_add(2))
    }

    /// The plies to mate, whoever gives it.
    #[inline]
    pub(crate) fn plies(self) -> Option<usize> {
        usize::from(self.0).checked_sub(2)
    }

    /// The value for the player who moves into a position of this value.
    #[inline]
    pub(crate) fn backed_up(self) -> Self {
        Self(self.0.saturating_add(u16::from(self.0 >= 2)))
    }

    /// Higher is better for the side to move, and anything is better than an illegal move.
    #[inline]
    fn merit(self) -> u16 {
        match self {
            Self::DRAW => 1 << 15,
            Self(code) if code % 2 == 1 => !code,
            Self(code) => code,
        }
    }

    #[inline]
    pub(crate) fn best(self, other: Self) -> Self {
        if other.merit() > self.merit() { other } else { self }
    }

    /// `None` for an illegal position.
    pub(crate) fn exact(self) -> Option<Exact> {
        match self.plies() {
            None => (self == Self::DRAW).then_some(Exact::Draw),
            Some(plies) if plies % 2 == 1 => Some(Exact::Win(plies as u32)),
            Some(plies) => Some(Exact::Loss(plies as u32)),
        }
    }
}

/// The colour of a player's pieces. Each renderer picks its own shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[doc(alias = "Color")]
#[allow(missing_docs, reason = "the names say all")]
pub enum Colour {
    White,
    Black,
    Blue,
    Yellow,
    Green,
    Pink,
    Violet,
    Orange,
    Cyan,
}

impl Colour {
    /// The colour of a numbered player's seat. All are light, and they repeat after eight.
    pub(crate) const fn of_seat(seat: usize) -> Self {
        use Colour::{Blue, Cyan, Green, Orange, Pink, Violet, White, Yellow};
        [White, Blue, Yellow, Green, Pink, Violet, Orange, Cyan][seat % 8]
    }

    /// The colours of two players: white first, unless their names say otherwise.
    pub(crate) fn of_pair(first: &str, second: &str) -> [Self; 2] {
        if first.eq_ignore_ascii_case("black") || second.eq_ignore_ascii_case("white") {
            [Self::Black, Self::White]
        } else {
            [Self::White, Self::Black]
        }
    }
}

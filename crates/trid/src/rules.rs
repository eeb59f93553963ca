//! The two rule sets, and all in which they differ.

/// Whose rules are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// Andrew Bartmess's of 1977: boards carry only pawns, invert and can be captured.
    Bartmess,
    /// Jens Meder's tournament rules: a board carries any one piece, but never backwards.
    Meder,
}

/// What a rule set says, where the two disagree.
pub(crate) struct RuleFacts {
    /// The author's name.
    pub(crate) name: &'static str,
    /// A board may turn over on its pin.
    pub(crate) boards_invert: bool,
    /// A board that has moved goes to whoever captures their way to being alone on it.
    pub(crate) boards_are_captured: bool,
    /// A board with one piece on it is moved by that piece's side.
    pub(crate) rider_holds_board: bool,
    /// A board carries its holder's pawn, and no other piece.
    pub(crate) carries_only_pawns: bool,
    /// A board may carry its piece backwards.
    pub(crate) carries_backwards: bool,
    /// A pawn promotes on the furthest rank of its file, so it waits under an overhanging board.
    pub(crate) overhang_delays_promotion: bool,
}

static FACTS: [RuleFacts; 2] = [
    RuleFacts {
        name: "Bartmess",
        boards_invert: true,
        boards_are_captured: true,
        rider_holds_board: false,
        carries_only_pawns: true,
        carries_backwards: true,
        overhang_delays_promotion: false,
    },
    RuleFacts {
        name: "Meder",
        boards_invert: false,
        boards_are_captured: false,
        rider_holds_board: true,
        carries_only_pawns: false,
        carries_backwards: false,
        overhang_delays_promotion: true,
    },
];

impl RuleSet {
    pub(crate) const ALL: [Self; 2] = [Self::Bartmess, Self::Meder];

    #[inline(always)]
    pub(crate) fn facts(self) -> &'static RuleFacts {
        &FACTS[self as usize]
    }
}

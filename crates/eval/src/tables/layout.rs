//! The groups of terms, and where each lies among the weights.

/// Room for the kinds of any game, and for the cells of one wing of any board.
const KINDS: usize = 16;
pub(super) const WING: usize = 64;
/// Room for all terms. It is a power of two, so that an index needs no test.
pub(super) const TERMS: usize = 2048;

/// The steps to promotion that are told apart.
pub(super) const STEPS: usize = 10;
/// Pawns, and officers that are light, middling and heavy.
pub(super) const CLASSES: usize = 4;
/// The smallest mobilities have a weight each, and all others share the last.
pub(super) const CRAMPED: usize = 6;
/// The counts that have a weight each, in the groups about the king.
pub(super) const GRADES: usize = 12;

macro_rules! groups {
    (|$kinds:ident| $($(#[$doc:meta])* $group:ident: $size:expr,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Group {
            $($(#[$doc])* $group,)*
        }

        const COUNT: usize = [$(Group::$group),*].len();
        pub(super) const GROUPS: [Group; COUNT] = [$(Group::$group),*];

        const fn sizes($kinds: usize) -> [usize; COUNT] {
            [$($size),*]
        }
    };
}

groups! { |kinds|
    Tempo: 1,
    Material: kinds,
    /// By kind and cell, with the two wings sharing their weights.
    Square: kinds * WING,
    /// Having two of a kind.
    Pair: kinds,
    /// For each cell reached that no enemy pawn attacks.
    Mobility: kinds,
    Cramped: kinds * CRAMPED,
    /// By the pawns on its file: none, the enemy's, its own, or both.
    File: kinds * 4,
    /// For each step from the own king, and from the enemy's.
    KingDistance: kinds * 2,
    /// For each cell attacked near the enemy king.
    ZoneAttacks: kinds,
    /// For each cell guarded near the own king.
    ZoneGuards: kinds,
    SafeCheck: kinds,
    /// By the number of officers that attack near the enemy king.
    Attackers: GRADES,
    /// The same, for each safe check that they have.
    AttackersWithCheck: GRADES,
    /// By the number of cells beside the enemy king that are attacked, and guarded by it alone.
    WeakCells: GRADES,
    /// By the number of safe cells that the own king can step to.
    Flights: GRADES,
    /// By the number of own pawns before the king.
    Shelter: GRADES,
    /// By the number of enemy pawns before the king.
    Storm: GRADES,
    /// By whose turn it is, and the class attacked: by a pawn, by a lesser officer, or unguarded.
    Threat: 2 * 3 * CLASSES,
    /// For each cell of the enemy's half that is attacked, and that the enemy does not attack.
    Space: 1,
    Isolated: 1,
    Doubled: 1,
    /// These are by the steps to promotion.
    Supported: STEPS,
    Abreast: STEPS,
    Passed: STEPS,
    PassedBlocked: STEPS,
    PassedFree: STEPS,
    PassedOwnKing: STEPS,
    PassedEnemyKing: STEPS,
}

/// The places are the same in every game, which makes them constants in the hot loop.
const STARTS: [usize; COUNT] = {
    let mut starts = [0; COUNT];
    let mut group = 1;
    while group < COUNT {
        starts[group] = starts[group - 1] + sizes(KINDS)[group - 1];
        group += 1;
    }
    assert!(starts[COUNT - 1] + sizes(KINDS)[COUNT - 1] <= TERMS);
    starts
};

impl Group {
    #[inline(always)]
    pub(super) fn term(self, index: usize) -> usize {
        STARTS[self as usize] + index
    }

    /// The terms that a game with `kinds` kinds of piece uses.
    pub(super) fn terms(self, kinds: usize) -> std::ops::Range<usize> {
        self.term(0)..self.term(sizes(kinds)[self as usize])
    }
}

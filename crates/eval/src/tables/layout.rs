//! The groups of terms, and where each lies among the weights.

/// The steps to promotion that are told apart.
pub(super) const STEPS: usize = 10;
/// Pawns, and officers that are light, middling and heavy.
pub(super) const CLASSES: usize = 4;
/// The smallest mobilities, which have a weight each.
pub(super) const CRAMPED: usize = 5;
/// The counts that have a weight each, in the groups about the king.
pub(super) const GRADES: usize = 12;

macro_rules! groups {
    (|$kinds:ident, $cells:ident| $($(#[$doc:meta])* $group:ident: $size:expr,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Group {
            $($(#[$doc])* $group,)*
        }

        const COUNT: usize = [$(Group::$group),*].len();
        pub(super) const GROUPS: [Group; COUNT] = [$(Group::$group),*];

        fn sizes($kinds: usize, $cells: usize) -> [usize; COUNT] {
            [$($size),*]
        }
    };
}

groups! { |kinds, cells|
    Tempo: 1,
    Material: kinds,
    /// By kind and cell, with the two wings sharing their weights.
    Square: kinds * cells,
    /// Having two of a kind.
    Pair: kinds,
    /// For each cell reached that no enemy pawn attacks.
    Mobility: kinds,
    Cramped: kinds * CRAMPED,
    /// On a file without an own pawn, and with or without an enemy one.
    OpenFile: kinds * 2,
    /// Guarded by a pawn, where no enemy pawn can ever attack.
    Outpost: kinds,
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

pub(super) struct Layout {
    starts: [usize; COUNT + 1],
}

impl Layout {
    pub(super) fn new(kinds: usize, cells: usize) -> Self {
        let sizes = sizes(kinds, cells);
        Self { starts: std::array::from_fn(|group| sizes[..group].iter().sum()) }
    }

    pub(super) fn len(&self) -> usize {
        self.starts[COUNT]
    }

    #[inline(always)]
    pub(super) fn term(&self, group: Group, index: usize) -> usize {
        self.starts[group as usize] + index
    }

    pub(super) fn terms(&self, group: Group) -> std::ops::Range<usize> {
        self.starts[group as usize]..self.starts[group as usize + 1]
    }
}

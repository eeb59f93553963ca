//! The elementary ways to move, of which every piece is made.

use crate::board::Point;

/// One way to move in one direction, as White sees it. Black's is turned half round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Way {
    pub manner: Manner,
    pub step: Point,
    /// The most steps.
    pub range: i32,
    pub origin: Origin,
    /// Whether it may end on an empty square.
    pub moves: bool,
    /// Whether it may end on an enemy.
    pub captures: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Manner {
    /// Repeats its step up to the first piece. With a range of one it is a leap.
    Ride,
    /// A leap that a piece on its path blocks.
    Lame,
    /// Rides over exactly one piece, as a cannon captures.
    Hop,
    /// Rides to the square just behind the first piece.
    Grasshop,
    /// Leaps to this empty square, and rides on from there.
    Bent(Point),
}

/// Where a piece has to stand to use a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Origin {
    Anywhere,
    DoubleStepRegion,
    TripleStepRegion,
    /// On the soldier's promotion rank, or beyond.
    Advanced,
}

/// A range that no board limits.
pub(crate) const UNLIMITED: i32 = 16;

impl Way {
    pub(crate) fn is_first_move(self) -> bool {
        matches!(self.origin, Origin::DoubleStepRegion | Origin::TripleStepRegion)
    }

    /// The squares that a lame leap passes: straight along its longer side first, then diagonally.
    pub(crate) fn passed(self) -> Vec<Point> {
        let mut passed = Vec::new();
        let mut at = (0, 0);
        loop {
            let files = self.step.0 - at.0;
            let ranks = self.step.1 - at.1;
            at.0 += files.signum() * i32::from(files.abs() >= ranks.abs());
            at.1 += ranks.signum() * i32::from(ranks.abs() >= files.abs());
            if at == self.step {
                return passed;
            }
            passed.push(at);
        }
    }
}

/// `ways` in one order and without repeats, so that two spellings of a piece compare equal.
pub(crate) fn normalised(mut ways: Vec<Way>) -> Vec<Way> {
    let route = |way: &Way| (way.manner, way.step, way.range, way.origin);
    ways.sort();
    ways.dedup_by(|later, earlier| {
        let same = route(later) == route(earlier);
        earlier.moves |= same && later.moves;
        earlier.captures |= same && later.captures;
        same
    });
    ways
}

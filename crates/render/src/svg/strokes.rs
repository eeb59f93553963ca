//! What the drawings of the pieces are made of, and the parts that several share.

/// One stroke of the pen. Later ones cover earlier ones.
pub(super) enum Part {
    /// A filled and outlined path.
    Body(&'static str),
    /// A filled and outlined circle: x, y and radius.
    Ball(f32, f32, f32),
    /// A line of detail.
    Line(&'static str),
    /// A filled patch of detail.
    Patch(&'static str),
}

use Part::{Body, Line, Patch};

pub(super) const PLINTH: Part = Body("M22 89v-4q0-6 7-6h42q7 0 7 6v4z");
pub(super) const PLINTH_EDGE: Part = Line("M33 79h34");
pub(super) const CROWN_BAND: Part = Body("M28 67q22-5 44 0l-3 6 2 6H29l2-6z");
pub(super) const CROWN_EDGE: Part = Line("M32.4 66.1q17.6-3.2 35.2 0");
pub(super) const HORSE: Part = Body(
    "M30 79c0-14 14-18 18-31-4 4-8 5-13 6-4 2-5 8-10 8-6 0-12-4-12-10 0-4 8-13 11-21q2-6 9-10l-1-11 11 8 5-8 4 9c19 3 27 26 22 60z",
);
pub(super) const HORSE_FACE: Part =
    Patch("M29 36q1-6 8-6-1 6-8 6zM18.5 52a2 2.4 0 1 0 4 0 2 2.4 0 1 0-4 0z");
pub(super) const HORSE_MANE: Part = Line("M54 26c12 6 16 24 14 46M48 48q3-4 3-9");

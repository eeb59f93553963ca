//! The two elementary ways to move.

use oddboard_geometry::Offset;

bitflags::bitflags! {
    /// Jumps of a fixed shape, in every direction, over whatever is between.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Leaps: u8 {
        /// (1, 0)
        const WAZIR = 1;
        /// (1, 1)
        const FERZ = 1 << 1;
        /// (2, 1)
        const KNIGHT = 1 << 2;
        /// (2, 2)
        const ALFIL = 1 << 3;
        /// (2, 0)
        const DABBABA = 1 << 4;
        /// (3, 1)
        const CAMEL = 1 << 5;
        /// (3, 2)
        const ZEBRA = 1 << 6;
    }

    /// Slides along a line, up to the first piece.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Rides: u8 {
        /// Along ranks and files.
        const ORTHOGONAL = 1;
        /// Along diagonals.
        const DIAGONAL = 1 << 1;
    }
}

/// Each movement's shape, Betza letter and description, in the order of its flag.
type Shape = ((i32, i32), char, &'static str);

const LEAPS: [Shape; 7] = [
    ((1, 0), 'W', "steps one square along a rank or file"),
    ((1, 1), 'F', "steps one square diagonally"),
    ((2, 1), 'N', "jumps two squares one way and one the other"),
    ((2, 2), 'A', "jumps two squares diagonally"),
    ((2, 0), 'D', "jumps two squares along a rank or file"),
    ((3, 1), 'C', "jumps three squares one way and one the other"),
    ((3, 2), 'Z', "jumps three squares one way and two the other"),
];

const RIDES: [Shape; 2] =
    [((1, 0), 'R', "slides along a rank or file"), ((1, 1), 'B', "slides along a diagonal")];

fn chosen(shapes: &'static [Shape], bits: u8) -> impl Iterator<Item = &'static Shape> {
    shapes
        .iter()
        .enumerate()
        .filter(move |(index, _)| bits >> index & 1 == 1)
        .map(|(_, shape)| shape)
}

/// The four or eight images of a shape.
fn images(&((long, short), ..): &Shape) -> impl Iterator<Item = Offset> {
    let turns = |a: i32, b: i32| [(a, b), (-b, a), (-a, -b), (b, -a)];
    let mirrored = (short != 0 && short != long).then(|| turns(short, long));
    let all = turns(long, short).into_iter().chain(mirrored.into_iter().flatten());
    all.map(|(files, ranks)| Offset::new(files, ranks))
}

pub(crate) fn shapes(leaps: Leaps, rides: Rides) -> impl Iterator<Item = &'static Shape> {
    chosen(&LEAPS, leaps.bits()).chain(chosen(&RIDES, rides.bits()))
}

impl Leaps {
    /// Every jump.
    pub fn offsets(self) -> impl Iterator<Item = Offset> {
        chosen(&LEAPS, self.bits()).flat_map(images)
    }
}

impl Rides {
    /// The first step in every direction.
    pub fn offsets(self) -> impl Iterator<Item = Offset> {
        chosen(&RIDES, self.bits()).flat_map(images)
    }
}

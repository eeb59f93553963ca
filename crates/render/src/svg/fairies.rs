//! The drawings of the usual fairy pieces.

use super::strokes::Part::{self, Ball, Body, Line, Patch};
use super::strokes::{CROWN_BAND, CROWN_EDGE, HORSE, HORSE_FACE, HORSE_MANE, PLINTH, PLINTH_EDGE};

/// Each drawing, under all the names that its piece goes by.
pub(super) const FAIRIES: [(&[&str], &[Part]); 18] = [
    (&["amazon"], AMAZON),
    (&["camel"], CAMEL),
    (&["cannon"], CANNON),
    (&["centaur"], CENTAUR),
    (&["commoner", "man"], COMMONER),
    (&["elephant", "alfil"], ELEPHANT),
    (&["fers", "ferz"], FERS),
    (&["gold"], GOLD),
    (&["grasshopper"], GRASSHOPPER),
    (&["gryphon", "griffin"], GRYPHON),
    (&["horse"], BRIDLED_HORSE),
    (&["lance"], LANCE),
    (&["nightrider"], NIGHTRIDER),
    (&["silver"], SILVER),
    (&["soldier"], SOLDIER),
    (&["unicorn"], UNICORN),
    (&["wazir"], WAZIR),
    (&["zebra"], ZEBRA),
];

/// A horse before a queen's crown.
const AMAZON: &[Part] = &[
    Body("M44 30 46 9l10 13 11-14 1 17 17-8-7 18 14 2-18 16z"),
    Ball(46.0, 8.0, 3.5),
    Ball(67.0, 7.5, 3.5),
    Ball(86.0, 16.0, 3.5),
    Ball(92.0, 37.0, 3.5),
    HORSE,
    PLINTH,
    HORSE_FACE,
    HORSE_MANE,
    PLINTH_EDGE,
];

/// A horse with a king's cross on its neck.
const CENTAUR: &[Part] =
    &[HORSE, PLINTH, HORSE_FACE, Patch("M56 42h6v9h8v6h-8v16h-6V57h-8v-6h8z"), PLINTH_EDGE];

const BRIDLED_HORSE: &[Part] =
    &[HORSE, PLINTH, HORSE_FACE, Line("M19 44l12 11M26 48l20-21M29 53q16 18 40 6"), PLINTH_EDGE];

/// A horse under the moon.
const NIGHTRIDER: &[Part] = &[
    Body("M77 5a15 15 0 1 0 17 21A14 14 0 0 1 77 5z"),
    HORSE,
    PLINTH,
    HORSE_FACE,
    Patch("M59 49l2.6 7.4 7.4.4-6 4.7 2.2 7.5-6.2-4.4-6.2 4.4 2.2-7.5-6-4.7 7.4-.4z"),
    PLINTH_EDGE,
];

const UNICORN: &[Part] =
    &[Body("M24 33 6 7l26 17z"), HORSE, PLINTH, HORSE_FACE, HORSE_MANE, PLINTH_EDGE];

const ZEBRA: &[Part] = &[
    HORSE,
    PLINTH,
    HORSE_FACE,
    Patch("M57 22l5 4-15 12zM66 32l3 6-18 7zM72 45l1 6-24 4zM74 57v6l-30 1zM74 69v6l-36-3z"),
    PLINTH_EDGE,
];

const CAMEL: &[Part] = &[
    Body(
        "M30 79c-7-12-6-28-3-42-6 2-17 2-17-5 0-6 9-9 15-12l6-5 3 6c6 3 7 9 6 17-1 6-1 12 3 14 3-10 7-19 13-19 5 0 6 10 9 13 2-5 5-9 9-9 12 0 13 30-2 42z",
    ),
    PLINTH,
    Patch("M24 28q2-4 7-3-2 5-7 3z"),
    Line("M11 33h8M48 61q14 8 29 0"),
    PLINTH_EDGE,
];

const ELEPHANT: &[Part] = &[
    Body(
        "M38 79c2-8 2-15-1-21-5-1-9-4-12-8-2 7-1 13 2 18l-9 5C8 60 10 42 17 31c6-10 17-14 28-12 26-2 40 26 29 60z",
    ),
    Body("M37 53C33 68 18 72 6 64c11 1 20-3 23-14z"),
    PLINTH,
    Patch("M26 37a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0z"),
    Line("M44 29c14-7 25 2 22 16-2 10-9 15-15 15-5-3-7-8-7-13"),
    PLINTH_EDGE,
];

/// An eagle's head, with a lion's ear.
const GRYPHON: &[Part] = &[
    Body("M60 66C62 44 74 30 92 24c0 8-2 13-6 17l5 1q-2 8-9 12l4 3q-5 9-14 12z"),
    Body(
        "M29 79c-1-13 9-21 10-33-6-2-13-2-19 0l-5 7c-7-11-3-23 10-25 5-9 14-12 23-11l14-9-3 16c11 12 15 32 12 55z",
    ),
    PLINTH,
    Patch("M34 29l10-3q0 8-10 3z"),
    Line("M25 29q5 6 4 13M17 40h11M39 60l6 7 6-7 6 7 6-7"),
    PLINTH_EDGE,
];

const CANNON: &[Part] = &[
    Body("M44 60 70 56l6 23H40z"),
    Ball(83.0, 58.0, 4.5),
    Body("M15 30 25 15l50 24c13 7 3 30-11 24z"),
    Body("M10 30 23 10l7 4-13 21z"),
    Ball(48.0, 62.0, 17.0),
    PLINTH,
    Line("M48 50v24M36 62h24M39.5 53.5l17 17M56.5 53.5l-17 17M41 27l-7 11"),
    PLINTH_EDGE,
];

const GRASSHOPPER: &[Part] = &[
    Body("M22 38Q20 20 8 12q16 4 18 25zM26 36Q29 18 24 7q10 11 6 30z"),
    Body("M30 58l4 1-3 20h-5zM44 62l4 1-2 16h-5z"),
    Body("M28 43c22-2 46 8 62 22-20 6-46 4-64-6z"),
    Body("M74 23l5-1 1 50-5 7h-5l5-8z"),
    Body("M47 57C52 42 64 28 76 20l3 5C73 39 64 53 54 61q-6 2-7-4z"),
    Ball(24.0, 48.0, 12.0),
    PLINTH,
    Patch("M18 46a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0z"),
    PLINTH_EDGE,
];

/// A king without his cross.
const COMMONER: &[Part] = &[
    Ball(50.0, 26.0, 6.5),
    Body("M29 68C24 60 19 54 20 46c2-11 16-14 30-14s28 3 30 14c1 8-4 14-9 22z"),
    CROWN_BAND,
    PLINTH,
    Line("M50 38v22M37 40q-5 10 1 21M63 40q5 10-1 21"),
    CROWN_EDGE,
    PLINTH_EDGE,
];

const TURBAN: Part =
    Body("M50 20c4 8 23 12 23 28 0 8-5 13-11 16l6 15H32l6-15c-6-3-11-8-11-16 0-16 19-20 23-28z");
const TURBAN_JEWEL: Part = Ball(50.0, 17.0, 4.5);
const TURBAN_EDGE: Part = Line("M41 65h18");

/// The two counsellors wear the crosses of their steps.
const FERS: &[Part] =
    &[TURBAN, TURBAN_JEWEL, PLINTH, Line("M42 39l16 16M58 39 42 55"), TURBAN_EDGE, PLINTH_EDGE];
const WAZIR: &[Part] =
    &[TURBAN, TURBAN_JEWEL, PLINTH, Line("M50 36v22M39 47h22"), TURBAN_EDGE, PLINTH_EDGE];

/// A pawn in a broad hat.
const SOLDIER: &[Part] = &[
    Body("M42 50c0 13-4 22-11 29h38c-7-7-11-16-11-29z"),
    Ball(50.0, 42.0, 11.5),
    Body("M50 17 76 38H24z"),
    PLINTH,
    Line("M42 63h16"),
    PLINTH_EDGE,
];

const LANCE: &[Part] = &[
    Body("M46 66h8v13h-8z"),
    Body("M50 6l8 48q3 9 13 13H29q10-4 13-13z"),
    PLINTH,
    Line("M44.5 54h11"),
    PLINTH_EDGE,
];

/// Shogi's two generals are wedges that show their steps.
const WEDGE: Part = Body("M50 12 73 22l8 67H19l8-67z");
const GOLD: &[Part] = &[WEDGE, Line("M50 34v40M33 54h34M37 40l13 14 13-14")];
const SILVER: &[Part] = &[WEDGE, Line("M50 34v20M37 40l27 30M63 40 36 70")];

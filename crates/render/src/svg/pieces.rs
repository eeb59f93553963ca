//! The drawings of the pieces, each on a square of 100.
//!
//! A drawing sets no colour. Its body takes the user's `fill`, its outline the user's `stroke`, and
//! its inner detail the user's `color`.

use super::fairies::FAIRIES;
use super::strokes::Part::{self, Ball, Body, Line, Patch};
use super::strokes::{CROWN_BAND, CROWN_EDGE, HORSE, HORSE_FACE, HORSE_MANE, PLINTH, PLINTH_EDGE};

/// The drawing for a name that has none of its own. Its letter goes on top.
pub(super) const DISC: &str = "disc";

const KING: &[Part] = &[
    Body("M47 6h6v7h7v6h-7v12h-6V19h-7v-6h7z"),
    Body("M50 27c-7 0-10 6-9 12l9 22 9-22c1-6-2-12-9-12z"),
    Body(
        "M29 68C24 59 13 55 13 44c0-8 7-13 15-13 11 0 19 9 22 19 3-10 11-19 22-19 8 0 15 5 15 13 0 11-11 15-16 24z",
    ),
    CROWN_BAND,
    PLINTH,
    Line(
        "M50 51v13M33 58c-5-5-12-8-12-14 0-3 3-5 7-5 7 0 13 7 15 17M67 58c5-5 12-8 12-14 0-3-3-5-7-5-7 0-13 7-15 17",
    ),
    CROWN_EDGE,
    PLINTH_EDGE,
];

const QUEEN: &[Part] = &[
    Body("M28 68 14 31l18 21-1-31 13 28 6-33 6 33 13-28-1 31 18-21-14 37z"),
    Ball(13.0, 28.0, 5.0),
    Ball(30.5, 18.0, 5.0),
    Ball(50.0, 13.5, 5.0),
    Ball(69.5, 18.0, 5.0),
    Ball(87.0, 28.0, 5.0),
    CROWN_BAND,
    PLINTH,
    CROWN_EDGE,
    PLINTH_EDGE,
];

const ROOK: &[Part] = &[
    Body("M35 38h30l3 33H32z"),
    Body("M26 15h11v9h7.5v-9h11v9H63v-9h11v17l-9 7H35l-9-7z"),
    Body("M28 79v-4l4-5h36l4 5v4z"),
    PLINTH,
    Line("M38 39h24M35 70h30M31 31.5h38"),
    PLINTH_EDGE,
];

const BISHOP: &[Part] = &[
    Body("M41 66h18q1 8 9 13H32q8-5 9-13z"),
    Body("M50 18C39 26 30 36 30 47c0 8 4 13 9 16h22c5-3 9-8 9-16 0-11-9-21-20-29z"),
    Ball(50.0, 13.5, 5.0),
    Body("M37 62h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z"),
    PLINTH,
    Patch("M57.5 28.5l3.5 4-10 15q-2 2-4 .5t-.5-3.5z"),
    Line("M41 62h18"),
    PLINTH_EDGE,
];

const KNIGHT: &[Part] = &[HORSE, PLINTH, HORSE_FACE, HORSE_MANE, PLINTH_EDGE];

const PAWN: &[Part] = &[
    Body("M42 50c0 13-4 22-11 29h38c-7-7-11-16-11-29z"),
    Ball(50.0, 32.0, 12.0),
    Body("M38 43h24a4 4 0 0 1 0 8H38a4 4 0 0 1 0-8z"),
    Body("M26 89v-4q0-6 7-6h34q7 0 7 6v4z"),
    Line("M36 79h28"),
];

/// A crested helmet.
const CHAMPION: &[Part] = &[
    Body("M44 28C39 17 45 8 57 8c13 0 23 9 26 24-6-6-11-8-17-8q-7 0-10 5z"),
    Body("M35 66h30l5 13H30z"),
    Body("M27 47c0-14 9-23 23-23s23 9 23 23l1 19-24 9-24-9z"),
    PLINTH,
    Patch("M33 43l17 2 17-2v7l-13.5 2.5V66L50 68l-3.5-2V52.5L33 50z"),
    Line("M50 29v10M35 58v4M40.5 59v5M65 58v4M59.5 59v5"),
    PLINTH_EDGE,
];

/// A pointed hat with a crescent moon.
const WIZARD: &[Part] = &[
    Body("M33 70h34l3 9H30z"),
    Body("M13 67q8-7 37-7t37 7q-10 8-37 8t-37-8z"),
    Body("M29 64c6-15 9-31 15-44Q49 9 59 9q10 0 17 13-8-5-14-2c-1 14 4 30 9 44q-21 6-42 0z"),
    PLINTH,
    Patch("M52 36a11 11 0 1 0 9 16 9 9 0 0 1-9-16z"),
    Line("M31 64.5q19 5 38 0"),
    PLINTH_EDGE,
];

/// A horse that looks out of a tower.
const MARSHALL: &[Part] = &[
    Body(
        "M39 60c1-10 8-14 10-24-3 3-7 4-11 5-3 1-4 6-8 6-5 0-10-3-10-8 0-3 7-10 9-16q2-5 8-8l-1-9 9 6 4-6 3 7c15 3 20 21 17 47z",
    ),
    Body("M20 51h12v8h11.5v-8h13v8H68v-8h12v14l-9 6v8H29v-8l-9-6z"),
    PLINTH,
    Patch("M33 27q1-5 7-5-1 5-7 5z"),
    Line("M54 20c7 5 10 14 10 25M32 70h36M34 59h9.5v-8h13v8H68v-8h6"),
    PLINTH_EDGE,
];

/// A horse that looks out from behind a mitre.
const ARCHBISHOP: &[Part] = &[
    Body(
        "M28 79c0-11 9-16 11-26-3 3-7 4-11 5-3 1-4 6-9 6-5 0-10-3-10-8 0-3 6-11 8-17q2-5 7-8l-1-10 9 7 4-7 4 8c14 3 20 20 18 50z",
    ),
    Body("M55 66h16q0 8 3 13H48q7-5 7-13z"),
    Body("M64 17C54 25 45 35 45 47c0 8 4 13 8 16h22c4-3 8-8 8-16 0-12-9-22-19-30z"),
    Ball(64.0, 12.5, 5.0),
    Body("M52 62h24a3.5 3.5 0 0 1 0 7H52a3.5 3.5 0 0 1 0-7z"),
    PLINTH,
    Patch("M21 43q1-5 7-5-1 5-7 5zM61.5 32h5v7h7v5h-7v11h-5V44h-7v-5h7z"),
    Line("M55 62h18M47.5 36q-6 14 2 24"),
    PLINTH_EDGE,
];

const PLAIN_DISC: &[Part] =
    &[Ball(50.0, 50.0, 36.0), Line("M21 50a29 29 0 1 0 58 0 29 29 0 1 0-58 0z")];

/// Each drawing, under all the names that its piece goes by.
const DRAWINGS: [(&[&str], &[Part]); 11] = [
    (&["king"], KING),
    (&["queen"], QUEEN),
    (&["rook"], ROOK),
    (&["bishop"], BISHOP),
    (&["knight"], KNIGHT),
    (&["pawn"], PAWN),
    (&["champion"], CHAMPION),
    (&["wizard"], WIZARD),
    (&["marshall", "marshal", "chancellor", "empress"], MARSHALL),
    (&["archbishop", "cardinal", "princess"], ARCHBISHOP),
    (&[DISC], PLAIN_DISC),
];

/// The drawings of all pieces, as `<symbol id="piece-NAME" viewBox="0 0 100 100">` elements.
///
/// Whoever uses one sets `fill` for its body, `stroke` for its outline and `color` for its inner
/// detail. `piece-disc` is a blank, for a letter to stand on.
pub fn piece_symbols() -> String {
    symbols(|_| true)
}

/// The symbols whose names are `wanted`.
pub(super) fn symbols(wanted: impl Fn(&str) -> bool) -> String {
    named_drawings()
        .filter(|(name, _)| wanted(name))
        .map(|(name, parts)| symbol(name, parts))
        .collect()
}

/// The name of the symbol that draws the piece `name`.
pub(super) fn symbol_name(name: &str) -> &'static str {
    named_drawings().map(|(known, _)| known).find(|known| *known == name).unwrap_or(DISC)
}

fn named_drawings() -> impl Iterator<Item = (&'static str, &'static [Part])> {
    let drawings = DRAWINGS.iter().chain(&FAIRIES);
    drawings.flat_map(|&(names, parts)| names.iter().map(move |&name| (name, parts)))
}

fn symbol(name: &str, parts: &[Part]) -> String {
    let element = |part: &Part| match part {
        Body(path) => format!(r#"<path d="{path}"/>"#),
        Ball(x, y, radius) => format!(r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#),
        Line(path) => {
            format!(r#"<path d="{path}" fill="none" stroke="currentColor" stroke-width="2.6"/>"#)
        }
        Patch(path) => format!(r#"<path d="{path}" fill="currentColor" stroke="none"/>"#),
    };
    let elements: String = parts.iter().map(element).collect();
    let pen = r#"stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round""#;
    format!(
        "<symbol id=\"piece-{name}\" viewBox=\"0 0 100 100\"><g {pen}>{elements}</g></symbol>\n"
    )
}

//! Moves and regions in words.

use std::collections::BTreeMap;

use oddboard_game::Dialect;

use crate::betza::images;
use crate::bits::Bits;
use crate::board::{Board, Point};
use crate::way::{Manner, Origin, UNLIMITED, Way};

/// `a, b or c`, with any last `joint`.
pub(super) fn list(words: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
    let mut words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {joint} {last}", words.join(", ")) }
}

/// Whole ranks by their number, and other squares by their names.
pub(super) fn region<const WORDS: usize>(board: &Board, cells: Bits<WORDS>) -> String {
    let mut parts = Vec::new();
    for rank in 0..board.ranks {
        let row: Vec<_> = (0..board.files).filter_map(|file| board.cell((file, rank))).collect();
        if !row.is_empty() && row.iter().all(|&cell| cells.has(cell)) {
            parts.push(format!("rank {}", rank + 1));
        } else {
            let inside = row.into_iter().filter(|&cell| cells.has(cell));
            parts.extend(inside.map(|cell| board.name(cell, Dialect::Standard)));
        }
    }
    if parts.is_empty() { "no square".to_owned() } else { list(parts, "or") }
}

fn shape((files, ranks): Point) -> Point {
    (files.abs().max(ranks.abs()), files.abs().min(ranks.abs()))
}

/// A sentence for each group of ways that differ only in direction.
pub(super) fn sentences(ways: &[Way]) -> Vec<String> {
    let mut groups = BTreeMap::<Way, Vec<Point>>::new();
    for &way in ways {
        let (manner, heading) = match way.manner {
            Manner::Bent(leap) => (Manner::Bent(shape(leap)), leap),
            manner => (manner, way.step),
        };
        groups.entry(Way { manner, step: shape(way.step), ..way }).or_default().push(heading);
    }
    let sentence = |(way, headings): (Way, Vec<Point>)| {
        let opening = match way.origin {
            Origin::Anywhere => "It",
            Origin::DoubleStepRegion | Origin::TripleStepRegion => "As a first move, it",
            Origin::Advanced => "Once it has advanced far enough, it",
        };
        let purpose = match (way.moves, way.captures) {
            (true, false) => ", but not to capture",
            (false, true) => ", but only to capture",
            _ => "",
        };
        format!("{opening} {}{purpose}.", motion(way, &headings))
    };
    groups.into_iter().map(sentence).collect()
}

fn motion(way: Way, headings: &[Point]) -> String {
    let ride = || {
        let limit = match way.range {
            UNLIMITED => String::new(),
            range => format!(", at most {range} steps"),
        };
        match way.step.0 {
            1 => format!("slides {}{limit}", direction(way.step, headings)),
            _ => format!("{}, and repeats that jump in a line{limit}", leap(way.step, headings)),
        }
    };
    match way.manner {
        Manner::Ride if way.range == 1 => leap(way.step, headings),
        Manner::Ride => format!("{}, up to the first piece", ride()),
        Manner::Hop => format!("{}, passing over exactly one piece", ride()),
        Manner::Grasshop => format!("{}, to the square just behind the first piece", ride()),
        Manner::Lame if way.step.1 == 0 || way.step.1 == way.step.0 => {
            format!("goes {} over empty squares", distance(way.step, headings))
        }
        Manner::Lame => format!(
            "goes {}, first straight and then diagonally, over empty squares",
            distance(way.step, headings)
        ),
        Manner::Bent(first) => format!(
            "{} and, if that square is empty, slides on outward {}",
            leap(first, headings),
            direction(way.step, &images(way.step))
        ),
    }
}

fn leap(shape: Point, headings: &[Point]) -> String {
    format!("{} {}", if shape.0 == 1 { "steps" } else { "jumps" }, distance(shape, headings))
}

fn distance(shape: Point, headings: &[Point]) -> String {
    let number = |count: i32| ["no", "one", "two", "three"][count as usize];
    let squares = format!("{} square{}", number(shape.0), if shape.0 == 1 { "" } else { "s" });
    if shape.1 == 0 || shape.1 == shape.0 {
        return format!("{squares} {}", direction(shape, headings));
    }
    let is_partial = images(shape).iter().any(|image| !headings.contains(image));
    let which = if is_partial { " in the directions shown" } else { "" };
    format!("{squares} one way and {} the other{which}", number(shape.1))
}

/// The directions of a straight or diagonal shape.
fn direction(shape: Point, headings: &[Point]) -> String {
    let has =
        |files, ranks| headings.iter().any(|it| (it.0.signum(), it.1.signum()) == (files, ranks));
    let pair = |rank, [both, left, right]: [&'static str; 3]| match (has(-1, rank), has(1, rank)) {
        (true, true) => Some(both),
        (true, false) => Some(left),
        (false, true) => Some(right),
        (false, false) => None,
    };
    let is_whole = images(shape).iter().all(|image| headings.contains(image));
    match (shape.1 == 0, is_whole) {
        (true, true) => "along a rank or file".to_owned(),
        (false, true) => "diagonally".to_owned(),
        (true, false) => {
            let level = pair(0, ["sideways", "to its left", "to its right"]);
            let ways = [has(0, 1).then_some("forward"), level, has(0, -1).then_some("backward")];
            list(ways.into_iter().flatten(), "or")
        }
        (false, false) => {
            let forward = pair(1, ["forward", "forward to its left", "forward to its right"]);
            let backward = pair(-1, ["backward", "backward to its left", "backward to its right"]);
            format!("diagonally {}", list(forward.into_iter().chain(backward), "or"))
        }
    }
}

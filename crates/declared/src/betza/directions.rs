//! Betza's direction letters, which pick some of the images of an atom.

use crate::board::Point;

pub(super) const LETTERS: &str = "fbvlrsh";

/// The images of the shape `(long, short)` that `letters` choose; all of them without letters.
pub(super) fn chosen(letters: &str, (long, short): Point) -> Result<Vec<Point>, String> {
    let mut images = images((long, short));
    if letters.is_empty() {
        return Ok(images);
    }
    let mut groups = groups(letters.as_bytes());
    if short == 0 {
        // Nothing lies between forward and sideways on a rook's lines: `fsW` is `fW` and `sW`.
        groups = letters.bytes().map(|letter| [letter; 2]).collect();
    }
    let tests: Vec<_> = groups.into_iter().map(test).collect::<Result<_, _>>()?;
    images.retain(|&image| tests.iter().any(|test| test(image)));
    Ok(images)
}

/// The four or eight steps of this shape.
pub(crate) fn images((long, short): Point) -> Vec<Point> {
    let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let turned = signs.map(|(x, y)| [(x * long, y * short), (x * short, y * long)]);
    let mut images = turned.concat();
    images.sort();
    images.dedup();
    images
}

/// Pairs the letters that name one direction together. A letter on its own is doubled.
fn groups(mut letters: &[u8]) -> Vec<[u8; 2]> {
    let upright = |letter| b"fbvh".contains(letter);
    let level = |letter| b"lrsh".contains(letter);
    let mut groups = Vec::new();
    while let [first, rest @ ..] = letters {
        letters = rest;
        match rest {
            [second, rest @ ..]
                if first == second
                    || (upright(first) && level(second))
                    || (level(first) && upright(second)) =>
            {
                groups.push([*first, *second]);
                letters = rest;
            }
            _ => groups.push([*first; 2]),
        }
    }
    groups
}

/// In a pair, the second letter is the step's main direction, and the first is how it leans.
fn test([first, second]: [u8; 2]) -> Result<impl Fn(Point) -> bool, String> {
    if first == b'h' && !b"lr".contains(&second) || second == b'h' && !b"fblr".contains(&first) {
        return Err(
            "`h` goes after f, b, l or r, or before l or r, and not with W, D, H or R".into()
        );
    }
    Ok(move |step: Point| match (first, second) {
        (b'h', side) => turns_right(step, side == b'l'),
        (half, b'h') => leans(step, half),
        (lean, main) => leans(step, lean) && leans(step, main) && runs_along(step, main),
    })
}

fn leans((files, ranks): Point, letter: u8) -> bool {
    match letter {
        b'f' => ranks > 0,
        b'b' => ranks < 0,
        b'l' => files < 0,
        b'r' => files > 0,
        _ => true,
    }
}

fn runs_along((files, ranks): Point, letter: u8) -> bool {
    if b"fbv".contains(&letter) { ranks.abs() >= files.abs() } else { files.abs() >= ranks.abs() }
}

/// Whether the step, or its mirror image, is a straight run that ends with a turn to the right.
fn turns_right((files, ranks): Point, mirrored: bool) -> bool {
    let files = if mirrored { -files } else { files };
    files * ranks * (ranks.abs() - files.abs()) >= 0
}

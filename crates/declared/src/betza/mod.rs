//! Betza notation, in which `fmWfcF` is a pawn and `mRcpR` a cannon.

mod directions;

use oddboard_game::excerpt;

pub(crate) use self::directions::images;
use crate::board::Point;
use crate::limits::{BETZA_BYTES, WAYS};
use crate::way::{Manner, Origin, UNLIMITED, Way, normalised};

/// The moves of one piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Betza {
    pub text: String,
    pub ways: Vec<Way>,
    /// Whether it has the letter `e`.
    pub captures_en_passant: bool,
}

/// XBoard's spellings of the two usual bent riders, and ours.
const BENT_SYNONYMS: [(&str, &str); 2] = [("yafsF", "[F-R]"), ("yafsW", "[W-B]")];

impl Betza {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        if text.len() > BETZA_BYTES {
            return Err(format!("its moves are longer than {BETZA_BYTES} bytes"));
        }
        let text: String = text.split_whitespace().collect();
        let plain = BENT_SYNONYMS.iter().fold(text.clone(), |text, (a, b)| text.replace(a, b));
        let mut ways = Vec::new();
        let mut rest = plain.as_str();
        while !rest.is_empty() {
            let tail = rest.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
            let modifiers = &rest[..rest.len() - tail.len()];
            rest = read_term(modifiers, tail, &mut ways)
                .map_err(|cause| format!("in the moves `{}`, {cause}", excerpt(&text)))?;
        }
        let ways = normalised(ways);
        if ways.len() > WAYS {
            return Err(format!("the piece moves in more than {WAYS} ways and directions"));
        }
        Ok(Self { captures_en_passant: text.contains('e'), text, ways })
    }

    /// The same moves as XBoard reads them, where it has a spelling for them.
    pub(crate) fn for_xboard(&self) -> String {
        let mut text = self.text.clone();
        for (xboard, ours) in BENT_SYNONYMS {
            let with_first_leg = format!("{}{xboard}", &ours[1..2]);
            let original = format!("t{}", ours.replace('-', ""));
            text = text.replace(ours, xboard);
            text = text.replace(&ours.replace('-', "?"), &with_first_leg);
            text = text.replace(&original, &with_first_leg);
        }
        text
    }
}

/// The shapes of an atom, and how far it goes unless told.
fn atom(letter: char) -> Result<(&'static [Point], i32), String> {
    Ok(match letter {
        'W' => (&[(1, 0)], 1),
        'F' => (&[(1, 1)], 1),
        'D' => (&[(2, 0)], 1),
        'N' => (&[(2, 1)], 1),
        'A' => (&[(2, 2)], 1),
        'H' => (&[(3, 0)], 1),
        'C' | 'L' => (&[(3, 1)], 1),
        'Z' | 'J' => (&[(3, 2)], 1),
        'G' => (&[(3, 3)], 1),
        'K' => (&[(1, 0), (1, 1)], 1),
        'R' => (&[(1, 0)], UNLIMITED),
        'B' => (&[(1, 1)], UNLIMITED),
        'Q' => (&[(1, 0), (1, 1)], UNLIMITED),
        _ => {
            let letter = excerpt(&letter.to_string());
            return Err(format!("`{letter}` is none of the atoms W F D N A H C Z G K R B Q"));
        }
    })
}

/// Reads the atom or bracket at the start of `text`, and gives what follows it.
fn read_term<'t>(modifiers: &str, text: &'t str, ways: &mut Vec<Way>) -> Result<&'t str, String> {
    let Some(letter) = text.chars().next() else {
        return Err(format!("no capital letter follows `{}`", excerpt(modifiers)));
    };
    if letter == '[' {
        let (legs, rest) = text[1..].split_once(']').ok_or("a `[` is not closed")?;
        read_bent(modifiers.trim_end_matches('t'), legs, ways)?;
        return Ok(rest);
    }
    let (shapes, usual_range) = atom(letter)?;
    let (range, rest) = read_range(letter, usual_range, &text[1..])?;
    let model = model(modifiers, range)?;
    for step in steps(modifiers, shapes)? {
        ways.push(Way { step, ..model });
    }
    Ok(rest)
}

/// A doubled atom rides, and a number limits the ride. Zero is no limit.
fn read_range(letter: char, usual: i32, text: &str) -> Result<(i32, &str), String> {
    let (range, text) = text.strip_prefix(letter).map_or((usual, text), |rest| (UNLIMITED, rest));
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    match digits.parse() {
        _ if digits.is_empty() => Ok((range, rest)),
        Ok(0) => Ok((UNLIMITED, rest)),
        Ok(range @ 1..=UNLIMITED) => Ok((range, rest)),
        _ => Err(format!("the range {} is more than {UNLIMITED}", excerpt(digits))),
    }
}

fn steps(modifiers: &str, shapes: &[Point]) -> Result<Vec<Point>, String> {
    let letters: String =
        modifiers.chars().filter(|&it| directions::LETTERS.contains(it)).collect();
    let is_mixed = letters.contains(['f', 'b', 'v']) && letters.contains(['l', 'r', 's']);
    if shapes.len() > 1 && (is_mixed || letters.contains('h')) {
        return Err(format!(
            "`{letters}` could mean two things before K or Q: write its straight and diagonal \
             moves apart"
        ));
    }
    let chosen = shapes.iter().map(|&shape| directions::chosen(&letters, shape));
    Ok(chosen.collect::<Result<Vec<_>, _>>()?.concat())
}

/// What the modifiers say of a way, but for its direction.
fn model(modifiers: &str, range: i32) -> Result<Way, String> {
    let is_known = |letter| "mcpgnie".contains(letter) || directions::LETTERS.contains(letter);
    if let Some(letter) = modifiers.chars().find(|&letter| !is_known(letter)) {
        return Err(format!("the modifier `{letter}` is not supported"));
    }
    let has = |letter| modifiers.contains(letter);
    let (manner, range) = match (has('p'), has('g'), has('n')) {
        (false, false, false) => (Manner::Ride, range),
        (true, false, false) if range > 1 => (Manner::Hop, range),
        (false, true, false) if range == UNLIMITED => (Manner::Grasshop, range),
        (false, false, true) if range == 1 => (Manner::Lame, range),
        (true, false, false) => return Err("`p` needs a rider, as in pR".into()),
        (false, true, false) => return Err("`g` needs a rider with no range, as in gQ".into()),
        (false, false, true) => return Err("`n` needs a single leap, as in nN".into()),
        _ => return Err("only one of `p`, `g` and `n` may stand before an atom".into()),
    };
    let captures = has('c') || !has('m');
    if has('i') && captures {
        return Err("a first move (`i`) cannot capture: write `m` with it, as in ifmnD".into());
    }
    if has('e') && !has('c') {
        return Err("`e` needs `c` beside it, as in fceF".into());
    }
    let origin = if has('i') { Origin::DoubleStepRegion } else { Origin::Anywhere };
    Ok(Way { manner, step: (0, 0), range, origin, moves: has('m') || !has('c'), captures })
}

/// `F?R` or `FR` may stop after the first leg, and `F-R` may not.
fn read_bent(modifiers: &str, legs: &str, ways: &mut Vec<Way>) -> Result<(), String> {
    let (first, may_stop, second) = match legs.chars().collect::<Vec<_>>()[..] {
        [first, second] | [first, '?', second] => (first, true, second),
        [first, '-', second] => (first, false, second),
        _ => return Err("a bent rider is a leap and a slide, as in [F?R] or [W-B]".into()),
    };
    let model = model(modifiers, 1)?;
    let ((leaps @ &[_], 1), (&[slide], UNLIMITED), Manner::Ride) =
        (atom(first)?, atom(second)?, model.manner)
    else {
        return Err("a bent rider leaps once, and then slides as R or B".into());
    };
    for leap in steps(modifiers, leaps)? {
        ways.extend(may_stop.then_some(Way { step: leap, ..model }));
        let outward = |step: &Point| step.0 * leap.0 + step.1 * leap.1;
        let mut slides = images(slide);
        let straightest = slides.iter().map(outward).max();
        slides.retain(|step| Some(outward(step)) == straightest);
        let manner = Manner::Bent(leap);
        ways.extend(slides.into_iter().map(|step| Way { manner, step, range: UNLIMITED, ..model }));
    }
    Ok(())
}

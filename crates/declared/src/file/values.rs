//! The types of value that a setting can have.

use oddboard_game::{Side, excerpt};

use crate::board::Region;
use crate::limits::SIDE_OF_BOARD;
use crate::rules::{Tiebreak, Verdict};

/// A value, or why it is none.
pub(super) type Read<T> = Result<T, String>;

pub(super) fn not(text: &str, wanted: &str) -> String {
    format!("`{}` is not {wanted}", excerpt(text))
}

pub(super) fn boolean(text: &str) -> Read<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(not(text, "true or false")),
    }
}

pub(super) fn number(text: &str, most: u32) -> Read<u32> {
    let number = text.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| not(text, &format!("a whole number from 0 to {most}")))
}

/// A rank, counted from 0.
pub(super) fn rank(text: &str) -> Read<i32> {
    match text.parse() {
        Ok(rank @ 1..=SIDE_OF_BOARD) => Ok(rank - 1),
        _ => Err(not(text, &format!("a rank from 1 to {SIDE_OF_BOARD}"))),
    }
}

/// A file by its letter or its number, counted from 0.
pub(super) fn file(text: &str) -> Read<i32> {
    match text.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'p'] => Ok(i32::from(letter - b'a')),
        _ => rank(text).map_err(|_| not(text, "a file from a to p, or from 1 to 16")),
    }
}

pub(super) fn verdict(text: &str) -> Read<Verdict> {
    match text.to_lowercase().as_str() {
        "win" => Ok(Verdict::Win),
        "draw" => Ok(Verdict::Draw),
        "loss" => Ok(Verdict::Loss),
        _ => Err(not(text, "win, loss or draw")),
    }
}

pub(super) fn optional_verdict(text: &str) -> Read<Option<Verdict>> {
    if text.eq_ignore_ascii_case("none") { Ok(None) } else { verdict(text).map(Some) }
}

pub(super) fn tiebreak(text: &str) -> Read<Option<Tiebreak>> {
    match text.to_lowercase().as_str() {
        "none" => Ok(None),
        "whitedrawodds" => Ok(Some(Tiebreak::DrawOdds(Side::White))),
        "blackdrawodds" => Ok(Some(Tiebreak::DrawOdds(Side::Black))),
        "unweighted" => Ok(Some(Tiebreak::MorePieces)),
        _ => Err(not(text, "none, whitedrawodds, blackdrawodds or unweighted")),
    }
}

/// The items of a list. A lone `-` is an empty one.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter: char| letter == ',' || letter.is_whitespace();
    text.split(is_separator).filter(|item| !["", "-"].contains(item))
}

/// Squares such as `d4`, whole ranks as `*8`, and whole files as `a*`.
pub(super) fn region(text: &str) -> Read<Region> {
    items(text).try_fold(Region::NOWHERE, |region, item| {
        let part = squares(item).ok_or_else(|| not(item, "a square such as d4, *8 or a*"))?;
        Ok(region.union(part))
    })
}

fn squares(item: &str) -> Option<Region> {
    let (letter, digits) = item.split_at_checked(1)?;
    let files = match letter {
        "*" => 0..=SIDE_OF_BOARD,
        _ if letter.contains(char::is_numeric) => return None,
        _ => file(letter).map(|file| file..=file).ok()?,
    };
    let ranks = match digits {
        "*" => 0..=SIDE_OF_BOARD,
        _ => rank(digits).map(|rank| rank..=rank).ok()?,
    };
    Some(Region::of(|(file, rank)| files.contains(&file) && ranks.contains(&rank)))
}

pub(super) fn letter(text: &str) -> Read<char> {
    match text.trim().as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Ok(letter.to_ascii_uppercase().into()),
        _ => Err(not(text, "one letter from a to z")),
    }
}

/// A list such as `q:1 r:2`, as each letter and the text after it.
pub(super) fn by_letter(text: &str) -> Read<Vec<(char, String)>> {
    let tight = text.split(':').map(str::trim).collect::<Vec<_>>().join(":");
    let mut pairs: Vec<(char, String)> = Vec::new();
    for item in items(&tight) {
        match (item.split_once(':'), pairs.last_mut()) {
            (Some((first, value)), _) => pairs.push((letter(first)?, value.to_owned())),
            // A name may have several words.
            (None, Some((_, value))) => *value = format!("{value} {item}"),
            (None, None) => return Err(not(item, "a letter, a colon and a value")),
        }
    }
    Ok(pairs)
}

//! A game's tag pairs.

use oddboard_game::printable;

use crate::{limits, result};

pub(crate) const RESULT: &str = "Result";
pub(crate) const TERMINATION: &str = "Termination";
pub(crate) const VARIANT: &str = "Variant";
pub(crate) const TITLE: &str = "VariantTitle";
pub(crate) const PLAYERS: &str = "PlayerCount";
pub(crate) const SET_UP: &str = "SetUp";
pub(crate) const FEN: &str = "FEN";
pub(crate) const MEN: &str = "VariantMen";
pub(crate) const SEED: &str = "Seed";

/// The tags that say which game is played, and from where.
const RULES: [&str; 6] = [VARIANT, TITLE, PLAYERS, MEN, SET_UP, FEN];

/// The tags that every PGN game opens with, each with its value for "unknown".
pub(crate) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    (RESULT, "*"),
];

/// Names and values in order. Names are compared without regard to case.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tags(Vec<(String, String)>);

impl Tags {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The tags that a writer adds are not counted, so that what was read can be written.
    pub(crate) fn is_past_limit(&self) -> bool {
        let is_counted = |name: &str| !is_roster(name) && !is_rules(name) && name != TERMINATION;
        self.len() > limits::TAGS
            && self.iter().filter(|(name, _)| is_counted(name)).count() > limits::TAGS
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The value of a tag that says something.
    pub(crate) fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| !["", "?"].contains(value))
    }

    /// Whatever is passed in, what is kept can be written as a tag and read back.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        let plain = value.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let mut value = if plain { value.to_owned() } else { printable(value) };
        if name.eq_ignore_ascii_case(RESULT) {
            value = result::standard(&value).unwrap_or(value);
        }
        let name = match name {
            "" => "_".to_owned(),
            _ if name.bytes().all(is_name_byte) => name.to_owned(),
            _ => name.replace(|c| !u8::try_from(c).is_ok_and(is_name_byte), "_"),
        };
        match self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            Some((_, old)) => *old = value,
            None => self.0.push((name, value)),
        }
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// Drops the tags that a record derives from its variant and its start.
    pub(crate) fn remove_rules(&mut self) {
        self.0.retain(|(name, _)| !is_rules(name));
    }
}

pub(crate) fn is_roster(name: &str) -> bool {
    ROSTER.iter().any(|(standard, _)| standard.eq_ignore_ascii_case(name))
}

pub(crate) fn is_rules(name: &str) -> bool {
    RULES.iter().any(|rule| rule.eq_ignore_ascii_case(name))
}

pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'+' | b'#' | b'=' | b':')
}

//! Who sits where.

use oddboard_game::{excerpt, printable};
use oddboard_search::Level;
use serde::{Deserialize, Serialize};

use crate::error::Refusal;
use crate::token::Key;

const LONGEST_NAME: usize = 40;

/// Who has a seat. Its JSON is part of the database's schema.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Holder {
    Open,
    Person { name: String, key: Key },
    Engine { level: String },
}

impl Holder {
    pub(super) fn person(name: &str, key: Key) -> Result<Self, Refusal> {
        let name = printable(name).trim().to_owned();
        if name.chars().count() > LONGEST_NAME {
            let name = excerpt(&name);
            return Err(Refusal::Invalid(format!("`{name}` is over {LONGEST_NAME} characters")));
        }
        Ok(Self::Person { name, key })
    }

    /// A person whose name comes from a record, and is cut to fit.
    pub(super) fn from_record(name: &str, key: Key) -> Self {
        Self::Person { name: printable(name).chars().take(LONGEST_NAME).collect(), key }
    }

    pub(super) fn engine(level: &str) -> Result<Self, Refusal> {
        let level: Level = level.parse().map_err(Refusal::invalid)?;
        Ok(Self::Engine { level: level.name().to_owned() })
    }

    pub(super) fn level(&self) -> Option<Level> {
        if let Self::Engine { level } = self { level.parse().ok() } else { None }
    }

    pub(super) fn key(&self) -> Option<&Key> {
        if let Self::Person { key, .. } = self { Some(key) } else { None }
    }

    /// Empty for an open seat, and for a person who gave no name.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Open => String::new(),
            Self::Person { name, .. } => name.clone(),
            Self::Engine { level } => format!("oddboard {level}"),
        }
    }
}

/// The holders of a game's seats, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seats(pub(super) Vec<Holder>);

impl Seats {
    /// The seats of `key`; at least one.
    pub(crate) fn held_by(&self, key: &Key) -> Result<Vec<usize>, Refusal> {
        let seats: Vec<_> = (0..self.0.len()).filter(|&seat| self.key(seat) == Some(key)).collect();
        if seats.is_empty() {
            return Err(Refusal::forbidden("that token holds no seat in this game"));
        }
        Ok(seats)
    }

    pub(super) fn key(&self, seat: usize) -> Option<&Key> {
        self.0.get(seat)?.key()
    }

    pub(super) fn first_open(&self) -> Option<usize> {
        self.0.iter().position(|holder| *holder == Holder::Open)
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &Key> {
        self.0.iter().filter_map(Holder::key)
    }

    /// Whether one person plays alone, against engines or themselves.
    pub(super) fn is_solo(&self) -> bool {
        self.first_open().is_none() && self.keys().all(|key| Some(key) == self.keys().next())
    }
}

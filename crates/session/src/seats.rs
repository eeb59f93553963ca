//! Who sits where.

use oddboard_game::{Player, excerpt, printable};
use oddboard_search::Level;
use serde::{Deserialize, Serialize};

use crate::Refusal;

const LONGEST_NAME: usize = 40;
/// How the name of one of our engines begins. Its level follows.
pub(crate) const ENGINE_NAME: &str = "oddboard ";

/// Somebody who acts in a session, and who may hold several of its seats.
///
/// The host chooses the text, such as the hash of a token. It is in the events, but in no view or
/// record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participant(String);

impl Participant {
    /// The participant whom the host knows by `id`.
    pub fn new(id: impl Into<String>) -> Self {
        Self(id.into())
    }
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Holder {
    /// Nobody yet.
    Open,
    /// A participant: a person, or a program that the host speaks for.
    #[non_exhaustive]
    Person {
        /// What the others see. It may be empty.
        name: String,
        /// Who it is.
        participant: Participant,
    },
    /// Our engine, at this level.
    Engine(#[serde(with = "level_name")] Level),
}

impl Holder {
    /// `participant` under `name`, which has at most 40 characters.
    pub fn person(name: &str, participant: &Participant) -> Result<Self, Refusal> {
        if name.trim().chars().count() > LONGEST_NAME {
            let name = excerpt(name.trim());
            return Err(Refusal::Invalid(format!("`{name}` is over {LONGEST_NAME} characters")));
        }
        Ok(Self::named(name, participant))
    }

    /// `participant` under a `name` of any length, such as a record gives.
    pub fn named(name: &str, participant: &Participant) -> Self {
        let name = printable(name).trim().to_owned();
        Self::Person { name, participant: participant.clone() }
    }

    /// The participant, unless the seat is open or the engine's.
    pub fn participant(&self) -> Option<&Participant> {
        if let Self::Person { participant, .. } = self { Some(participant) } else { None }
    }

    /// The engine's level, if it has the seat.
    pub fn level(&self) -> Option<Level> {
        if let Self::Engine(level) = self { Some(*level) } else { None }
    }

    /// The name that the others see. It is empty for an open seat, and for a person who gave none.
    pub fn name(&self) -> String {
        match self {
            Self::Open => String::new(),
            Self::Person { name, .. } => name.clone(),
            Self::Engine(level) => format!("{ENGINE_NAME}{level}"),
        }
    }
}

mod level_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Level;

    pub(super) fn serialize<S: Serializer>(level: &Level, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(level.name())
    }

    pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Level, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

/// The holders of a game's seats, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seats(pub Vec<Holder>);

impl Seats {
    pub(crate) fn all(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.0.len()).map(Player::new)
    }

    pub(crate) fn holder(&self, seat: Player) -> Option<&Holder> {
        self.0.get(seat.index())
    }

    pub(crate) fn participant(&self, seat: Player) -> Option<&Participant> {
        self.holder(seat)?.participant()
    }

    pub(crate) fn held_by(&self, participant: &Participant) -> Vec<Player> {
        self.all().filter(|&seat| self.participant(seat) == Some(participant)).collect()
    }

    pub(crate) fn participants(&self) -> impl Iterator<Item = &Participant> {
        self.0.iter().filter_map(Holder::participant)
    }

    /// The name of the holder of `seat`, or else its number.
    pub(crate) fn called(&self, seat: Player) -> String {
        let name = self.holder(seat).map(Holder::name).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| format!("Player {}", seat.number()))
    }

    /// `newcomer`, with a number after the name if somebody else has that.
    pub(crate) fn distinct(&self, newcomer: Holder) -> Holder {
        let Holder::Person { name, participant } = &newcomer else { return newcomer };
        let is_free = |name: &String| {
            let is_namesake = |other: &Holder| other.name().to_lowercase() == name.to_lowercase();
            !self.0.iter().any(|it| is_namesake(it) && it.participant() != Some(participant))
        };
        if name.is_empty() || is_free(name) {
            return newcomer;
        }
        let numbered = (2..).map(|number| format!("{name} ({number})")).find(is_free);
        Holder::named(&numbered.unwrap_or_default(), participant)
    }

    pub(crate) fn first_open(&self) -> Option<Player> {
        self.0.iter().position(|holder| *holder == Holder::Open).map(Player::new)
    }

    /// Whether at most one person plays, against engines or themselves.
    pub(crate) fn is_solo(&self) -> bool {
        let first = self.participants().next();
        self.first_open().is_none() && self.participants().all(|other| Some(other) == first)
    }

    /// Who wins when `seat` loses: the first seat with another holder, or else the first other seat.
    pub(crate) fn rival(&self, seat: Player) -> Option<Player> {
        let others = self.all().filter(|&other| other != seat);
        others.min_by_key(|&other| self.holder(other) == self.holder(seat))
    }
}

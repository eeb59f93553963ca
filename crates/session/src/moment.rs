//! Points in time, which the host supplies.

use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A point in time, in milliseconds since the start of 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(u64);

impl Moment {
    /// The moment so many milliseconds after the start of 1970.
    pub const fn from_millis(millis: u64) -> Self {
        Self(millis)
    }

    /// The milliseconds since the start of 1970.
    pub const fn millis(self) -> u64 {
        self.0
    }

    /// How long after `earlier` this is; zero if it is not after.
    pub const fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    pub(crate) const fn seconds(self) -> u64 {
        self.0 / 1000
    }

    /// The date in UTC, as PGN writes it.
    pub(crate) fn date(self) -> Option<String> {
        let timestamp = jiff::Timestamp::from_millisecond(self.0.try_into().ok()?).ok()?;
        Some(timestamp.strftime("%Y.%m.%d").to_string())
    }
}

/// The moment that is this long after the start of 1970.
impl From<Duration> for Moment {
    fn from(since_1970: Duration) -> Self {
        Self(millis(since_1970))
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

pub(crate) fn millis(span: Duration) -> u64 {
    span.as_millis().try_into().unwrap_or(u64::MAX)
}

//! Moments, to the second.

use std::fmt;
use std::ops::Add;
use std::str::FromStr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::civil::{DateTime, datetime};
use jiff::fmt::temporal::Pieces;
use oddboard_game::excerpt;
use serde::{Deserialize, Serialize};

/// The end of the year 9999, past which RFC 3339 has no text.
const LAST_SECOND: u64 = 253_402_300_799;
/// Times are counted from here as dates in UTC, since a `jiff::Timestamp` ends a day too soon.
const EPOCH: DateTime = datetime(1970, 1, 1, 0, 0, 0, 0);

/// A second from 1970 to 9999, written in UTC as `2026-03-01T12:00:00Z`.
///
/// Reading also takes a space for the `T`, no seconds, and an offset such as `+02:00` or no zone,
/// which means UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Time(u64);

impl Time {
    /// The time this many seconds after the start of 1970.
    pub fn from_unix(seconds: u64) -> Self {
        Self(seconds.min(LAST_SECOND))
    }

    /// The seconds since the start of 1970.
    pub const fn unix(self) -> u64 {
        self.0
    }

    /// The time by the system's clock.
    pub fn now() -> Self {
        SystemTime::now().into()
    }

    /// How long after `earlier` this is; zero if it is not after.
    pub const fn since(self, earlier: Self) -> Duration {
        Duration::from_secs(self.0.saturating_sub(earlier.0))
    }
}

impl From<SystemTime> for Time {
    fn from(time: SystemTime) -> Self {
        Self::from_unix(time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self::from_unix(self.0.saturating_add(span.as_secs()))
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}Z", EPOCH + Duration::from_secs(self.0))
    }
}

impl FromStr for Time {
    type Err = TimeError;

    fn from_str(text: &str) -> Result<Self, TimeError> {
        read(&text.trim().to_ascii_uppercase()).ok_or_else(|| TimeError(excerpt(text)))
    }
}

fn read(text: &str) -> Option<Time> {
    const DATE_AND_MINUTE: usize = "2026-03-01T12:00".len();
    let (minute, rest) = text.split_at_checked(DATE_AND_MINUTE)?;
    let (rest, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    // Fractions of a second are dropped, and so are the names of UTC.
    let rest = rest.split('Z').next()?.trim_end().trim_end_matches("UTC").trim_end();
    let (seconds, fraction) = rest.split_once('.').unwrap_or((rest, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let text = format!("{minute}{seconds}{offset}");
    let pieces = Pieces::parse(&text).ok().filter(|it| it.time_zone_annotation().is_none())?;
    let local = pieces.date().to_datetime(pieces.time()?).duration_since(EPOCH).as_secs();
    let ahead = pieces.to_numeric_offset().map_or(0, |offset| offset.seconds());
    let utc = u64::try_from(local - i64::from(ahead)).ok()?;
    (ahead.abs() < 24 * 3600).then(|| Time::from_unix(utc))
}

impl TryFrom<String> for Time {
    type Error = TimeError;

    fn try_from(text: String) -> Result<Self, TimeError> {
        text.parse()
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

/// The error of parsing a [`Time`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a time such as 2026-03-01T12:00:00Z or 2026-03-01 14:00+02:00")]
pub struct TimeError(String);

/// A span such as `23h 59m 59s`.
pub(crate) fn span_text(span: Duration) -> String {
    let seconds = span.as_secs();
    let parts = [(seconds / 3600, 'h'), (seconds / 60 % 60, 'm'), (seconds % 60, 's')];
    let shown = parts.iter().filter(|&&(count, unit)| count > 0 || (seconds == 0 && unit == 's'));
    shown.map(|(count, unit)| format!("{count}{unit}")).collect::<Vec<_>>().join(" ")
}

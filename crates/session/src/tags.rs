//! What a record says of the seats, the clocks and the die.

use std::time::Duration;

use oddboard_game::{Game, Player};
use oddboard_record::Record;
use oddboard_referee::{Referee, TimeControl};
use oddboard_search::Level;

use crate::seats::{ENGINE_NAME, Seats};
use crate::{Holder, Participant, Timing};

pub(crate) const DATE: &str = "Date";
pub(crate) const SEED: &str = "Seed";
/// The numbers of the seats that people have, with commas between them, or `none`.
pub(crate) const PEOPLE: &str = "People";
/// The level of an engine whose name tells none.
pub(crate) const LEVEL: &str = "Level";
/// Present if rolls come from a real die: the pending one, or `-`.
pub(crate) const REAL_DIE: &str = "RealDie";
/// The pending roll, where the seed does not give it.
pub(crate) const ROLL: &str = "Roll";
const TIME_CONTROL: &str = "TimeControl";
/// Stands for a person who gave no name.
const NAMELESS: &str = "Human";
const CLOCK_COMMAND: &str = "[%clk ";

/// The tag that names the holder of `seat`.
fn name_tag(record: &Record, seat: Player) -> String {
    match (record.start().players(), seat.index()) {
        (2, 0) => "White".to_owned(),
        (2, _) => "Black".to_owned(),
        _ => numbered_tag(seat),
    }
}

fn numbered_tag(seat: Player) -> String {
    format!("Player{}", seat.number())
}

/// The name in `seat`; empty if the record knows none.
fn name(record: &Record, seat: Player) -> &str {
    let tags = [name_tag(record, seat), numbered_tag(seat)];
    let mut names = tags.iter().filter_map(|tag| record.tag(tag)).map(str::trim);
    names.find(|name| !["?", NAMELESS].contains(name)).unwrap_or_default()
}

fn level_in(name: &str) -> Option<Level> {
    name.strip_prefix(ENGINE_NAME)?.parse().ok()
}

/// The level for a seat that the engine takes without being told one.
pub(crate) fn usual_level(record: &Record) -> Level {
    record.tag(LEVEL).and_then(|level| level.parse().ok()).unwrap_or(Level::Medium)
}

/// The holders of the seats. Every person is `participant`, and without word of engines all are.
pub(crate) fn read_seats(record: &Record, participant: &Participant) -> Vec<Holder> {
    let is_person = |seat: Player| {
        let is_listed = |number: &str| number.trim().parse() == Ok(seat.number());
        record.tag(PEOPLE).is_none_or(|people| people.split(',').any(is_listed))
    };
    let holder = |seat: Player| {
        let name = name(record, seat);
        if is_person(seat) {
            return Holder::named(name, participant);
        }
        Holder::Engine(level_in(name).unwrap_or_else(|| usual_level(record)))
    };
    (0..record.start().seats()).map(Player::new).map(holder).collect()
}

/// A name that came from elsewhere stays, unless the seat's holder has one of their own.
pub(crate) fn write_seats(record: &mut Record, seats: &Seats) {
    let mut people = Vec::new();
    for (seat, holder) in seats.all().zip(&seats.0) {
        let written = name(record, seat);
        let is_ours = written.is_empty() || level_in(written).is_some();
        let name = match holder {
            Holder::Person { name, .. } if !name.is_empty() => Some(name.clone()),
            Holder::Person { .. } if is_ours => Some(NAMELESS.to_owned()),
            Holder::Engine(_) if is_ours => Some(holder.name()),
            _ => None,
        };
        if let Some(name) = name.filter(|name| name != written) {
            record.set_tag(name_tag(record, seat), name);
        }
        if holder.level().is_none() {
            people.push(seat.number().to_string());
        }
    }
    record.set_tag(PEOPLE, if people.is_empty() { "none".to_owned() } else { people.join(",") });
    if let Some(level) = seats.0.iter().find_map(Holder::level) {
        record.set_tag(LEVEL, level.name());
    }
}

/// Each seat's time: its own tag, such as `WhiteTimeControl`, or else the game's.
pub(crate) fn read_timings(record: &Record) -> Vec<Timing> {
    let timing = |seat: Player| {
        let own = record.tag(&(name_tag(record, seat) + TIME_CONTROL));
        own.or(record.tag(TIME_CONTROL)).and_then(read_timing).unwrap_or_default()
    };
    (0..record.start().seats()).map(Player::new).map(timing).collect()
}

/// PGN counts in seconds: `300+3` is a clock, and `1/86400` a day for each move.
fn read_timing(text: &str) -> Option<Timing> {
    if let Some(seconds) = text.trim().strip_prefix("1/") {
        let limit: TimeControl = format!("{seconds}s").parse().ok()?;
        return Some(Timing::new(None, Some(limit.base)));
    }
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    Some(Timing::new(Some(format!("{base}s+{increment}s").parse().ok()?), None))
}

fn timing_text(timing: Timing) -> Option<String> {
    match (timing.clock, timing.per_move) {
        (Some(TimeControl { base, increment, .. }), _) => {
            Some(format!("{}+{}", base.as_secs_f64(), increment.as_secs_f64()))
        }
        (None, limit) => Some(format!("1/{}", limit?.as_secs_f64())),
    }
}

/// A time control that cannot be played, such as `40/7200`, stays unless `timings` replace it.
pub(crate) fn write_timings(record: &mut Record, timings: &[Timing]) {
    if timings == read_timings(record) || timings.iter().all(|it| *it == Timing::default()) {
        return;
    }
    let is_even = timings.iter().all(|timing| *timing == timings[0]);
    set(record, TIME_CONTROL, timing_text(timings[0]).filter(|_| is_even));
    for (seat, &timing) in timings.iter().enumerate() {
        let tag = name_tag(record, Player::new(seat)) + TIME_CONTROL;
        set(record, &tag, timing_text(timing).filter(|_| !is_even));
    }
}

/// Notes the pending roll, where reading the record would not give it.
pub(crate) fn write_roll(record: &mut Record, game: &Referee, real_die: bool, was_typed: bool) {
    let roll = || game.roll().map(|face| face.name.to_owned());
    if real_die {
        let typed = if was_typed { roll() } else { None };
        record.set_tag(REAL_DIE, typed.as_deref().unwrap_or("-"));
    }
    set(record, ROLL, if game.is_roll_seeded() { None } else { roll() });
}

fn set(record: &mut Record, tag: &str, value: Option<String>) {
    match value {
        Some(value) => record.set_tag(tag, value),
        None => record.remove_tag(tag),
    }
}

/// The comment on a move that leaves `remaining` on its player's clock.
pub(crate) fn clock_comment(remaining: Duration) -> String {
    let seconds = remaining.as_secs();
    let face = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    format!("{CLOCK_COMMAND}{face}.{:03}]", remaining.subsec_millis())
}

pub(crate) fn read_clock_comment(comment: &str) -> Option<Duration> {
    let (_, rest) = comment.split_once(CLOCK_COMMAND)?;
    let (face, _) = rest.split_once(']')?;
    let add = |sum: f64, part: &str| Some(sum * 60.0 + part.trim().parse::<f64>().ok()?);
    let seconds = face.split(':').try_fold(0.0, add)?;
    (0.0..1e9).contains(&seconds).then(|| Duration::from_millis((seconds * 1e3).round() as u64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_keeps_the_time_to_the_millisecond() {
        let remaining = Duration::from_millis(3_725_042);
        assert_eq!(clock_comment(remaining), "[%clk 1:02:05.042]");
        assert_eq!(read_clock_comment(&clock_comment(remaining)), Some(remaining));
        assert_eq!(read_clock_comment("Good. [%clk 0:04:58]"), Some(Duration::from_secs(298)));
        assert_eq!(read_clock_comment("[%clk nan]"), None);
    }
}

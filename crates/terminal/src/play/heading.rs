//! Clocks: in the record as `[%clk]` comments, and ticking on the screen.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use oddboard_game::Game;
use oddboard_record::{Cursor, Record};
use oddboard_referee::{Clock, TimeControl};

const TAG: &str = "TimeControl";
const TICK: Duration = Duration::from_millis(200);

/// Notes `control` in the record, in seconds as PGN has it.
pub(super) fn set_control(record: &mut Record, control: TimeControl) {
    let (base, increment) = (control.base.as_secs_f64(), control.increment.as_secs_f64());
    record.set_tag(TAG, format!("{base}+{increment}"));
}

/// The record's time control, if it is a base time and an increment.
pub(super) fn control(record: &Record) -> Option<TimeControl> {
    let tag = record.tag(TAG)?;
    let (base, increment) = tag.split_once('+').unwrap_or((tag, "0"));
    format!("{base}s+{increment}s").parse().ok()
}

/// The clocks as the record's moves leave them.
pub(super) fn clock(record: &Record, control: TimeControl) -> Clock {
    let mut clock = Clock::new(control, record.start().players());
    let mut cursor = Cursor::new(record.start().clone());
    for ply in record.main_line().plies() {
        if let Some(remaining) = read_comment(ply.comment()) {
            clock.set(cursor.position().turn(), remaining);
        }
        cursor.step(ply.mv());
    }
    clock
}

/// The comment on a move that leaves `remaining` on its player's clock.
pub(super) fn comment(remaining: Duration) -> String {
    let (seconds, millis) = (remaining.as_secs(), remaining.subsec_millis());
    format!("[%clk {}:{:02}:{:02}.{millis:03}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn read_comment(comment: &str) -> Option<Duration> {
    let time = comment.split_once("[%clk ")?.1.split_once(']')?.0;
    let add = |sum: f64, part: &str| Some(sum * 60.0 + part.trim().parse::<f64>().ok()?);
    let seconds = time.split(':').try_fold(0.0, add)?;
    (0.0..1e9).contains(&seconds).then(|| Duration::from_millis((seconds * 1e3).round() as u64))
}

/// A clock's face: `4:05`, or `1:30:00`. It shows `0:00` only when the time is up.
pub(super) fn face(remaining: Duration) -> String {
    let seconds = remaining.as_millis().div_ceil(1000);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Keeps the top row of the terminal showing `heading` for as long as `work` takes.
pub(super) fn ticking<T>(heading: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    std::thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut shown = heading();
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let due = heading();
                if due != shown {
                    // One write, which puts the cursor back, so that typing is not disturbed.
                    let (mut screen, text) = (io::stdout(), format!("\x1b7\x1b[H{due}\x1b[K\x1b8"));
                    let _ = screen.write_all(text.as_bytes()).and_then(|()| screen.flush());
                    shown = due;
                }
            }
        });
        work()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_keeps_the_time_to_the_millisecond() {
        let remaining = Duration::from_millis(3_725_042);
        assert_eq!(comment(remaining), "[%clk 1:02:05.042]");
        assert_eq!(read_comment(&comment(remaining)), Some(remaining));
        assert_eq!(read_comment("Good. [%clk 0:04:58]"), Some(Duration::from_secs(298)));
        assert_eq!(read_comment("[%clk nan]"), None);
        assert_eq!(face(Duration::from_millis(1)), "0:01");
    }
}

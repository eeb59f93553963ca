//! The top line: who plays, and their clocks, which tick.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use oddboard_game::{Game, Notation, Player, excerpt, printable};
use oddboard_session::{Holder, Moment, Session};
use textwrap::core::display_width;

use super::seats::{self, people};
use crate::console::Console;

const TICK: Duration = Duration::from_millis(200);

pub(super) struct Heading {
    title: String,
    /// Who has each seat of a game for two, with the time that they had when this was made.
    players: Vec<(String, Option<Duration>)>,
    /// The seat whose clock runs on the screen.
    running: Option<Player>,
    made: Instant,
    width: usize,
}

impl Heading {
    pub(crate) fn new(title: &str, session: &Session, now: Moment, console: &Console) -> Self {
        let position = session.game().position();
        let player = |seat: Player| {
            let holder = match session.seats()[seat.index()].level() {
                Some(level) => format!("engine ({level})"),
                None if people(session).len() == 1 => "you".to_owned(),
                None => "person".to_owned(),
            };
            let name = excerpt(&position.player_name(seat));
            (format!("{name}: {holder}"), session.time_to_move(seat, now))
        };
        let mut title = title.to_owned();
        let mut players = Vec::new();
        if position.seats() <= 2 {
            players.extend(seats::all(position).map(player));
        } else if let Some(level) = session.seats().iter().find_map(Holder::level) {
            title += &format!("   {} players   engine: {level}", position.seats());
            if let [seat] = people(session)[..] {
                title += &format!("   you: {}", excerpt(&position.player_name(seat)));
            }
        }
        let running = session.turn().filter(|_| session.deadline().is_some() && console.redraws());
        Self { title, players, running, made: Instant::now(), width: console.width() }
    }

    pub(crate) fn text(&self) -> String {
        let mut title = self.title.as_str();
        let mut players = String::new();
        for (seat, (player, time)) in self.players.iter().enumerate() {
            let is_running = self.running == Some(Player::new(seat));
            let used = if is_running { self.made.elapsed() } else { Duration::ZERO };
            if is_running && time.is_some_and(|time| time < used) {
                title = "Time is up: press Enter";
            }
            players += &format!("   {player}");
            players.extend(time.map(|time| format!(" {}", clock_text(time.saturating_sub(used)))));
        }
        let whole = format!("{title}{players}");
        let fits = players.is_empty() || display_width(&whole) < self.width;
        printable(if fits { &whole } else { players.trim_start() })
    }

    /// Keeps the top row of the terminal up to date for as long as `work` takes.
    pub(crate) fn ticking<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.running.is_none() {
            return work();
        }
        std::thread::scope(|scope| {
            let (_working, done) = mpsc::channel::<()>();
            scope.spawn(move || {
                let mut shown = self.text();
                while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    let due = self.text();
                    if due != shown {
                        // One write, which puts the cursor back, so that typing is not disturbed.
                        let text = format!("\x1b7\x1b[H{due}\x1b[K\x1b8");
                        let mut screen = io::stdout();
                        let _ = screen.write_all(text.as_bytes()).and_then(|()| screen.flush());
                        shown = due;
                    }
                }
            });
            work()
        })
    }
}

/// `4:05`, or `1:30:00`. It shows `0:00` only when the time is up.
fn clock_text(remaining: Duration) -> String {
    let seconds = remaining.as_millis().div_ceil(1000);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

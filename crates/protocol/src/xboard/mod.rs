//! The engine's side of the XBoard protocol, version 2.

mod announcements;
mod commands;
mod highlight;
mod play;
mod timing;

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Read, Write};

use oddboard_game::{Move, Player};
use oddboard_referee::Referee;
use oddboard_search::Report;

use self::timing::Timing;
use crate::Offer;
use crate::lines::split_word;
use crate::settings::Settings;
use crate::thinker::{Event, Thinker};

/// Speaks the XBoard protocol until `quit`, or until the input has ended and all of it has been
/// answered. Each variant on offer should have a [`Frame`](oddboard_game::Frame).
///
/// A bad line is answered as the protocol prescribes. Only a failure to write, or to start a
/// thread, is an error.
///
/// ```
/// use oddboard_catalog::Games;
/// use oddboard_protocol::{Offer, serve_xboard};
/// use oddboard_referee::Catalog;
///
/// let offer = Offer::new(Games::builtin().find(&"chess".into())?, []);
/// let mut answers = Vec::new();
/// serve_xboard(&offer, "new\nsd 2\nusermove e2e4\n".as_bytes(), &mut answers)?;
/// assert!(answers.starts_with(b"move "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn serve_xboard(
    offer: &Offer,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let mut session = Session::new(offer, Thinker::listening_to(input)?, output);
    while !session.ending || session.activity.owes_an_answer() {
        session.step()?;
    }
    Ok(())
}

/// What the GUI has told the engine to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Force,
    Playing(Player),
    Analysing,
}

/// What the search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    Idle,
    Moving,
    /// Moving, after a `?`.
    Hurrying,
    Hinting,
    /// On the position after the expected reply. It only fills the hash table.
    Pondering,
    Analysing,
}

impl Activity {
    fn owes_an_answer(self) -> bool {
        matches!(self, Self::Moving | Self::Hurrying | Self::Hinting)
    }
}

struct Session<'a, W> {
    offer: &'a Offer,
    output: W,
    thinker: Thinker,
    settings: Settings,
    timing: Timing,
    game: Referee,
    /// Whether the last `setboard` was refused, so that `game` is not the GUI's.
    is_lost: bool,
    mode: Mode,
    activity: Activity,
    /// The moves that analysis is to leave out.
    excluded: Vec<Move>,
    /// The latest of the last search for a move, or of the analysis.
    report: Option<Report>,
    /// The reply that the engine expects in this position.
    expected: Option<Move>,
    posts: bool,
    ponders: bool,
    /// Commands that came while an answer was owed, to be obeyed after it.
    waiting: VecDeque<String>,
    ending: bool,
}

impl<'a, W: Write> Session<'a, W> {
    fn new(offer: &'a Offer, thinker: Thinker, output: W) -> Self {
        Self {
            offer,
            output,
            thinker,
            settings: Settings::default(),
            timing: Timing::default(),
            game: Referee::new(offer.opening(), fastrand::u64(..)),
            is_lost: false,
            mode: Mode::Playing(Player::new(1)),
            activity: Activity::Idle,
            excluded: Vec::new(),
            report: None,
            expected: None,
            posts: false,
            ponders: false,
            waiting: VecDeque::new(),
            ending: false,
        }
    }

    fn step(&mut self) -> io::Result<()> {
        match self.thinker.next_event() {
            Event::Line(Ok(line)) => self.waiting.push_back(line),
            Event::Line(Err(error)) => self.say(format!("Error ({error}): ..."))?,
            Event::EndOfInput => self.ending = true,
            Event::Progress(report) => self.show_progress(report)?,
            Event::Done(Some(report)) => self.conclude(report)?,
            Event::Done(None) | Event::Text(_) => {}
        }
        while let Some(line) = self.next_command() {
            self.obey(&line)?;
        }
        Ok(())
    }

    /// The next command, once it may be obeyed. Some end the search for a move, or hurry it.
    fn next_command(&mut self) -> Option<String> {
        const URGENT: [&str; 6] = ["?", "force", "new", "result", "analyze", "quit"];
        if self.activity == Activity::Moving {
            let mut commands = self.waiting.iter().map(|line| split_word(line).0);
            if commands.find(|command| URGENT.contains(command))? == "?" {
                self.thinker.stop();
                self.activity = Activity::Hurrying;
            } else {
                self.rest();
            }
        }
        if self.activity.owes_an_answer() { None } else { self.waiting.pop_front() }
    }

    /// Drops the search, whatever it is for.
    fn rest(&mut self) {
        self.thinker.abandon();
        self.activity = Activity::Idle;
    }

    fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.output.write_all(format!("{text}\n").as_bytes())?;
        self.output.flush()
    }
}

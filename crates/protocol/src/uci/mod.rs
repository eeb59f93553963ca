//! The engine's side of UCI.

mod go;
mod options;
mod position;
mod reports;

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Read, Write};

use oddboard_game::{excerpt, printable};
use oddboard_search::{Report, Signal};

use self::go::Go;
use self::options::Change;
use self::position::Board;
use crate::Offer;
use crate::lines::split_word;
use crate::settings::Settings;
use crate::thinker::{Event, Thinker};

/// Speaks UCI until `quit`, or until the input has ended and all of it has been answered.
///
/// A bad line is answered with an `info string`, and changes nothing. Only a failure to write, or
/// to start a thread, is an error.
pub fn serve_uci(
    offer: &Offer,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let mut session = Session {
        offer,
        output,
        settings: Settings::default(),
        board: Board::new(offer.opening()),
        thinker: Thinker::listening_to(input)?,
        search: None,
        waiting: VecDeque::new(),
        ending: false,
    };
    while !session.ending || session.search.is_some() {
        session.step()?;
    }
    Ok(())
}

/// Far deeper than any count could finish, and shallow enough for the stack.
const DEEPEST_PERFT: u32 = 64;

const COMMANDS: [&str; 12] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
    "d",
];

/// A `go` that has not had its `bestmove`.
struct Search {
    signal: Signal,
    infinite: bool,
    /// Whether it would end without a `stop`, pondering aside.
    limited: bool,
    /// Its result, kept back until `stop` or `ponderhit`.
    result: Option<Report>,
}

impl Search {
    fn keeps_back(&self) -> bool {
        (self.infinite || self.signal.is_pondering()) && !self.signal.is_stopped()
    }
}

struct Session<'a, W> {
    offer: &'a Offer,
    output: W,
    settings: Settings,
    board: Board,
    thinker: Thinker,
    search: Option<Search>,
    /// Commands that came during a search, to be obeyed after it.
    waiting: VecDeque<(&'static str, String)>,
    ending: bool,
}

impl<W: Write> Session<'_, W> {
    fn step(&mut self) -> io::Result<()> {
        match self.thinker.next_event() {
            Event::Line(Ok(line)) => self.hear(&line)?,
            Event::Line(Err(error)) => self.complain(error)?,
            Event::EndOfInput => self.ending = true,
            Event::Progress(report) => self.say(reports::info(self.board.position(), &report))?,
            Event::Text(text) => self.say(text)?,
            Event::Done(None) => self.search = None,
            Event::Done(report) => self.search.iter_mut().for_each(|it| it.result = report.clone()),
        }
        loop {
            self.settle_search()?;
            let Some((command, rest)) = self.next_waiting() else { return Ok(()) };
            self.obey(command, &rest)?;
        }
    }

    fn next_waiting(&mut self) -> Option<(&'static str, String)> {
        let (command, _) = self.waiting.front()?;
        let is_due = self.search.is_none() || ["stop", "ponderhit"].contains(command);
        if is_due { self.waiting.pop_front() } else { None }
    }

    /// Stops a search that nothing else could stop, and gives a `bestmove` that is due.
    fn settle_search(&mut self) -> io::Result<()> {
        let Some(search) = &mut self.search else { return Ok(()) };
        let is_in_the_way = self.ending || self.waiting.iter().any(|&(command, _)| command == "go");
        if is_in_the_way && (search.keeps_back() || !search.limited) {
            search.signal.stop();
        }
        if !search.keeps_back()
            && let Some(report) = search.result.take()
        {
            self.search = None;
            self.say(reports::conclusion(self.board.position(), &report))?;
        }
        Ok(())
    }

    fn hear(&mut self, line: &str) -> io::Result<()> {
        match find_command(line) {
            None => self.complain(format!("unknown command `{}`", excerpt(line))),
            Some(_) if self.ending => Ok(()),
            Some((command @ ("stop" | "ponderhit"), rest)) => {
                // It is also meant for a `go` that has yet to start.
                if self.waiting.iter().any(|&(command, _)| command == "go") {
                    self.waiting.push_back((command, String::new()));
                }
                self.obey(command, rest)
            }
            Some((command @ ("isready" | "quit"), rest)) => self.obey(command, rest),
            Some((command, rest)) => {
                self.waiting.push_back((command, rest.to_owned()));
                Ok(())
            }
        }
    }

    fn obey(&mut self, command: &str, rest: &str) -> io::Result<()> {
        match command {
            "uci" => self.say(options::introduction(self.offer))?,
            "isready" => {
                self.thinker.prepare(self.board.game().variant(), self.settings.hash_mb);
                self.say("readyok")?;
            }
            "setoption" => self.set_option(rest)?,
            "ucinewgame" => {
                self.thinker.forget();
                self.board = Board::new(self.board.game().variant());
            }
            "position" => self.board.set(rest).or_else(|error| self.complain(error))?,
            "go" => self.go(rest)?,
            "stop" => self.search.iter().for_each(|search| search.signal.stop()),
            "ponderhit" => self.search.iter().for_each(|search| search.signal.set_pondering(false)),
            "quit" => {
                self.ending = true;
                self.waiting.clear();
                self.obey("stop", "")?;
            }
            "d" => self.say(reports::description(self.board.position()))?,
            _ => {}
        }
        Ok(())
    }

    fn set_option(&mut self, text: &str) -> io::Result<()> {
        match options::set(text, &mut self.settings, self.offer) {
            Ok(Change::Settings) => {}
            Ok(Change::ClearHash) => self.thinker.forget(),
            Ok(Change::Variant(variant)) => self.board = Board::new(variant),
            Err(error) => self.complain(error)?,
        }
        Ok(())
    }

    fn go(&mut self, text: &str) -> io::Result<()> {
        let game = self.board.game().clone();
        let go = Go::read(text, &game, &self.settings);
        go.complaints.iter().try_for_each(|complaint| self.complain(complaint))?;
        if go.perft > Some(DEEPEST_PERFT) {
            return self.complain(format!("`perft` goes to depth {DEEPEST_PERFT} at most"));
        }
        let signal = go.request.signal.clone();
        let limited = go.is_limited();
        let infinite = go.infinite && go.perft.is_none();
        self.search = Some(Search { signal: signal.clone(), infinite, limited, result: None });
        let Some(depth) = go.perft else { return self.thinker.search(game, go.request) };
        self.thinker.start(signal.clone(), move |_, tell| {
            reports::divide(game.position(), depth, &signal, |text| tell(Event::Text(text)));
            None
        })
    }

    fn complain(&mut self, error: impl Display) -> io::Result<()> {
        self.say(format!("info string error: {}", printable(&error.to_string())))
    }

    fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.output.write_all(format!("{text}\n").as_bytes())?;
        self.output.flush()
    }
}

/// The first command in `line`, and what follows it. The protocol says to skip unknown words.
fn find_command(mut line: &str) -> Option<(&'static str, &str)> {
    while !line.is_empty() {
        let (word, rest) = split_word(line);
        if let Some(command) = COMMANDS.into_iter().find(|&command| command == word) {
            return Some((command, rest));
        }
        line = rest;
    }
    None
}

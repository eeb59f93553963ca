//! The engine's side of UCI.

mod go;
mod options;
mod position;
mod reports;

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use oddboard_game::{excerpt, printable};
use oddboard_referee::Variant;
use oddboard_search::Signal;

use self::go::Go;
use self::options::Change;
use self::position::Board;
use crate::Offer;
use crate::lines::split_word;
use crate::offer::protocol_name;
use crate::settings::Settings;
use crate::thinker::{Event, Thinker};

/// Speaks UCI until `quit`, or until the input has ended and all of it has been answered.
///
/// A bad line is answered with an `info string`, and changes nothing; but after a refused position,
/// `go` has no move. Only a failure to write, or to start a thread, is an error.
///
/// ```
/// use oddboard_catalog::Games;
/// use oddboard_protocol::{Offer, serve_uci};
/// use oddboard_referee::Catalog;
///
/// let offer = Offer::new(Games::builtin().find(&"chess".into())?, []);
/// let commands = "position startpos moves f2f3 e7e5 g2g4\ngo mate 1\n";
/// let mut answers = Vec::new();
/// serve_uci(&offer, commands.as_bytes(), &mut answers)?;
/// assert!(answers.ends_with(b"bestmove d8h4\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn serve_uci(
    offer: &Offer,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let mut session = Session {
        offer: offer.clone(),
        output,
        settings: Settings::default(),
        board: Board::new(offer.opening()),
        tables: None,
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
    /// Its last `info` and its `bestmove`, kept back until `stop` or `ponderhit`.
    answer: Option<String>,
}

impl Search {
    fn keeps_back(&self) -> bool {
        (self.infinite || self.signal.is_pondering()) && !self.signal.is_stopped()
    }
}

/// A command that waits for its turn.
struct Order {
    command: &'static str,
    rest: String,
    /// Whether a `stop` or a `ponderhit` came after it. They are also meant for a `go` yet to start.
    is_stopped: bool,
    is_hit: bool,
}

struct Session<W> {
    offer: Offer,
    output: W,
    settings: Settings,
    board: Board,
    tables: Option<PathBuf>,
    thinker: Thinker,
    search: Option<Search>,
    /// Commands that came during a search, to be obeyed after it.
    waiting: VecDeque<Order>,
    ending: bool,
}

impl<W: Write> Session<W> {
    fn step(&mut self) -> io::Result<()> {
        match self.thinker.next_event() {
            Event::Line(Ok(line)) => self.hear(&line)?,
            Event::Line(Err(error)) => {
                self.complain(&error)?;
                if error.first_word == "position" {
                    self.hear("position")?;
                }
            }
            Event::EndOfInput => self.ending = true,
            Event::Progress(report) => self.say(reports::info(self.board.position(), &report))?,
            Event::Text(text) => self.say(text)?,
            Event::Done(None) => self.search = None,
            Event::Done(Some(report)) => {
                if let Some(search) = &mut self.search {
                    search.answer = Some(reports::conclusion(self.board.position(), &report));
                }
            }
        }
        self.settle_search()?;
        while self.search.is_none()
            && let Some(order) = self.waiting.pop_front()
        {
            self.obey(&order)?;
            self.settle_search()?;
        }
        Ok(())
    }

    /// Stops a search that nothing else could stop, and gives a `bestmove` that is due.
    fn settle_search(&mut self) -> io::Result<()> {
        let Some(search) = &mut self.search else { return Ok(()) };
        let is_endless = search.keeps_back() || !search.limited;
        if is_endless && (self.ending || self.waiting.iter().any(|order| order.command == "go")) {
            search.signal.stop();
        }
        if !search.keeps_back()
            && let Some(answer) = search.answer.take()
        {
            self.search = None;
            self.say(answer)?;
        }
        Ok(())
    }

    /// Obeys a command that cannot wait, and queues any other.
    fn hear(&mut self, line: &str) -> io::Result<()> {
        match find_command(line) {
            None => self.complain(format!("unknown command `{}`", excerpt(line)))?,
            Some(_) if self.ending => {}
            Some((command @ ("stop" | "quit"), _)) => {
                self.search.iter().for_each(|search| search.signal.stop());
                self.waiting.iter_mut().for_each(|order| order.is_stopped = true);
                self.ending = command == "quit";
            }
            Some(("ponderhit", _)) => {
                self.search.iter().for_each(|search| search.signal.set_pondering(false));
                self.waiting.iter_mut().for_each(|order| order.is_hit = true);
            }
            Some(("isready", _)) => {
                self.thinker.prepare(self.board.game().variant(), self.settings.hash_mb);
                self.say("readyok")?;
            }
            Some((command, rest)) => {
                let rest = rest.to_owned();
                self.waiting.push_back(Order { command, rest, is_stopped: false, is_hit: false });
            }
        }
        Ok(())
    }

    fn obey(&mut self, order: &Order) -> io::Result<()> {
        match order.command {
            "uci" => self.say(options::introduction(&self.offer))?,
            "setoption" => self.set_option(&order.rest)?,
            "ucinewgame" => {
                self.thinker.forget();
                self.board = Board::new(self.board.game().variant());
            }
            "position" => self.board.set(&order.rest).or_else(|error| self.complain(error))?,
            "go" => self.go(order)?,
            "d" => self.say(reports::description(self.board.position()))?,
            _ => {}
        }
        Ok(())
    }

    fn set_option(&mut self, text: &str) -> io::Result<()> {
        match options::set(text, &mut self.settings, &mut self.offer) {
            Ok(Change::Settings) => {}
            Ok(Change::ClearHash) => self.thinker.forget(),
            Ok(Change::Variant(variant)) => self.begin(&variant)?,
            Ok(Change::Tables(folder)) => {
                self.tables = folder;
                let offered = self.offer.find(protocol_name(self.board.game().variant()));
                self.begin(&offered.unwrap_or(self.offer.standard()).clone())?;
            }
            Ok(Change::Offer(refusals)) => {
                refusals.iter().try_for_each(|refusal| self.complain(refusal))?;
                self.say(format!("option name {}", options::variant_option(&self.offer)))?;
            }
            Err(error) => self.complain(error)?,
        }
        Ok(())
    }

    /// Sets up the start of `variant`, with its endgame tables if they can be read.
    fn begin(&mut self, variant: &Variant) -> io::Result<()> {
        self.thinker.renew();
        self.board = Board::new(variant);
        if let Some(folder) = self.tables.as_ref().filter(|_| variant.supports_tablebase()) {
            match variant.with_tablebase(folder) {
                Ok(variant) => self.board = Board::new(&variant),
                Err(error) => self.complain(error)?,
            }
        }
        Ok(())
    }

    fn go(&mut self, order: &Order) -> io::Result<()> {
        let game = self.board.game().clone();
        let go = Go::read(&order.rest, &game, &self.settings);
        go.complaints.iter().try_for_each(|complaint| self.complain(complaint))?;
        if go.perft > Some(DEEPEST_PERFT) {
            return self.complain(format!("`perft` goes to depth {DEEPEST_PERFT} at most"));
        }
        let signal = go.request.signal.clone();
        if order.is_stopped {
            signal.stop();
        }
        if order.is_hit {
            signal.set_pondering(false);
        }
        let infinite = go.infinite && go.perft.is_none();
        let search =
            Search { signal: signal.clone(), infinite, limited: go.is_limited(), answer: None };
        if self.board.is_lost() {
            if go.perft.is_none() {
                self.search = Some(Search { answer: Some("bestmove 0000".to_owned()), ..search });
            }
            return self.complain("the last position was refused, so there is none to search");
        }
        self.search = Some(search);
        let Some(depth) = go.perft else { return self.thinker.search(game, go.request, infinite) };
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

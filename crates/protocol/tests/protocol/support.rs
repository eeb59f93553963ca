//! A GUI's end of a conversation.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write, pipe};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use oddboard_catalog::Games;
use oddboard_protocol::Offer;
use oddboard_referee::{Catalog, Variant};

/// White mates with `a1a8`.
pub(crate) const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

pub(crate) type Server = fn(&Offer, PipeReader, PipeWriter) -> io::Result<()>;

pub(crate) fn variant(name: &str) -> Variant {
    Games::builtin().find(&name.into()).unwrap()
}

pub(crate) fn offer() -> Offer {
    Offer::new(variant("chess"), ["tencubed", "omega"].map(variant))
}

pub(crate) struct Gui {
    input: Option<PipeWriter>,
    lines: Receiver<String>,
}

impl Gui {
    pub(crate) fn of(serve: Server) -> Self {
        let (hears, input) = pipe().unwrap();
        let (output, says) = pipe().unwrap();
        let (sender, lines) = channel();
        thread::spawn(move || serve(&offer(), hears, says));
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        Self { input: Some(input), lines }
    }

    /// Sends `commands`, and gives the lines up to and with the first that starts with `last`.
    #[track_caller]
    pub(crate) fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        writeln!(self.input.as_ref().unwrap(), "{commands}").unwrap();
        let mut lines = Vec::<String>::new();
        let since = Instant::now();
        while !lines.last().is_some_and(|line| line.starts_with(last)) {
            let line =
                self.lines.recv_timeout(Duration::from_secs(30).saturating_sub(since.elapsed()));
            lines.push(line.unwrap_or_else(|_| panic!("no `{last}` after {lines:#?}")));
        }
        lines
    }

    /// Sends `commands`, and gives the first line that starts with `start`.
    #[track_caller]
    pub(crate) fn answer(&mut self, commands: &str, start: &str) -> String {
        self.ask(commands, start).pop().unwrap()
    }

    /// Sends `commands`, closes the input, and gives all that is said until the engine ends.
    pub(crate) fn finish(mut self, commands: &str) -> Vec<String> {
        writeln!(self.input.take().unwrap(), "{commands}").unwrap();
        self.lines.iter().collect()
    }
}

/// Those of `lines` that start with `start`.
pub(crate) fn starting<'a>(lines: &'a [String], start: &str) -> Vec<&'a str> {
    lines.iter().map(String::as_str).filter(|line| line.starts_with(start)).collect()
}

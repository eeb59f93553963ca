//! This test program, started again as an engine: our own, with a flaw in what it says.

use std::io::{self, Read, Write};
use std::process::exit;

use oddboard_protocol::{Entrant, serve_uci, serve_xboard};

use crate::support::offer;

/// An engine that speaks `protocol`, and shows `flaw` in place of its second move.
pub(crate) fn entrant(protocol: &str, flaw: &str, settings: &str) -> Entrant {
    let program = std::env::current_exe().unwrap();
    let harness = "--ignored --nocapture --exact mock::engine";
    // The harness takes the last two words for the names of other tests.
    let arguments = format!("{harness} 'flaw:{flaw}' {protocol}");
    format!("'{protocol}:{}' name=mock {settings} -- {arguments}", program.display())
        .parse()
        .unwrap()
}

struct Flawed {
    flaw: String,
    moves: usize,
}

impl Write for Flawed {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let is_move = String::from_utf8_lossy(text).contains("move ");
        self.moves += usize::from(is_move);
        let line = String::from_utf8_lossy(text);
        match self.flaw.as_str() {
            "old moves" => write!(io::stdout(), "{}", line.replace("move ", "7. ... "))?,
            "no nps" if line.contains("pong") => {
                write!(io::stdout(), "Error (unknown command): nps\n{line}")?;
            }
            "no nps" | "mortal" => io::stdout().write_all(text)?,
            flaw if flaw == "none" || !is_move || self.moves != 2 => {
                io::stdout().write_all(text)?
            }
            "crash" => {
                writeln!(io::stderr(), "out of cheese")?;
                exit(3)
            }
            "freeze" => loop {
                std::thread::park();
            },
            "babble" => loop {
                writeln!(io::stdout(), "info string hm")?;
            },
            words => writeln!(io::stdout(), "{words}")?,
        }
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Standard input, for an engine that may not survive the end of a game.
struct Mortal {
    dies_on_result: bool,
}

impl Read for Mortal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = io::stdin().read(buffer)?;
        if self.dies_on_result && String::from_utf8_lossy(&buffer[..length]).contains("result ") {
            exit(4);
        }
        Ok(length)
    }
}

#[test]
#[ignore = "the entry point of the mock engine, which other tests start"]
fn engine() -> io::Result<()> {
    let Some(flaw) = std::env::args().find_map(|it| Some(it.strip_prefix("flaw:")?.to_owned()))
    else {
        return Ok(());
    };
    // Ends the line that the harness has begun.
    writeln!(io::stdout())?;
    let input = Mortal { dies_on_result: flaw == "mortal" };
    let output = Flawed { flaw, moves: 0 };
    match std::env::args().next_back().as_deref() {
        Some("uci") => serve_uci(&offer(), io::stdin(), output),
        _ => serve_xboard(&offer(), input, output),
    }
}

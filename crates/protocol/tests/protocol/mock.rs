//! This test program, started again as an engine: our own, with a flaw in what it says.

use std::io::{self, Write};
use std::process::exit;

use oddboard_protocol::{Entrant, serve_uci, serve_xboard};

use crate::support::offer;

/// An engine that speaks `protocol`, and shows `flaw` in place of its second move.
pub fn entrant(protocol: &str, flaw: &str, settings: &str) -> Entrant {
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
        match self.flaw.as_str() {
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

#[test]
#[ignore = "the entry point of the mock engine, which other tests start"]
fn engine() -> io::Result<()> {
    let Some(flaw) = std::env::args().find_map(|it| Some(it.strip_prefix("flaw:")?.to_owned()))
    else {
        return Ok(());
    };
    // Ends the line that the harness has begun.
    writeln!(io::stdout())?;
    let output = Flawed { flaw, moves: 0 };
    match std::env::args().next_back().as_deref() {
        Some("uci") => serve_uci(&offer(), io::stdin(), output),
        _ => serve_xboard(&offer(), io::stdin(), output),
    }
}

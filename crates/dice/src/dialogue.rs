//! Talking a line at a time.

use std::io::{self, BufRead, Read, Write};

/// The rest of a longer line is skipped.
const MOST_LINE_BYTES: u64 = 4096;

/// One of the generator's modes, as lines in and text out.
pub trait Dialogue {
    /// What is shown before the first line.
    fn greeting(&self) -> String;

    /// Acts on one line.
    fn answer(&mut self, line: &str) -> Reply;
}

/// The answer to one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// It was done, and this is to be shown.
    Text(String),
    /// Nothing was done, for this reason.
    Refusal(String),
    /// The players are leaving.
    Quit,
}

/// Answers each line of `input` until it ends or says to quit. Blank lines are skipped.
pub fn converse(
    dialogue: &mut impl Dialogue,
    mut input: impl BufRead,
    mut output: impl Write,
    mut refusals: impl Write,
) -> io::Result<()> {
    writeln!(output, "{}", dialogue.greeting())?;
    output.flush()?;
    while let Some(line) = read_line(&mut input)? {
        for line in line.lines().map(str::trim).filter(|line| !line.is_empty()) {
            match dialogue.answer(line) {
                Reply::Text(text) => writeln!(output, "{text}")?,
                Reply::Refusal(text) => writeln!(refusals, "{text}")?,
                Reply::Quit => return output.flush(),
            }
        }
        output.flush()?;
    }
    Ok(())
}

/// Decodes a line at a time, since the next may wait on the answer to this one.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MOST_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == MOST_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    // Without its mark and its zero bytes, UTF-16 spells keys and moves as ASCII does.
    bytes.retain(|byte| ![0, 0xfe, 0xff].contains(byte));
    Ok(Some(oddboard_files::decode(&bytes)))
}

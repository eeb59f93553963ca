//! The switchboard on a terminal: single keys, with the switches shown below the rolls.

use std::io::{self, Write};

use console::{Key, Term, measure_text_width, style};
use oddboard_casual::FACES;
use oddboard_game::Side;

use crate::message::Message;
use crate::switchboard::SWITCH_KEYS;
use crate::{Dialogue, Reply, Switchboard};

/// What the keys of the commands type in the Russian layout.
const RUSSIAN_KEYS: [(char, char); 6] =
    [('ц', 'w'), ('и', 'b'), ('к', 'r'), ('т', 'n'), ('р', 'h'), ('й', 'q')];

/// Runs `generator` on single keys until the players quit. Standard input and output must be a
/// terminal.
pub fn take_keys(generator: &mut Switchboard) -> io::Result<()> {
    let mut terminal = Term::buffered_stdout();
    if !terminal.is_term() {
        return Err(io::Error::other("single keys need a terminal"));
    }
    let mut news = style(generator.greeting()).bold().to_string();
    loop {
        let panel = panel(generator);
        writeln!(terminal, "{news}\n{}", panel.join("\n"))?;
        terminal.flush()?;
        let reply = generator.answer(&read_command(&terminal)?);
        let width = usize::from(terminal.size().1).max(1);
        let rows = panel.iter().map(|line| measure_text_width(line).div_ceil(width).max(1));
        terminal.clear_last_lines(rows.sum())?;
        news = match reply {
            Reply::Text(text) if is_roll(&text) => style(text).bold().to_string(),
            Reply::Text(text) => text,
            Reply::Refusal(text) => style(text).red().to_string(),
            Reply::Quit => return terminal.flush(),
        };
    }
}

/// In every language a roll is one line that begins with its move number.
fn is_roll(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains('\n')
}

fn read_command(terminal: &Term) -> io::Result<String> {
    loop {
        return Ok(match terminal.read_key_raw()? {
            Key::Enter | Key::Char(' ') => "next".to_owned(),
            Key::CtrlC | Key::Char('\u{4}') => "quit".to_owned(),
            Key::Char(typed) if !typed.is_control() => {
                let typed = typed.to_lowercase().next().unwrap_or(typed);
                let latin = RUSSIAN_KEYS.iter().find(|&&(russian, _)| russian == typed);
                latin.map_or(typed, |&(_, latin)| latin).to_string()
            }
            _ => continue,
        });
    }
}

fn panel(generator: &Switchboard) -> Vec<String> {
    let language = &generator.language;
    let widths = Side::BOTH.map(|side| measure_text_width(language.side(side)));
    let row = |side: Side| {
        let padding = " ".repeat(widths[0].max(widths[1]) - widths[side.index()]);
        let switches = SWITCH_KEYS[side.index()].iter().zip(generator.switches[side.index()]);
        let cells = switches.zip(FACES).map(|((key, on), face)| {
            let kind = language.kind(face.letter);
            // Dots as well as dimness, for a terminal without colour.
            match on {
                true => format!("  {} {kind}", style(key).cyan()),
                false => {
                    let dots = "·".repeat(measure_text_width(kind));
                    format!("  {} {}", style(key).cyan(), style(dots).dim())
                }
            }
        });
        format!("{}{padding}{}", language.side(side), cells.collect::<String>())
    };
    let [rolls, others] = [Message::RollKeys, Message::OtherKeys]
        .map(|it| style(language.text(it)).dim().to_string());
    vec![String::new(), row(Side::White), row(Side::Black), rolls, others]
}

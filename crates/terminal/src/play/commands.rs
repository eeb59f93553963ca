//! What is typed at the prompt.

use oddboard_game::Notation;
use oddboard_referee::Referee;
use oddboard_search::Level;
use oddboard_session::{Session, Waiting};

use super::error::PlayError;
use super::host::Host;
use super::seats::people;
use super::typed_move::try_move;
use super::{actions, showing};
use crate::layout::command_names;
use crate::misspelling::suggestion;

/// Each command as it is typed, and what it does.
const COMMANDS: [(&str, &str); 15] = [
    ("moves [SQUARE]", "list your moves, or mark those of one piece"),
    ("hint", "suggest a move"),
    ("eval", "say who stands better"),
    ("analyse [SECONDS]", "show the best lines"),
    ("undo, redo", "take back your last move, or play it again"),
    ("draw, resign", "offer a draw, or give up"),
    ("level [LEVEL]", "change how well the engine plays"),
    ("roll FACE", "use the roll of a real die"),
    ("flip", "turn the board"),
    ("glyphs", "switch between letters and chess symbols"),
    ("rules [TOPIC]", "teach the game, or one piece"),
    ("history, position", "list the moves so far, or write the position as text"),
    ("review [PLY]", "step through the game so far, with the engine"),
    ("save FILE", "keep the game in a new file from now on"),
    ("help, quit", "show this list, or leave, as Ctrl-C and Ctrl-D do"),
];

/// Whether to stay at the prompt.
#[derive(PartialEq, Eq)]
pub(super) enum Flow {
    Stay,
    Leave,
}

pub(super) fn obey(host: &mut Host, line: &str) -> Result<Flow, PlayError> {
    let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let waiting = host.session.waiting();
    let is_over = matches!(waiting, Waiting::Over) || people(&host.session).is_empty();
    let commands = commands(host.session.game());
    match (word.to_lowercase().as_str(), argument.trim()) {
        ("", _) if !host.view.console.is_attended() => {}
        ("" | "board", _) => host.view.invalidate(),
        ("quit" | "exit", _) => return Ok(Flow::Leave),
        ("help" | "?", "") => showing::help(host, &commands)?,
        ("rules" | "help", topic) => showing::rules(host, topic)?,
        ("history", _) => showing::history(&mut host.view)?,
        ("position" | "fen", _) => showing::position(host)?,
        ("review", ply) => showing::review(host, ply)?,
        ("flip", _) => host.view.flip(&host.session),
        ("glyphs", _) => host.view.switch_glyphs(),
        ("undo" | "takeback", _) => actions::undo(host)?,
        ("redo", _) => actions::redo(host)?,
        ("save", path) => actions::save_as(host, path)?,
        ("eval", _) => showing::evaluation(host)?,
        ("analyse" | "analyze", seconds) => showing::analysis(host, seconds)?,
        ("roll", face) => actions::take_roll(host, face)?,
        ("level", name) if !is_over => actions::set_level(host, name)?,
        ("draw", _) if !is_over => actions::offer_draw(host)?,
        ("resign", _) if !is_over => {
            return Ok(if actions::resign(host)? { Flow::Stay } else { Flow::Leave });
        }
        _ if matches!(waiting, Waiting::Roll(_)) => actions::take_roll(host, line)?,
        (word, _) if is_over => {
            let names = command_names(&commands);
            let slip = suggestion(word, &names).filter(|_| !names.contains(&word));
            host.view.tell(slip.unwrap_or_else(|| "The game is over.".to_owned()))?;
        }
        ("moves", square) => showing::moves(host, square)?,
        ("hint", _) => showing::hint(host)?,
        _ => try_move(host, line, &command_names(&commands))?,
    }
    Ok(Flow::Stay)
}

/// The lines that Tab completes to.
pub(super) fn offers(session: &Session) -> Vec<String> {
    let game = session.game();
    let position = game.position();
    if let Waiting::Roll(_) = session.waiting() {
        return game.faces().iter().map(|face| face.name.to_owned()).collect();
    }
    let mut offers = Vec::new();
    for mv in game.allowed_moves() {
        offers.push(position.short_move(mv));
        offers.extend(position.gesture(mv).from.map(|from| format!("moves {from}")));
    }
    offers.extend(command_names(&commands(game)).into_iter().map(str::to_owned));
    offers.extend(game.faces().iter().map(|face| format!("roll {}", face.name)));
    offers.extend(Level::ALL.iter().map(|level| format!("level {level}")));
    let topics = position.guide().sections.into_iter();
    offers.extend(topics.map(|topic| format!("rules {}", topic.heading.to_lowercase())));
    offers.sort();
    offers.dedup();
    offers
}

/// The commands that make sense in `game`.
fn commands(game: &Referee) -> Vec<(&'static str, &'static str)> {
    let has_die = !game.faces().is_empty();
    COMMANDS.into_iter().filter(|(usage, _)| has_die || !usage.starts_with("roll")).collect()
}

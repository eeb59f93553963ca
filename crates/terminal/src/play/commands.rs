//! What is typed at the prompt.

use std::path::PathBuf;

use oddboard_game::{Game, MoveError, Notation};
use oddboard_referee::Referee;
use oddboard_session::{Action, Ruling, Session, Waiting};

use super::choice::{ask_choice, is_one_gesture};
use super::error::PlayError;
use super::host::Host;
use super::saving::GameFile;
use super::seats::people;
use super::showing::{show_help, show_hint, show_history, show_moves, show_rules};

/// Each command as it is typed, and what it does.
const COMMANDS: [(&str, &str); 12] = [
    ("moves [SQUARE]", "list your moves, or mark those of one piece"),
    ("hint", "suggest a move"),
    ("undo", "take back your last move"),
    ("flip", "turn the board"),
    ("rules [TOPIC]", "teach the game, or one piece"),
    ("history", "list the moves so far"),
    ("position", "write the position as text"),
    ("roll FACE", "use the roll of a real die"),
    ("save FILE", "keep the game in a new file from now on"),
    ("resign", "give up"),
    ("help", "show this list"),
    ("quit", "leave; Ctrl-C and Ctrl-D do so too"),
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
    match (word.to_lowercase().as_str(), argument.trim()) {
        ("", _) if !host.view.console.is_attended() => {}
        ("" | "board", _) => host.view.invalidate(),
        ("quit" | "exit", _) => return Ok(Flow::Leave),
        ("help" | "?", _) => show_help(host, &commands(host.session.game()))?,
        ("rules", topic) => show_rules(host, topic)?,
        ("history", _) => show_history(&mut host.view)?,
        ("position" | "fen", _) => {
            host.view.tell(host.session.game().position().position_text())?
        }
        ("flip", _) => host.view.flip(&host.session),
        ("undo", _) => undo(host)?,
        ("save", path) => save_as(host, path)?,
        _ if matches!(waiting, Waiting::Over) => host.view.tell("The game is over.")?,
        ("roll", face) => take_roll(host, face)?,
        ("resign", _) if !people(&host.session).is_empty() => return resign(host),
        _ if matches!(waiting, Waiting::Roll(_)) => take_roll(host, line)?,
        ("moves", square) => show_moves(host, square)?,
        ("hint", _) => show_hint(host)?,
        _ => try_move(host, without_number(line))?,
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
    let words = commands(game).into_iter().filter_map(|(usage, _)| usage.split(' ').next());
    offers.extend(words.map(str::to_owned));
    offers.extend(game.faces().iter().map(|face| format!("roll {}", face.name)));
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

fn try_move(host: &mut Host, text: &str) -> Result<(), PlayError> {
    let game = host.session.game();
    let chosen = match game.read_move(text) {
        Ok(mv) => Some(mv),
        Err(MoveError::Ambiguous { moves, .. }) if is_one_gesture(game, &moves) => {
            ask_choice(&mut host.view, game, text, &moves)?
        }
        Err(error) => return host.view.tell(format!("{error}.{}", advice(game, text, &error))),
    };
    chosen.map_or(Ok(()), |mv| host.carry_out(host.decide(Action::Move(mv))))
}

fn advice(game: &Referee, text: &str, error: &MoveError) -> String {
    let MoveError::Illegal { reason, .. } = error else { return String::new() };
    match recased(game, text) {
        Some(meant) => format!(" Did you mean {meant}?"),
        None if reason.is_none() => " Type `moves` for the legal ones, or `help`.".to_owned(),
        None => String::new(),
    }
}

/// The move that `text` would be with other capitals. It is only suggested: `bc4` is not `Bc4`.
fn recased(game: &Referee, text: &str) -> Option<String> {
    let lower = text.to_lowercase();
    let (first, rest) = lower.split_at_checked(1)?;
    let tries = [first.to_uppercase() + rest, text.to_uppercase(), lower.clone()];
    let mv = tries.iter().find_map(|text| game.read_move(text).ok())?;
    Some(game.position().short_move(mv))
}

fn take_roll(host: &mut Host, face: &str) -> Result<(), PlayError> {
    host.carry_out(host.session.rule(Ruling::Roll(face.to_owned()), host.now()))
}

/// Withdraws a result that is not on the board, or goes back to before the last move of a person.
fn undo(host: &mut Host) -> Result<(), PlayError> {
    let Ok(decision) = host.decide(Action::Reopen).or_else(|_| host.decide(Action::TakeBack))
    else {
        return host.view.tell("There is no move of yours to take back.");
    };
    let plies = host.session.history().len();
    host.carry_out(Ok(decision))?;
    host.view.follow(host.session.game());
    host.view.tell(match plies - host.session.history().len() {
        0 => "The game goes on.".to_owned(),
        1 => "Took back 1 move.".to_owned(),
        count => format!("Took back {count} moves."),
    })
}

/// Only in a game for two does resigning make a winner.
fn resign(host: &mut Host) -> Result<Flow, PlayError> {
    let position = host.session.game().position();
    let name = position.player_name(position.turn());
    if position.seats() != 2 {
        if people(&host.session).len() == 1 {
            host.view.console.say(&format!("{name} resigns. The game is unfinished."))?;
            return Ok(Flow::Leave);
        }
        host.view.tell(format!("{name} resigns, and the engine takes that seat."))?;
    }
    host.carry_out(host.decide(Action::Resign))?;
    Ok(Flow::Stay)
}

fn save_as(host: &mut Host, path: &str) -> Result<(), PlayError> {
    let path = match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(path.trim_matches(['"', '\''])),
    };
    if path.as_os_str().is_empty() {
        return host.view.tell("Name the file, as in `save game.pgn`.");
    }
    if host.file.as_ref().is_none_or(|file| file.path() != path) {
        match GameFile::create(&path, host.session.record()) {
            Ok(file) => host.file.replace(file).into_iter().for_each(GameFile::abandon),
            Err(error) => return host.view.tell(format!("Not saved: {error}.")),
        }
    }
    host.save()?;
    if host.view.unsaved.is_some() {
        return Ok(());
    }
    host.view.tell(format!("Every move is now saved in {}.", path.display()))
}

/// `line` without a move number, as in `12... e5`.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches(['.', ' ']) } else { line }
}

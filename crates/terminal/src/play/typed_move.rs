//! A line that is no command: a move, or a slip.

use oddboard_game::{MoveError, Notation, excerpt};
use oddboard_referee::Referee;
use oddboard_session::Action;

use super::choice::{ask_choice, is_one_gesture};
use super::error::PlayError;
use super::host::Host;
use crate::misspelling::suggestion;

/// The most letters of a move that has nothing else in it, such as `pass` or `NxBP`.
const LETTERS_ALONE: usize = 4;

/// Plays the move that `line` names, or says what is wrong with it.
pub(super) fn try_move(host: &mut Host, line: &str, commands: &[&str]) -> Result<(), PlayError> {
    let text = without_number(line);
    let game = host.session.game();
    let chosen = match game.read_move(text) {
        Ok(mv) => Some(mv),
        Err(MoveError::Ambiguous { moves, .. }) if is_one_gesture(game, &moves) => {
            ask_choice(host, text, &moves)?
        }
        Err(error @ MoveError::Illegal { .. }) => {
            return host.view.tell(explain(game, text, &error, commands));
        }
        Err(error) => return host.view.tell(format!("{error}.")),
    };
    chosen.map_or(Ok(()), |mv| host.carry_out(host.decide(Action::Move(mv))))
}

fn explain(game: &Referee, text: &str, error: &MoveError, commands: &[&str]) -> String {
    let word = text.split_whitespace().next().unwrap_or_default();
    if let Some(meant) = recased(game, text) {
        format!("{error}. Did you mean {meant}?")
    } else if let Some(suggestion) = suggestion(word, commands) {
        suggestion
    } else if text.len() > LETTERS_ALONE && text.chars().all(|c| c.is_alphabetic()) {
        format!("`{}` is neither a move nor a command. Type `help` for both.", excerpt(text))
    } else if let MoveError::Illegal { reason: None, .. } = error {
        format!("{error}. Type `moves` for the legal ones, or `help`.")
    } else {
        format!("{error}.")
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

/// `line` without a move number, as in `12... e5`.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches(['.', ' ']) } else { line }
}

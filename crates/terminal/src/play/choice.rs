//! Asking which of several moves with the same ends is meant, as for a promotion.

use oddboard_game::{Move, Notation};
use oddboard_referee::Referee;

use super::error::PlayError;
use super::host::Host;
use crate::layout::alternatives;

/// The choice that Enter takes, where it is on offer.
const USUAL: &str = "queen";

/// The name of the move that chooses nothing, among others that do.
const PLAIN: &str = "nothing";

/// Whether `moves` differ only in their choice.
pub(super) fn is_one_gesture(game: &Referee, moves: &[Move]) -> bool {
    let gestures: Vec<_> = moves.iter().map(|&mv| game.position().gesture(mv)).collect();
    gestures.iter().enumerate().all(|(index, one)| {
        gestures[..index].iter().all(|other| {
            (&one.from, &one.to) == (&other.from, &other.to) && one.choice != other.choice
        })
    })
}

/// The one of `moves`, all of which fit `typed`, that the player picks; `None` to pick none.
pub(super) fn ask_choice(
    host: &mut Host,
    typed: &str,
    moves: &[Move],
) -> Result<Option<Move>, PlayError> {
    let now = host.now();
    let view = &mut host.view;
    let game = host.session.game();
    let name = |&mv: &Move| game.position().gesture(mv).choice.unwrap_or(PLAIN.to_owned());
    let names: Vec<String> = moves.iter().map(|mv| name(mv).to_lowercase()).collect();
    let usual = names.iter().position(|name| name == USUAL).unwrap_or(0);
    view.tell(format!("Choose {}.", alternatives(&names)))?;
    view.draw(&host.session, now, Vec::new())?;
    let prompt = format!("Which? [{}] ", names[usual]);
    let answer = match view.ask(&prompt, names.clone())? {
        None if view.console.is_attended() => return Ok(None),
        answer => answer.unwrap_or_default(),
    };
    if answer.is_empty() {
        return Ok(Some(moves[usual]));
    }
    if let Some(mv) = find_choice(game, typed, &answer, moves, &names) {
        return Ok(Some(mv));
    }
    if view.console.is_attended() {
        view.tell(format!("That is not {}, so no move was made.", alternatives(&names)))?;
        return Ok(None);
    }
    // A script that did not expect the question has gone on to its next line.
    view.console.put_back(answer);
    Ok(Some(moves[usual]))
}

/// The move that `answer` picks by its letter, by its whole text, or by the start of its name.
fn find_choice(
    game: &Referee,
    typed: &str,
    answer: &str,
    moves: &[Move],
    names: &[String],
) -> Option<Move> {
    let texts = [format!("{typed}={}", answer.to_uppercase()), answer.to_owned()];
    let mut spelled = texts.iter().filter_map(|text| game.read_move(text).ok());
    let answer = answer.to_lowercase();
    let named: Vec<_> = names.iter().zip(moves).filter(|(it, _)| it.starts_with(&answer)).collect();
    let by_name = named.iter().find(|(name, _)| **name == answer || named.len() == 1);
    spelled.find(|mv| moves.contains(mv)).or(by_name.map(|&(_, &mv)| mv))
}

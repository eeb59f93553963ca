//! Outcomes as the `Result` and `Termination` tags give them.

pub(crate) use oddboard_game::movetext::leading_result as leading;
use oddboard_game::{Outcome, Player, Reason};

use crate::Fault;
use crate::tags::{self, Tags};

pub(crate) const UNFINISHED: &str = "*";
/// The result of a game that both players forfeited. Elsewhere it is castling.
pub(crate) const BOTH_LOST: &str = "0-0";
const DRAW: &str = "1/2-1/2";

/// Each end that the moves do not show, the `Termination` written for it, and a word that tells it
/// in anybody's. The first that fits is taken.
const TERMINATIONS: [(Reason, &str, &str); 7] = [
    (Reason::Time, "time forfeit", "time"),
    (Reason::Forfeit, "rules infraction", "infraction"),
    (Reason::Forfeit, "rules infraction", "forfeit"),
    (Reason::Adjudication, "adjudication", "adjudica"),
    (Reason::Agreement, "agreement", "agree"),
    (Reason::Length, "length limit", "length"),
    (Reason::Resignation, "normal", "resign"),
];

/// `1-0`, `1/2-1/2` or `*`; with more players, a point for each, as in `0-0-1`.
pub(crate) fn text(outcome: Option<Outcome>, seats: usize) -> String {
    match outcome.map(|outcome| outcome.winner) {
        None => UNFINISHED.to_owned(),
        Some(None) => DRAW.to_owned(),
        Some(Some(winner)) => {
            let point = |seat| if seat == winner.index() { "1" } else { "0" };
            (0..seats.max(winner.number()).max(2)).map(point).collect::<Vec<_>>().join("-")
        }
    }
}

/// The standard form of a `Result` tag's value, if it is a result.
pub(crate) fn standard(value: &str) -> Option<String> {
    let value = value.trim();
    let worded = match value.to_ascii_lowercase().as_str() {
        "draw" | "drawn" | "remis" | "=" | "=-=" => DRAW,
        "white wins" | "white won" => "1-0",
        "black wins" | "black won" => "0-1",
        BOTH_LOST => BOTH_LOST,
        _ => return leading(value).filter(|(_, length)| *length == value.len()).map(|(it, _)| it),
    };
    Some(worded.to_owned())
}

/// Takes the result that ends a game's moves, which must not contradict the tag.
pub(crate) fn reconcile(tags: &mut Tags, ending: &str) -> Result<(), Fault> {
    let stated = tags.known(tags::RESULT);
    if ending == UNFINISHED && stated.is_some() {
        return Ok(());
    }
    if let Some(stated) = stated.and_then(standard).filter(|it| it != UNFINISHED && it != ending) {
        let message = format!("the Result tag says {stated}, but the moves end with {ending}");
        return Err(Fault::syntax(message));
    }
    tags.set(tags::RESULT, ending);
    Ok(())
}

/// The value of `Termination` for an end that the moves do not show.
pub(crate) fn termination(reason: Reason) -> Option<&'static str> {
    TERMINATIONS.iter().find(|(known, ..)| *known == reason).map(|&(_, written, _)| written)
}

/// The outcome that a standard `result` and a `termination` declare.
pub(crate) fn verdict(result: &str, termination: &str, players: usize) -> Option<Outcome> {
    let termination = termination.to_lowercase();
    // Sites put the winner's name first, which could hold any word.
    let cause = termination.rsplit_once(" won ").map_or(&*termination, |(_, cause)| cause);
    let found = TERMINATIONS.iter().find(|(_, _, word)| cause.contains(word));
    let reason = found.map(|&(reason, ..)| reason);
    if result == DRAW {
        return Some(Outcome::draw(reason.unwrap_or(Reason::Unstated)));
    }
    let seat = result.split('-').position(|point| point == "1").filter(|&seat| seat < players)?;
    // A normal win that the board does not show can only be by resignation.
    let implied = if cause == "normal" { Reason::Resignation } else { Reason::Unstated };
    Some(Outcome::win(Player::new(seat), reason.unwrap_or(implied)))
}

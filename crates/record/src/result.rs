//! Outcomes as the `Result` and `Termination` tags give them.

use oddboard_game::{Outcome, Player, Reason};

pub(crate) const UNFINISHED: &str = "*";
const DRAW: &str = "1/2-1/2";

/// `1-0`, `1/2-1/2` or `*`; with more players, a point for each, as in `0-0-1`.
pub(crate) fn text(outcome: Option<Outcome>, players: usize) -> String {
    match outcome.map(|outcome| outcome.winner) {
        None => UNFINISHED.to_owned(),
        Some(None) => DRAW.to_owned(),
        Some(Some(winner)) => {
            let point = |seat| if seat == winner.index() { "1" } else { "0" };
            (0..players.max(2)).map(point).collect::<Vec<_>>().join("-")
        }
    }
}

/// The standard form of `word`, if it is a result.
pub(crate) fn standard(word: &str) -> Option<&str> {
    match word {
        UNFINISHED => Some(UNFINISHED),
        DRAW | "1/2" | "½-½" | "½–½" | "½" | "1/2–1/2" | "0.5-0.5" | "½:½" => Some(DRAW),
        "1–0" | "1:0" => Some("1-0"),
        "0–1" | "0:1" => Some("0-1"),
        _ => winner(word).map(|_| word),
    }
}

fn winner(result: &str) -> Option<usize> {
    let is_points = result.len() >= 3 && result.split('-').all(|point| ["0", "1"].contains(&point));
    if !is_points || result.matches('1').count() != 1 {
        return None;
    }
    result.split('-').position(|point| point == "1")
}

/// The value of `Termination` for an end that the moves do not show.
pub(crate) fn termination(reason: Reason) -> Option<&'static str> {
    match reason {
        Reason::Resignation => Some("normal"),
        Reason::Time => Some("time forfeit"),
        Reason::Forfeit => Some("rules infraction"),
        Reason::Adjudication => Some("adjudication"),
        _ => None,
    }
}

/// The outcome that these tags declare.
pub(crate) fn verdict(result: &str, termination: &str, players: usize) -> Option<Outcome> {
    let result = standard(result)?;
    let termination = termination.to_lowercase();
    let causes = [
        ("time", Reason::Time),
        ("infraction", Reason::Forfeit),
        ("forfeit", Reason::Forfeit),
        ("abandon", Reason::Forfeit),
        ("adjudica", Reason::Adjudication),
    ];
    let reason = causes.iter().find(|(word, _)| termination.contains(word)).map(|&(_, it)| it);
    if result == DRAW {
        return Some(Outcome::draw(reason.unwrap_or(Reason::Adjudication)));
    }
    let seat = winner(result).filter(|&seat| seat < players)?;
    Some(Outcome::win(Player::new(seat), reason.unwrap_or(Reason::Resignation)))
}

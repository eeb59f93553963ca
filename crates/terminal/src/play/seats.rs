//! Which seats the people at the keyboard have.

use oddboard_game::{Game, Notation, Player, Side, excerpt};
use oddboard_referee::Position;
use oddboard_session::{Participant, Session};

use super::error::PlayError;
use crate::layout::alternatives;

/// To the session, all who share the keyboard are one participant.
pub(super) fn keyboard() -> Participant {
    Participant::new("keyboard")
}

pub(super) fn people(session: &Session) -> Vec<Player> {
    session.seats_of(&keyboard())
}

/// Reads `both`, `none`, or names or numbers with commas between them.
pub(super) fn parse(text: &str, position: &Position) -> Result<Vec<Player>, PlayError> {
    match text.trim().to_lowercase().as_str() {
        "none" => Ok(Vec::new()),
        "both" | "all" => Ok(all(position).collect()),
        list => list.split(',').map(|name| seat(name.trim(), position)).collect(),
    }
}

pub(super) fn all(position: &Position) -> impl Iterator<Item = Player> + use<> {
    (0..position.seats()).map(Player::new)
}

fn seat(name: &str, position: &Position) -> Result<Player, PlayError> {
    let own_name = |seat: &Player| position.player_name(*seat).to_lowercase() == name;
    let other_name = |seat: &Player| {
        seat.number().to_string() == name
            || (seat.index() < 2 && Side::of(*seat).name().eq_ignore_ascii_case(name))
    };
    let found = all(position).find(own_name).or_else(|| all(position).find(other_name));
    found.ok_or_else(|| {
        let names: Vec<String> = all(position).map(|seat| position.player_name(seat)).collect();
        let numbers = format!("a number from 1 to {}", names.len());
        let known = if names.len() == 2 { alternatives(&names) } else { numbers };
        PlayError::Seat { name: excerpt(name), known }
    })
}
